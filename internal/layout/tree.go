package layout

import "slices"

// Parent returns nil for a root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the node's own slice, in drawing order.
func (n *Node) Children() []*Node { return n.children }

// Insert makes child the one at index, after taking it from any parent that it has. An index past the end appends.
// The child must not be n or one of its ancestors.
func (n *Node) Insert(index int, child *Node) {
	if child.parent != nil {
		child.parent.Remove(child)
	}
	n.children = slices.Insert(n.children, min(index, len(n.children)), child)
	child.moveTo(n)
	n.childrenChanged()
}

// Remove takes child out, if it is a child of n.
func (n *Node) Remove(child *Node) {
	for i, c := range slices.Backward(n.children) {
		if c == child {
			n.children = slices.Delete(n.children, i, i+1)
			break
		}
	}
	if child.parent == n {
		child.moveTo(nil)
	}
	n.childrenChanged()
}

// SetChildren adopts the slice, which must not overlap the present one unless it holds the same nodes. Children that
// left become roots, unless they have another parent by now. A child that is taken from another parent stays in that
// one's slice, so set the children of that parent too before the next Update.
func (n *Node) SetChildren(children []*Node) {
	for _, child := range n.children {
		if child.parent == n {
			child.moveTo(nil)
		}
	}
	n.children = slices.Clip(children) // what lies beyond may be another node's
	for _, child := range children {
		child.moveTo(n)
	}
	n.childrenChanged()
}

// moveTo changes the node's parent, and queues it there if it has a box or any work below it.
func (n *Node) moveTo(parent *Node) {
	if n.state == 0 {
		n.parent = parent
		return
	}
	if n.parent != nil && n.is(queued) {
		n.parent.dequeue(n)
	}
	n.parent = parent
	n.state &^= queued
	n.mark(displaced)
}

func (n *Node) childrenChanged() {
	n.forgetSpan()
	n.parent.forgetSpan() // a node that had no children has no span of its own
	if n.is(placed) {
		n.mark(staleContents | disarranged)
	}
}
