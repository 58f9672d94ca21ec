package input

import "github.com/chicle-ui/chicle/internal/layout"

// A Role is what a node does to the pointer.
type Role struct {
	Draws   bool // its box is part of the picture
	Takes   bool // it takes the pointer where it or a descendant draws
	Listens bool // it takes the pointer there, and in all of its box
	Clips   bool // its descendants end at its box
	Seals   bool // its descendants are only a picture
}

// Find returns the topmost node of a tree that takes the pointer at a point in the frame of the tree's parent.
// It also reports whether any of the tree draws there.
func Find(n *layout.Node, at Point, roleOf func(*layout.Node) Role) (taker *layout.Node, drawn bool) {
	if !n.Values.Box.Visible {
		return nil, false
	}
	left, top, rotation := n.Relative()
	at = Point{at.X - left, at.Y - top}.Turned(-rotation)
	inside := RectOfSize(n.Size()).Contains(at)
	role := roleOf(n)
	if role.Clips && !inside {
		return nil, false
	}
	drawn = inside && role.Draws
	children := n.Children()
	for i := n.LastChildNear(at.X, at.Y, len(children)); i >= 0; i = n.LastChildNear(at.X, at.Y, i) {
		taker, childDrawn := Find(children[i], at, roleOf)
		if drawn = drawn || childDrawn; taker != nil && !role.Seals {
			return taker, drawn
		}
	}
	if role.Listens && inside || drawn && (role.Takes || role.Listens) {
		return n, drawn
	}
	return nil, drawn
}
