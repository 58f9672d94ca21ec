// Package layout works out the size and position of every node from its values.
//
// A box is a pure function of the values, the content and the tree. Sizes are worked out one axis at a time, on
// demand (size.go). The only part of that which looks into a subtree is the size of a node's contents, so that alone
// is cached (measure.go). While a node is being measured its own size is unknown, and so is whatever follows from it.
// That is how sizes that need each other get an answer without iterating, and the same one every time.
//
// A change queues the path from its node to the root (stale.go). Update then walks the queues twice (update.go):
// upwards, to measure again until a measure comes out as before, and downwards, to place what may have moved.
package layout

import "github.com/chicle-ui/chicle/internal/schema"

// A Node is a box in the visual tree. Set Values and Content before anything else; the rest may be zero.
type Node struct {
	Values  *schema.Values
	Content Content

	parent   *Node
	children []*Node

	state    state
	size     vec
	corner   vec // top left, in the parent's frame
	rotation float32
	seat     seat
	contents measures
	span     *span

	// The queued children form a list, so that Update finds them without looking at their siblings.
	firstQueued, nextQueued, previousQueued *Node
}

// Size returns the box's size as of the last Update.
func (n *Node) Size() (width, height float32) { return n.size.x, n.size.y }

// Relative returns the top left corner in the parent's own (unrotated) frame, and the turn about that corner in
// degrees anticlockwise, on top of the parent's. Flips are already accounted for.
func (n *Node) Relative() (left, top, rotation float32) { return n.corner.x, n.corner.y, n.rotation }

// Absolute returns the top left corner on the canvas, and the rotation there. It walks to the root.
func (n *Node) Absolute() (left, top, rotation float32) {
	corner, rotation := n.corner, n.rotation
	for p := n.parent; p != nil; p = p.parent {
		corner = corner.turned(p.rotation).plus(p.corner)
		rotation += p.rotation
	}
	return corner.x, corner.y, rotation
}

// Flipped reports whether an odd number of the node and its ancestors have FlipHorizontal.
func (n *Node) Flipped() bool { return n.is(flipped) }
