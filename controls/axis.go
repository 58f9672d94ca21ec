package controls

import "github.com/chicle-ui/chicle"

// An Orientation is the direction in which a control lies or stacks.
type Orientation string

// The orientations.
const (
	Horizontal Orientation = "Horizontal"
	Vertical   Orientation = "Vertical"
)

func orientationProperty(initial Orientation) chicle.Property {
	return enum("Orientation", initial, Horizontal, Vertical)
}

// A stacking applies a control's Orientation to a container. The container's own ChildrenLayout stands until the
// property leaves its default.
type stacking struct{ horizontal bool }

func (s *stacking) follow(c *Base, container *chicle.Node) (changed bool) {
	horizontal := Orientation(c.text("Orientation")) == Horizontal
	changed = horizontal != s.horizontal
	if s.horizontal = horizontal; container != nil && (horizontal || changed && !c.rebinding) {
		layout := chicle.LayoutTopToBottomStack
		if horizontal {
			layout = chicle.LayoutLeftToRightStack
		}
		container.Adjust("ChildrenLayout", layout)
	}
	return changed
}

// An axis lets one piece of code work both across and down.
type axis uint8

const (
	across axis = iota
	down
)

func on[T any](a axis, ifAcross, ifDown T) T {
	if a == across {
		return ifAcross
	}
	return ifDown
}

func (a axis) other() axis { return 1 - a }

func (a axis) size(n *chicle.Node) float64 {
	b := n.Box()
	return float64(on(a, b.Width, b.Height))
}

// local returns how far along a node a point of the canvas lies.
func (a axis) local(n *chicle.Node, x, y float32) float64 {
	x, y = n.ToLocal(x, y)
	return float64(on(a, x, y))
}

// span returns where a node begins and ends along another, whichever way each is turned.
func (a axis) span(n, within *chicle.Node) (start, end float64) {
	b := n.Box()
	x, y := n.ToCanvas(b.Width, b.Height)
	near, far := a.local(within, b.X, b.Y), a.local(within, x, y)
	return min(near, far), max(near, far)
}

// step returns -1 or 1 for an action that points along the axis, and else 0.
func (a axis) step(action chicle.Action) float64 {
	switch action {
	case on(a, chicle.ActionLeft, chicle.ActionUp):
		return -1
	case on(a, chicle.ActionRight, chicle.ActionDown):
		return 1
	}
	return 0
}

// covers reports whether a point of the canvas lies in a node, which may be nil.
func covers(n *chicle.Node, x, y float32) bool {
	if n == nil || !n.Shown() {
		return false
	}
	b := n.Box()
	x, y = n.ToLocal(x, y)
	return x >= 0 && y >= 0 && x < b.Width && y < b.Height
}

// clamp prefers low if the two limits cross.
func clamp[T int | float32 | float64](v, low, high T) T { return max(min(v, high), low) }
