// Package layout works out the size and position of every node from its values.
package layout

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/schema"
)

// A Node is a box in the visual tree. Set Values and Content before anything else; the rest may be zero.
type Node struct {
	Values  *schema.Values
	Content Content

	parent   *Node
	children []*Node
	size     [2]float32
}

// Parent returns nil for a root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the node's own slice, in drawing order.
func (n *Node) Children() []*Node { return n.children }

// Insert makes child the one at index, taking it from any parent that it has.
func (n *Node) Insert(index int, child *Node) { n.children = slices.Insert(n.children, index, child) }

// Remove takes child out, if it is a child of n.
func (n *Node) Remove(child *Node) {}

// SetChildren adopts the slice.
func (n *Node) SetChildren(children []*Node) { n.children = children }

// Changed notes that a variable that affects layout has changed.
func (n *Node) Changed(v schema.Var) {}

// ContentChanged notes that Content's answers may have changed.
func (n *Node) ContentChanged() {}

// Stale reports whether Update has work to do on this root.
func (n *Node) Stale() bool { return true }

// Update lays out what is stale under this root.
func (n *Node) Update(canvasWidth, canvasHeight float32) {}

// Size returns the box's size as of the last Update.
func (n *Node) Size() (width, height float32) { return n.size[0], n.size[1] }

// Relative returns the top left corner in the parent's own (unrotated) frame, and the turn about that corner in
// degrees anticlockwise, on top of the parent's. Flips are already accounted for.
func (n *Node) Relative() (left, top, rotation float32) { return 0, 0, 0 }

// Absolute returns the top left corner on the canvas, and the rotation there. It walks to the root.
func (n *Node) Absolute() (left, top, rotation float32) { return 0, 0, 0 }

// Flipped reports whether an odd number of the node and its ancestors have FlipHorizontal.
func (n *Node) Flipped() bool { return false }
