package chicle

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/scene"
)

// Parent returns the node that lays this one out, or nil for a layer and for the top of a detached tree.
func (n *Node) Parent() *Node { return (*Node)(n.inner().Parent()) }

// Children returns the nodes that this one lays out, in drawing order. The slice is the caller's.
func (n *Node) Children() []*Node {
	children := make([]*Node, n.ChildCount())
	for i := range children {
		children[i] = n.Child(i)
	}
	return children
}

// ChildCount returns the number of children.
func (n *Node) ChildCount() int {
	n.inner().Part()
	return len(n.inner().Visual().Children())
}

// Child returns the child at an index, or nil if there is none.
func (n *Node) Child(index int) *Node {
	if index < 0 || index >= n.ChildCount() {
		return nil
	}
	return (*Node)(scene.OfBox(n.inner().Visual().Children()[index]))
}

// Index returns the node's position among its parent's children, from 0.
func (n *Node) Index() int {
	n.inner().Part()
	return n.inner().Index()
}

// Contains reports whether other is the node or lies under it.
func (n *Node) Contains(other *Node) bool { return n.inner().Contains(other.inner()) }

// Attached reports whether the node lies under one of the UI's layers, visible or not.
func (n *Node) Attached() bool { return n.inner().Part().Attached() }

// OnAttach calls f whenever the node has joined or left what is shown, until stop is called.
func (n *Node) OnAttach(f func(attached bool)) (stop func()) { return n.extras().attaches.Add(f) }

// AddChild makes child the node's last child, taking it from any parent that it has. It stays there through
// reloads, behind any designed children that they bring. Moving a node into itself is reported and does nothing.
func (n *Node) AddChild(child *Node) { n.insert(-1, child) }

// InsertChild is [Node.AddChild] at an index, which the child keeps when designed children are reordered.
// An index past the end appends.
func (n *Node) InsertChild(index int, child *Node) { n.insert(max(index, 0), child) }

func (n *Node) insert(index int, child *Node) {
	if child == nil {
		n.report(badCall("a child of %q cannot be nil", n.Path()))
		return
	}
	defer child.followInputEnabled(child.InputEnabled())
	n.report(n.inner().Insert(index, child.inner()))
}

// Slot returns the instance that the node's component names as its default child container, or else the node.
// Add children there to put them where the editor would.
func (n *Node) Slot() *Node {
	if slot, ok := n.Lookup(n.inner().Part().Element().DefaultSlot); ok {
		return slot
	}
	return n
}

// Remove detaches the node, which keeps its values and can be added again. A designed node stays removed through
// reloads. The UI keeps nothing of a tree that is detached.
func (n *Node) Remove() {
	defer n.followInputEnabled(n.InputEnabled())
	n.inner().Remove()
}

// RemoveChildren removes all of the node's children.
func (n *Node) RemoveChildren() {
	for _, child := range slices.Backward(n.Children()) {
		child.Remove()
	}
}

// TakeOver makes a designed node the game's own: no reload removes, retypes or moves it. Values that its owner's
// file gives to its name still reach it.
func (n *Node) TakeOver() { n.inner().TakeOver() }
