package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A ResizeMode says whether a window's borders can be dragged.
type ResizeMode string

// The modes.
const (
	NoResize  ResizeMode = "NoResize"
	CanResize ResizeMode = "CanResize"
)

// A Window drives a component with WindowBehavior. Its TitleBarInstance moves it, and its eight borders, from
// BorderTopLeftInstance to BorderBottomRightInstance, resize it. Tab passes over it, but once the game has focused
// it the directions move it.
type Window struct {
	Base
	grips   stops
	held    *grip
	grab    [2]float64 // from the pointer to the edges that it holds
	changes event.List[chicle.Box]
}

// A grip is a part by which a window is dragged.
type grip struct {
	part   string
	edges  [2]int // by axis: -1 holds the left or top, 1 the right or bottom
	cursor chicle.Cursor
}

func windowGrips() [9]grip {
	return [...]grip{
		{"TitleBarInstance", [2]int{}, chicle.CursorDefault},
		{"BorderTopLeftInstance", [2]int{-1, -1}, chicle.CursorResizeNWSE},
		{"BorderTopInstance", [2]int{0, -1}, chicle.CursorResizeNS},
		{"BorderTopRightInstance", [2]int{1, -1}, chicle.CursorResizeNESW},
		{"BorderLeftInstance", [2]int{-1, 0}, chicle.CursorResizeEW},
		{"BorderRightInstance", [2]int{1, 0}, chicle.CursorResizeEW},
		{"BorderBottomLeftInstance", [2]int{-1, 1}, chicle.CursorResizeNESW},
		{"BorderBottomInstance", [2]int{0, 1}, chicle.CursorResizeNS},
		{"BorderBottomRightInstance", [2]int{1, 1}, chicle.CursorResizeNWSE},
	}
}

// WindowOf returns a node's window.
func WindowOf(n *chicle.Node) *Window { return chicle.ControlOf(n, create[Window]) }

func windowType() chicle.ControlType {
	return controlType("WindowBehavior", create[Window], enum("ResizeMode", CanResize, NoResize, CanResize))
}

// Content returns the InnerPanelInstance, which holds what the window shows.
func (w *Window) Content() *chicle.Node { return w.node.Find("InnerPanelInstance") }

// SetResizeMode sets whether the borders can be dragged.
func (w *Window) SetResizeMode(mode ResizeMode) { w.set("ResizeMode", mode) }

// OnChange calls f with the window's box when the player has moved or resized it.
func (w *Window) OnChange(f func(chicle.Box)) (stop func()) { return w.changes.Add(f) }

func (w *Window) attach() { w.takeInput(chicle.FocusByCode) }

func (w *Window) detach() { w.grips.run() }

func (w *Window) restyle() { w.showState("WindowCategoryState", w.quietLook()) }

// update gives the grips their handlers, without which these empty containers would let the pointer pass.
func (w *Window) update() {
	w.grips.run()
	resizes := ResizeMode(w.text("ResizeMode")) != NoResize
	for _, g := range windowGrips() {
		part := w.part(g.part)
		if part == nil || !resizes && g.edges != [2]int{} {
			continue
		}
		part.SetCursor(g.cursor)
		stop := part.OnPress(func(e *chicle.PointerEvent) { w.hold(g, e) })
		w.grips.add(func() {
			stop()
			part.SetCursor(chicle.CursorDefault)
		})
	}
}

func (w *Window) hold(g grip, e *chicle.PointerEvent) {
	if !w.owns(e) { // such as a close button in the title bar
		return
	}
	w.held = &g
	for a, edge := range g.edges {
		w.grab[a] = w.edge(axis(a), edge) - axis(a).local(w.node, e.X, e.Y)
	}
}

// edge returns where an edge lies in the window's own frame.
func (w *Window) edge(a axis, edge int) float64 {
	if edge > 0 {
		return a.size(w.node)
	}
	return 0
}

func (w *Window) listen() {
	n := w.node
	w.stops.add(n.OnDrag(w.drag), n.OnRelease(func(*chicle.PointerEvent) { w.held = nil }),
		n.OnDragStart(func(e *chicle.PointerEvent) {
			if w.held != nil {
				e.Stop()
			}
		}))
	w.onAction(func(action chicle.Action) bool {
		x, y := across.step(action)*keyStep, down.step(action)*keyStep
		if x == 0 && y == 0 {
			return false
		}
		b := n.Box()
		if toX, toY := n.ToCanvas(b.Width/2+float32(x), b.Height/2+float32(y)); covers(n.UI().Root(), toX, toY) {
			w.moveCorner(n.ToCanvas(float32(x), float32(y)))
			w.changes.Call(n.Box())
		}
		return true
	})
}

func (w *Window) drag(e *chicle.PointerEvent) {
	n, g := w.node, w.held
	if g == nil || !w.mayFollow(e) {
		return
	}
	before := n.Box()
	var way [2]float64 // of the top left corner
	var growth [2]float64
	for a, edge := range g.edges {
		pull := axis(a).local(n, e.X, e.Y) + w.grab[a] - w.edge(axis(a), edge)
		if g.edges == [2]int{} {
			way[a] = pull
		} else if edge != 0 {
			less, more := stretch{n, axis(a)}.room()
			if growth[a] = clamp(pull*float64(edge), -less, more); edge < 0 {
				way[a] = -growth[a]
			}
		}
	}
	x, y := n.ToCanvas(float32(way[across]), float32(way[down]))
	for a, pixels := range growth {
		if s := (stretch{n, axis(a)}); pixels != 0 {
			s.add(pixels * s.perPixel())
		}
	}
	if w.moveCorner(x, y); n.Box() != before {
		w.changes.Call(n.Box())
	}
}

// mayFollow keeps a window within reach: it does not follow the pointer off the canvas, or out of its parent.
func (w *Window) mayFollow(e *chicle.PointerEvent) bool {
	for above := w.node.Parent(); above != nil; above = above.Parent() {
		if covers(above, e.StartX, e.StartY) && !covers(above, e.X, e.Y) {
			return false
		}
	}
	return w.node.Parent() != nil
}

// moveCorner brings the window's top left corner to a point of the canvas, whatever its origin is.
func (w *Window) moveCorner(x, y float32) {
	b, parent := w.node.Box(), w.node.Parent()
	for _, a := range [...]axis{across, down} {
		if parent != nil {
			shift(a, w.node, a.local(parent, x, y)-a.local(parent, b.X, b.Y))
		}
	}
}
