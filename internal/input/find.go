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

// A Tree describes the nodes that Find looks at.
type Tree interface {
	Role(*layout.Node) Role
	// DrawsAt reports whether a node that draws does so at a point of its box.
	DrawsAt(*layout.Node, Point) bool
}

// Find returns the topmost node of a tree that takes the pointer at a point in the frame of the tree's parent.
func Find(tree Tree, n *layout.Node, at Point) *layout.Node {
	taker, _ := find(tree, n, at, false)
	return taker
}

// find also reports whether anything under n draws at the point. It looks closely only where the point overhangs,
// by lying outside an ancestor, since there an empty part of a box would take the pointer from a neighbour.
func find(tree Tree, n *layout.Node, at Point, overhangs bool) (taker *layout.Node, drawn bool) {
	if !n.Values.Box.Visible {
		return nil, false
	}
	left, top, rotation := n.Relative()
	at = Point{at.X - left, at.Y - top}.Turned(-rotation)
	inside := RectOfSize(n.Size()).Contains(at)
	role := tree.Role(n)
	if role.Clips && !inside {
		return nil, false
	}
	drawn = inside && role.Draws && (!overhangs || tree.DrawsAt(n, at))
	children := n.Children()
	for i := n.LastChildNear(at.X, at.Y, len(children)); i >= 0; i = n.LastChildNear(at.X, at.Y, i) {
		taker, childDrawn := find(tree, children[i], at, overhangs || !inside)
		if drawn = drawn || childDrawn; taker != nil && !role.Seals {
			return taker, drawn
		}
	}
	if role.Listens && inside || drawn && (role.Takes || role.Listens) {
		return n, drawn
	}
	return nil, drawn
}
