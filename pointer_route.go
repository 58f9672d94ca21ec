package chicle

import (
	"math"
	"slices"

	"github.com/chicle-ui/chicle/internal/event"
)

const (
	doubleClickSeconds = 0.4
	// How far a pointer may stray, in units of the canvas, and still be in one place.
	mouseSlop = 4
	touchSlop = 10
)

type pointerID struct {
	touch bool
	id    int
}

// A pointer is the mouse or one finger.
type pointer struct {
	id      pointerID
	present bool
	x, y    float32 // in the frame, so that it stays put when the zoom changes

	over    *Node   // what it is over, even if disabled
	hovered []*Node // innermost first, like all paths here

	down           [mouseButtons]bool
	taken          bool    // its press began on the UI
	holders        []*Node // the node that holds the left press and its ancestors, as they were then
	rightHolder    *Node
	startX, startY float32
	dragging       bool
	clickless      bool
}

type pointers struct {
	all     []*pointer
	presses event.List[*PointerEvent]
	took    bool
	last    lastPress

	// Events are never nested, so one of each serves.
	event       PointerEvent
	path, spare []*Node
}

// lastPress is what the next press must be near, in time and place, to count as one more click.
type lastPress struct {
	target *Node // nil once it is too late
	at     float64
	x, y   float32
	clicks int
}

func (p *pointer) isDown() bool { return p.down != [mouseButtons]bool{} }

func (p *pointer) near(dx, dy float32) bool {
	slop := float64(mouseSlop)
	if p.id.touch {
		slop = touchSlop
	}
	return math.Hypot(float64(dx), float64(dy)) <= slop
}

func appendPath(path []*Node, n *Node) []*Node {
	for ; n != nil; n = n.Parent() {
		path = append(path, n)
	}
	return path
}

// emptied keeps a path's room and lets go of its nodes.
func emptied(path []*Node) []*Node {
	clear(path)
	return path[:0]
}

// enabledFrom returns the nearest of a node and its ancestors that is not disabled.
func enabledFrom(n *Node) *Node {
	if disabled := n.outermostDisabled(); disabled != nil {
		return disabled.Parent()
	}
	return n
}

func (ui *UI) handlePointer(e rawEvent) {
	s := &ui.input.pointers
	i := slices.IndexFunc(s.all, func(p *pointer) bool { return p.id == e.pointer })
	if i < 0 {
		i, s.all = len(s.all), append(s.all, &pointer{id: e.pointer})
	}
	switch p := s.all[i]; {
	case e.kind == rawMove:
		lands := p.id.touch && !p.present
		if ui.movePointer(p, e.x, e.y); lands {
			ui.press(p, MouseLeft)
		}
	case e.kind == rawLeave:
		p.present = false
		if ui.hover(p); p.id.touch {
			s.all = slices.Delete(s.all, i, i+1)
		}
	case e.kind == rawWheel:
		ui.hover(p)
		wheel := ui.pointerEvent(p)
		wheel.WheelX, wheel.WheelY = e.x, e.y
		ui.bubble(onWheel, wheel, enabledFrom(p.over))
	case e.button >= mouseButtons:
	case e.kind == rawPress:
		ui.press(p, e.button)
	case e.kind == rawRelease:
		ui.release(p, e.button)
	}
}

// pointerEvent returns the shared event, filled in for a pointer.
func (ui *UI) pointerEvent(p *pointer) *PointerEvent {
	s := &ui.input.pointers
	x, y := ui.Viewport().ToCanvas(p.x, p.y)
	s.event = PointerEvent{
		X: x, Y: y, StartX: p.startX, StartY: p.startY,
		Modifiers: ui.input.keys.modifiers(), Clicks: s.last.clicks, Touch: p.id.touch,
	}
	return &s.event
}

// bubble settles the path first, so that a handler may rearrange the tree.
func (ui *UI) bubble(kind pointerKind, e *PointerEvent, target *Node) {
	s := &ui.input.pointers
	s.path = appendPath(s.path, target)
	deliver(kind, e, s.path)
	s.path = emptied(s.path)
}

func deliver(kind pointerKind, e *PointerEvent, path []*Node) {
	for _, n := range path {
		if a := n.extrasIfAny(); a != nil && a.handlers.pointer != nil && !e.stopped {
			e.Target, e.Node = path[0], n
			a.handlers.pointer[kind].Call(e)
		}
	}
	e.Target, e.Node = nil, nil
}

// settlePointers follows what has moved, appeared or gone under the pointers.
func (ui *UI) settlePointers() {
	if last := &ui.input.pointers.last; ui.input.now-last.at > doubleClickSeconds {
		last.target = nil
	}
	for _, p := range ui.input.pointers.all {
		ui.hover(p)
	}
}

// hover finds what a pointer is over, and tells the nodes that it has left and entered.
func (ui *UI) hover(p *pointer) {
	s := &ui.input.pointers
	ui.dropLostHolders(p)
	if p.over = nil; p.present && (p.taken || !p.isDown()) {
		p.over = ui.NodeAt(ui.Viewport().ToCanvas(p.x, p.y))
	}
	s.took = s.took || p.over != nil || p.taken
	now := appendPath(s.spare, enabledFrom(p.over))
	if p.down[MouseLeft] {
		now = slices.DeleteFunc(now, func(n *Node) bool { return !slices.Contains(p.holders, n) })
	}
	before := p.hovered
	p.hovered = now
	for i, n := range before {
		if !n.Hovered() {
			deliver(onLeave, ui.pointerEvent(p), before[i:i+1])
		}
	}
	for i, n := range slices.Backward(now) {
		byOther := func(other *pointer) bool { return other != p && slices.Contains(other.hovered, n) }
		if !slices.Contains(before, n) && !slices.ContainsFunc(s.all, byOther) {
			deliver(onEnter, ui.pointerEvent(p), now[i:i+1])
		}
	}
	s.spare = emptied(before)
}

func (ui *UI) movePointer(p *pointer, x, y float32) {
	if p.present && x == p.x && y == p.y {
		return
	}
	var dx, dy float32
	if zoom := ui.Viewport().Zoom; p.present || p.isDown() {
		dx, dy = (x-p.x)/zoom, (y-p.y)/zoom
	}
	p.x, p.y, p.present = x, y, true
	ui.hover(p)
	moved := func() *PointerEvent {
		e := ui.pointerEvent(p)
		e.DeltaX, e.DeltaY = dx, dy
		return e
	}
	deliver(onMove, moved(), p.hovered)
	if e := moved(); !p.dragging && !p.near(e.X-p.startX, e.Y-p.startY) && len(p.holders) > 0 {
		p.dragging = true
		ui.input.pointers.last.target = nil
		ui.deliverToHolders(onDragStart, e, p)
	}
	ui.deliverToHolders(onDrag, moved(), p)
}
