package scene

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// climbing marks the nodes between the one being measured and its nearest measured ancestor.
const climbing = -1

// breakLoops finds the moving nodes that would be their own ancestors, or nest too deep, and leaves them in
// their elements instead. It looks at the tree as designed first, since a restart would meet those loops before
// the game had moved anything.
func (l *linker) breakLoops() {
	l.inDesign = true
	l.breakLoopsIn(l.designedAbove)
	if l.inDesign = false; l.metPlaced {
		l.breakLoopsIn(func(n *Node) *Node { return n.parent })
	}
}

func (l *linker) designedAbove(n *Node) *Node {
	if n.placement == nil {
		return n.parent
	}
	owner := n.part.Owner()
	if owner == nil || l.released[n] {
		return Of(owner)
	}
	parent, _ := designedParent(owner, n.part.Values().Box.Parent)
	return parent
}

// release takes a placed node out of a loop in the design, and reports whether that is a change.
func (l *linker) release(n *Node) bool {
	if !l.inDesign || n.placement == nil || l.designedAbove(n) == Of(n.part.Owner()) {
		return false
	}
	if l.released == nil {
		l.released = map[*Node]bool{}
	}
	l.released[n] = true
	return true
}

func (l *linker) breakLoopsIn(above func(*Node) *Node) {
	for _, n := range l.suspects {
		for !l.measureDepth(n, above) {
		}
	}
	l.unmeasure(0)
}

func (l *linker) unmeasure(from int) {
	for _, n := range l.measured[from:] {
		n.linking.depth = 0
	}
	l.measured = slices.Delete(l.measured, from, len(l.measured))
}

// measureDepth notes the depths of a node and its ancestors. If it breaks a loop on the way, it returns false.
func (l *linker) measureDepth(n *Node, above func(*Node) *Node) bool {
	first := len(l.measured)
	for ; n != nil && n.linking.depth == 0; n = above(n) {
		n.linking.depth, l.measured = climbing, append(l.measured, n)
		l.metPlaced = l.metPlaced || n.placement != nil
	}
	path := l.measured[first:]
	var depth int32
	if n != nil && n.linking.depth != climbing {
		depth = n.linking.depth
	} else if n != nil && l.breakLoop(path[slices.Index(path, n):]) {
		l.unmeasure(first)
		return false
	}
	for _, below := range slices.Backward(path) {
		if depth++; depth > limits.Nesting && below.leaveInElement() {
			l.scene.Log.Report(problem.New(problem.OverLimit, below.savedAt(),
				"%q has more than %d parents, which is the limit", below.part.Name, limits.Nesting))
			depth = max(below.parent.linking.depth, 0) + 1
		}
		below.linking.depth = depth
	}
	return true
}

// breakLoop returns false for a loop that exists only in the design, as the game has moved its members.
func (l *linker) breakLoop(loop []*Node) bool {
	var names []string
	var blamed *Node
	exists, members := true, make(map[*Node]bool, len(loop))
	for _, n := range loop {
		members[n] = true
	}
	for i, n := range loop {
		names, exists = append(names, n.part.Name), exists && n.parent == loop[(i+1)%len(loop)]
		// Where the loop runs through a whole instance, that one's own file is not at fault.
		if members[Of(n.part.Owner())] {
			continue
		}
		if (n.leaveInElement() || l.release(n)) && (blamed == nil || n.part.Name < blamed.part.Name) {
			blamed = n
		}
	}
	if blamed == nil {
		if !exists {
			return false
		}
		// The game moved an element into one of its instances, which now returns to it.
		blamed = loop[slices.IndexFunc(loop, func(n *Node) bool { return n.linking.moving })]
		blamed.parent = nil
	}
	slices.Sort(names)
	l.scene.Log.Report(problem.New(problem.ParentLoop, blamed.savedAt(),
		"the parents of these instances form a loop, so they stay in their element: %s", strings.Join(names, ", ")))
	return true
}

// leaveInElement makes a moving node the child of its owner, and reports whether that is a change.
func (n *Node) leaveInElement() bool {
	owner := Of(n.part.Owner())
	if !n.linking.moving || n.parent == owner || n.parent == nil {
		return false
	}
	n.parent = owner
	return true
}

func (n *Node) savedAt() problem.Place {
	e := n.part.Owner().Element()
	index, _ := e.InstanceIndex(n.part.Name)
	return e.Instances[index].File.Place(e.Instances[index].At)
}
