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
// their elements instead.
func (l *linker) breakLoops() {
	for _, n := range l.moving {
		// Only a Parent value, or a node that the game moved, can close a loop.
		if n.parent != nil && (n.part.Values.Box.Parent != "" || n.parent.placement != nil) {
			for !l.measureDepth(n) {
			}
		}
	}
	for _, n := range l.measured {
		n.linking.depth = 0
	}
}

// measureDepth notes the depths of a node and its ancestors. If it meets a loop, it breaks it and returns false.
func (l *linker) measureDepth(n *Node) bool {
	first := len(l.measured)
	for ; n != nil && n.linking.depth == 0; n = n.parent {
		n.linking.depth, l.measured = climbing, append(l.measured, n)
	}
	path := l.measured[first:]
	var depth int32
	if n != nil {
		depth = n.linking.depth
	}
	if depth == climbing {
		l.breakLoop(path[slices.Index(path, n):])
		for _, climbed := range path {
			climbed.linking.depth = 0
		}
		l.measured = l.measured[:first]
		return false
	}
	for _, below := range slices.Backward(path) {
		if depth++; depth > limits.Nesting && below.leaveInElement() {
			l.scene.Log.Report(problem.New(problem.OverLimit, below.savedAt(),
				"%q has more than %d parents, which is the limit", below.part.Name, limits.Nesting))
			depth = below.parent.linking.depth + 1
		}
		below.linking.depth = depth
	}
	return true
}

func (l *linker) breakLoop(loop []*Node) {
	var names []string
	var blamed *Node
	for _, n := range loop {
		names = append(names, n.part.Name)
		if n.leaveInElement() && (blamed == nil || n.part.Name < blamed.part.Name) {
			blamed = n
		}
	}
	if blamed == nil { // the game moved an element into one of its instances, which now returns to it
		blamed = loop[slices.IndexFunc(loop, func(n *Node) bool { return n.linking.moving })]
		blamed.parent = nil
	}
	slices.Sort(names)
	l.scene.Log.Report(problem.New(problem.ParentLoop, blamed.savedAt(),
		"the parents of these instances form a loop, so they stay in their element: %s", strings.Join(names, ", ")))
}

// leaveInElement makes a moving node the child of its owner, and reports whether that is a change.
func (n *Node) leaveInElement() bool {
	owner := Of(n.part.Owner())
	if !n.linking.moving || n.parent == owner {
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
