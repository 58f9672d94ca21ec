package controls

import (
	"math"

	"github.com/chicle-ui/chicle"
)

const (
	glideDecay   = 4.0  // a glide slows by a factor of e this many times a second
	slowestGlide = 30.0 // pixels a second
	speedMemory  = 0.05 // the seconds over which a finger's speed is averaged
)

// touchScroll is the state of scrolling by a finger, which glides on when the finger lifts.
type touchScroll struct {
	dragging bool
	moved    [2]float64 // since the last update
	speed    [2]float64
	gliding  stops
}

func (t *touchScroll) end() {
	t.gliding.run()
	*t = touchScroll{}
}

func (v *ScrollViewer) listen() {
	n := v.node
	v.stops.add(n.OnWheel(v.wheel), n.OnDragStart(v.startDrag), n.OnDrag(v.drag),
		n.OnPress(func(e *chicle.PointerEvent) {
			if len(v.touch.gliding) > 0 && e.Touch { // a finger that stops a glide chooses nothing
				e.Capture()
			}
			v.touch.end()
		}),
		n.OnRelease(func(*chicle.PointerEvent) { v.touch.dragging = false }))
	v.onAction(func(action chicle.Action) bool {
		return v.self.(interface{ act(chicle.Action) bool }).act(action)
	})
}

func (v *ScrollViewer) wheel(e *chicle.PointerEvent) {
	x, y := float64(e.WheelX), float64(e.WheelY)
	if e.Modifiers&chicle.ModShift != 0 {
		x, y = y, x
	}
	v.touch.gliding.run()
	speed := v.number("MouseWheelScrollSpeed")
	if movedX, movedY := v.scrollBy(across, -x*speed), v.scrollBy(down, -y*speed); movedX || movedY {
		e.Stop() // at its end it leaves the wheel to an outer viewer
	}
}

func (v *ScrollViewer) startDrag(e *chicle.PointerEvent) {
	a := down
	if math.Abs(float64(e.X-e.StartX)) > math.Abs(float64(e.Y-e.StartY)) {
		a = across
	}
	if !e.Touch || v.axes[a].limit() == 0 {
		return
	}
	e.Capture()
	v.touch.end()
	v.touch.dragging = true
	v.touch.gliding.everyUpdate(v.node, v.glide)
}

func (v *ScrollViewer) drag(e *chicle.PointerEvent) {
	if !v.touch.dragging {
		return
	}
	for _, a := range [...]axis{across, down} {
		moved := a.local(v.node, e.X-e.DeltaX, e.Y-e.DeltaY) - a.local(v.node, e.X, e.Y)
		v.touch.moved[a] += moved
		v.scrollBy(a, moved)
	}
}

// glide learns the finger's speed during a drag, and keeps some of it afterwards.
func (v *ScrollViewer) glide(seconds float64) {
	if seconds == 0 {
		return
	}
	t := &v.touch
	for a := range t.speed {
		if t.dragging {
			t.speed[a] += (t.moved[a]/seconds - t.speed[a]) * (1 - math.Exp(-seconds/speedMemory))
			t.moved[a] = 0
			continue
		}
		lost := t.speed[a] * (1 - math.Exp(-seconds*glideDecay))
		if t.speed[a] -= lost; math.Abs(t.speed[a]) < slowestGlide || !v.scrollBy(axis(a), lost/glideDecay) {
			t.speed[a] = 0
		}
	}
	if !t.dragging && t.speed == [2]float64{} {
		t.end()
	}
}

// act scrolls by keys. At the end of the content a direction is left to move the focus on.
func (v *ScrollViewer) act(action chicle.Action) bool {
	a := down
	if v.axes[down].limit() == 0 {
		a = across
	}
	switch x := &v.axes[a]; action {
	case chicle.ActionAccept:
		return v.focusContent()
	case chicle.ActionPageUp:
		return v.scrollBy(a, -x.view)
	case chicle.ActionPageDown:
		return v.scrollBy(a, x.view)
	case chicle.ActionFirst:
		return v.scrollBy(a, -x.content)
	case chicle.ActionLast:
		return v.scrollBy(a, x.content)
	}
	speed := v.number("MouseWheelScrollSpeed")
	return v.scrollBy(across, across.step(action)*speed) || v.scrollBy(down, down.step(action)*speed)
}

func (v *ScrollViewer) focusContent() bool { return v.panel != nil && focusFirst(v.panel) }

// focusFirst focuses the first node at or under n that keys stop at.
func focusFirst(n *chicle.Node) bool {
	if n.FocusMode()&chicle.FocusByKeys != 0 && n.Attached() && n.Focus() {
		return true
	}
	for i := 0; i < n.ChildCount() && n.FocusMode()&chicle.FocusSkipsInside == 0; i++ {
		if focusFirst(n.Child(i)) {
			return true
		}
	}
	return false
}

func (v *ScrollViewer) revealFocus(e chicle.FocusEvent) {
	if !e.ByPointer && e.Target != v.node {
		v.ScrollIntoView(e.Target)
	}
}
