package scene

import (
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// atEnd is the index that appends.
const atEnd = -1

// A placement is where a node was put while the game ran.
type placement struct {
	parent   *Node // nil if the node was removed
	clock    uint64
	appended bool // it stays behind all designed children; otherwise it keeps its index
	byValue  bool // by a write to Parent, which a replay makes again or does not
	doubted  bool // byValue, and not yet made again by the replay in progress
}

// Insert makes child the node's child at an index. A negative index appends.
func (n *Node) Insert(index int, child *Node) *problem.Problem {
	n.part.CatchUp()
	child.part.CatchUp()
	if failure := n.canHold(child); failure != nil {
		return failure
	}
	if child.part.Absent() && (child.part.Owner() == nil || !n.part.Absent()) { // it goes there if it returns
		child.placement = &placement{parent: n, clock: n.scene.World.Clock(), appended: true}
		return nil
	}
	child.place(n, index)
	child.claim()
	n.scene.commit()
	return nil
}

// Remove detaches the node.
func (n *Node) Remove() {
	if n.parent != n.scene.root {
		n.place(nil, atEnd)
		n.scene.commit()
	}
}

func (n *Node) canHold(child *Node) *problem.Problem {
	switch {
	case child.scene != n.scene:
		return problem.New(problem.BadCall, problem.Place{}, "a node cannot be moved to another UI")
	case child.parent == n.scene.root:
		return problem.New(problem.BadCall, problem.Place{}, "a layer cannot be moved")
	}
	depth := 0
	for above := n; above != nil; above = above.parent {
		if above == child {
			return problem.New(problem.ParentLoop, problem.Place{}, "%q cannot be moved into itself", child.Path())
		}
		if depth++; depth > limits.Nesting {
			return problem.New(problem.OverLimit, problem.Place{}, "nodes nest more than %d deep, which is the limit", limits.Nesting)
		}
	}
	return nil
}

func (n *Node) place(parent *Node, index int) {
	if n.placement == nil {
		n.placement = &placement{}
	}
	*n.placement = placement{parent: parent, clock: n.scene.World.Clock(), appended: index < 0}
	n.move(parent, index)
}

// move changes the tree at once. Among appended nodes the earlier placed comes first, also in a replay.
func (n *Node) move(parent *Node, index int) {
	if old := n.parent; old != nil {
		old.visual.Remove(&n.visual.Node)
		old.visual.InvalidatePaint()
	}
	if n.parent = parent; parent != nil {
		siblings := parent.visual.Children()
		if index < 0 {
			for index = len(siblings); index > 0; index-- {
				if p := OfBox(siblings[index-1]).placement; p == nil || !p.appended || p.clock <= n.placement.clock {
					break
				}
			}
		}
		parent.visual.Insert(index, &n.visual.Node)
		parent.visual.InvalidatePaint()
	}
	n.setAttached(parent != nil && parent.part.Attached())
}

// designedParent returns the instance that a Parent value names, or the owner if it names none.
func designedParent(owner *sheet.Part, name string) (parent *Node, exists bool) {
	route := owner.Element().Self.Find(name)
	if route == nil {
		return Of(owner), false
	}
	return Of(owner.At(route)), true
}

func (n *Node) vetParent(name string) *problem.Problem {
	owner := n.part.Owner()
	if owner == nil {
		if n.part.Absent() {
			return nil
		}
		return problem.New(problem.BadCall, problem.Place{}, "only an instance has a Parent to set; add this node as a child instead")
	}
	parent, exists := designedParent(owner, name)
	if !exists {
		lacking, rest := Of(owner).Lookup(name)
		return lacking.Unknown(rest)
	}
	return parent.canHold(n)
}

// followParent moves an instance whose Parent was written.
func (n *Node) followParent() {
	owner, clock := n.part.Owner(), n.scene.World.Clock()
	if owner == nil || n.placement != nil && !n.placement.byValue && n.placement.clock > clock {
		return
	}
	parent, _ := designedParent(owner, n.part.Values().Box.Parent)
	if parent == n.parent && n.placement == nil {
		return
	}
	if failure := parent.canHold(n); failure != nil {
		n.scene.Log.Report(failure)
		return
	}
	n.placement = &placement{parent: parent, clock: clock, appended: true, byValue: true}
	if parent != n.parent {
		n.move(parent, atEnd)
	}
}
