package input

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/layout"
)

// A Role is what a node does to the pointer.
type Role struct {
	Draws   bool // its box is part of the picture
	Takes   bool // it takes the pointer where it or a descendant draws
	Listens bool // it takes the pointer there, and in all of its box
	Clips   bool // its descendants end at its box
	Seals   bool // its descendants are only a picture
}

// A Finder finds the node under a point. The zero value is ready.
type Finder struct {
	role func(*layout.Node) Role
}

// Find returns the topmost node of a tree that takes the pointer at a point in the frame of the tree's parent.
func (f *Finder) Find(top *layout.Node, at Point, role func(*layout.Node) Role) *layout.Node {
	f.role = role
	taker, _ := f.visit(top, at)
	return taker
}

// visit also reports whether the node or a descendant draws at the point.
func (f *Finder) visit(n *layout.Node, at Point) (taker *layout.Node, drawn bool) {
	if !n.Values.Box.Visible {
		return nil, false
	}
	left, top, rotation := n.Relative()
	at = Point{at.X - left, at.Y - top}.Turned(-rotation)
	inside := RectOfSize(n.Size()).Contains(at)
	role := f.role(n)
	if role.Clips && !inside {
		return nil, false
	}
	drawn = inside && role.Draws
	for _, child := range slices.Backward(n.Children()) {
		taker, childDrawn := f.visit(child, at)
		if drawn = drawn || childDrawn; taker != nil && !role.Seals {
			return taker, drawn
		}
	}
	if role.Listens && inside || drawn && (role.Takes || role.Listens) {
		return n, drawn
	}
	return nil, drawn
}
