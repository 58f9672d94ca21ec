package scene

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/layout"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// linking is a node's scratch space during a link.
type linking struct {
	family int32 // its place in linker.families, from 1
	depth  int32 // see measureDepth
	moving bool
}

// A linker puts instances under the parents that their values name, all at once, so that parent and child
// can swap places.
type linker struct {
	scratch
	scene     *Scene
	metPlaced bool           // a node that was placed while the game ran is among the measured
	inDesign  bool           // loops are sought in the tree as designed
	released  map[*Node]bool // placed nodes that a loop there would leave in their elements
}

// scratch is the lists that one link leaves to the next.
type scratch struct {
	moving   []*Node // in the order in which they follow each other under one parent
	suspects []*Node // of those, the ones that may close a loop
	measured []*Node
	families []family
}

// mostKeptLinks bounds the room that a scratch keeps.
const mostKeptLinks = 1024

// emptied returns s with no elements, and lets go of what they pointed to.
func emptied[T any](s []T) []T {
	clear(s)
	return s[:0]
}

// A family is a parent whose children may change.
type family struct {
	parent   *Node
	count    int
	incoming []*layout.Node
}

// link arranges the instances of the followed parts. With doubt, those that a write to Parent had moved stay
// where they are for now, as the replay will most likely move them there again.
func (s *Scene) link(followed, retired []*sheet.Part, doubt bool) {
	l := linker{scene: s, scratch: s.linking}
	s.linking = scratch{} // a problem's handler may build something meanwhile
	for _, p := range retired {
		l.retire(Of(p), Of(p))
	}
	var returning []*Node
	for _, owner := range slices.Backward(followed) { // an element's own instances come before its container's
		for _, p := range owner.Instances() {
			n := Of(p)
			switch {
			case n.placement == nil:
				parent, _ := designedParent(owner, p.Values().Box.Parent)
				l.move(n, parent)
			case n.placement.byValue && doubt:
				n.placement.doubted, s.provisional = true, append(s.provisional, n)
			case n.parent != n.placement.parent:
				returning = append(returning, n)
			}
		}
		if n := Of(owner); len(n.visual.Children()) > 0 && len(owner.Instances()) > 0 {
			l.family(n) // a child that the game added may have the name of a new instance
		}
	}
	l.breakLoops()
	l.arrange()
	if cap(l.moving) <= mostKeptLinks {
		s.linking = scratch{emptied(l.moving), emptied(l.suspects), l.measured, emptied(l.families)}
	}
	for _, n := range returning {
		if parent := n.placement.parent; parent == nil || parent.canHold(n) == nil {
			n.move(parent, atEnd)
		}
	}
}

// settleProvisional returns to their designed places the nodes that the replay did not move again.
func (s *Scene) settleProvisional(followed []*sheet.Part) {
	relink := false
	for _, n := range s.provisional {
		if n.placement != nil && n.placement.doubted {
			n.placement, relink = nil, true
		}
	}
	if s.provisional = nil; relink {
		s.link(followed, nil, false)
	}
}

// retire detaches an instance that is gone, and those inside it that the game had moved out of it.
func (l *linker) retire(n, top *Node) {
	if n == top || n.placement != nil && !top.Contains(n) {
		l.move(n, nil)
	}
	for _, inner := range n.part.Instances() {
		l.retire(Of(inner), top)
	}
}

func (l *linker) move(n, parent *Node) {
	if n.parent != nil {
		l.family(n.parent)
	}
	if n.parent = parent; !n.linking.moving {
		n.linking.moving, l.moving = true, append(l.moving, n)
	}
	// Only a Parent value, or a node that the game moved, can close a loop.
	if parent != nil && (n.part.Values().Box.Parent != "" || parent.placement != nil) {
		l.suspects = append(l.suspects, n)
	}
}

func (l *linker) family(parent *Node) *family {
	if parent.linking.family == 0 {
		l.families = append(l.families, family{parent: parent})
		parent.linking.family = int32(len(l.families))
	}
	return &l.families[parent.linking.family-1]
}

func (l *linker) arrange() {
	for _, n := range l.moving {
		if n.parent != nil {
			l.family(n.parent).count++
		}
	}
	slots := make([]*layout.Node, len(l.moving))
	for i := range l.families {
		f := &l.families[i]
		f.incoming, slots = slots[:0:f.count], slots[f.count:]
	}
	for _, n := range l.moving {
		if n.parent != nil {
			f := l.family(n.parent)
			f.incoming = append(f.incoming, &n.visual.Node)
		}
	}
	for _, f := range l.families {
		f.parent.linking.family = 0
		if children := l.merge(f); !slices.Equal(children, f.parent.visual.Children()) {
			f.parent.visual.SetChildren(children)
			f.parent.visual.InvalidatePaint()
		}
	}
	for _, n := range slices.Backward(l.moving) {
		n.linking.moving = false
		n.setAttached(n.parent != nil && n.parent.part.Attached())
	}
}

// merge lists a family's designed children, then puts those that the game placed back into their slots.
func (l *linker) merge(f family) []*layout.Node {
	old := f.parent.visual.Children()
	if !slices.ContainsFunc(old, func(box *layout.Node) bool { return !OfBox(box).linking.moving }) {
		return f.incoming
	}
	tail := len(old)
	for tail > 0 && OfBox(old[tail-1]).staysLast() {
		tail--
	}
	var designed []*layout.Node
	for _, box := range old[:tail] {
		if n := OfBox(box); !n.linking.moving && n.placement == nil {
			designed = append(designed, box)
		}
	}
	designed = append(designed, f.incoming...)
	children := make([]*layout.Node, 0, len(old)+len(f.incoming))
	for index, box := range old {
		n := OfBox(box)
		if n.linking.moving || n.placement == nil {
			continue
		}
		before := len(designed)
		if index < tail {
			before = min(before, max(0, index-len(children)))
		}
		children, designed = append(append(children, designed[:before]...), box), designed[before:]
		if n.part.Name != "" && n.part.Holder() == nil {
			l.scene.claimants = append(l.scene.claimants, n)
		}
	}
	return append(children, designed...)
}

func (n *Node) staysLast() bool {
	return !n.linking.moving && n.placement != nil && n.placement.appended
}
