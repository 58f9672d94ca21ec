package layout

import "slices"

// childrenPerGroup is how many children a search for a point can pass over in one step.
const childrenPerGroup = 32

// bounds is an upright rectangle, edges included.
type bounds struct{ least, most vec }

// A span bounds the boxes of a node's descendants, hidden and clipped ones too, in the node's own frame. It is made
// when a point is first looked for. While it is known, so are those of all descendants.
type span struct {
	known  bool
	all    bounds
	groups []bounds // of each run of children, if there is more than one run
}

func (b bounds) with(other bounds) bounds {
	return bounds{
		vec{min(b.least.x, other.least.x), min(b.least.y, other.least.y)},
		vec{max(b.most.x, other.most.x), max(b.most.y, other.most.y)},
	}
}

func (b bounds) withPoint(p vec) bounds { return b.with(bounds{p, p}) }

// nears allows for rounding.
func (b bounds) nears(p vec) bool {
	return p.x >= b.least.x-1 && p.x <= b.most.x+1 && p.y >= b.least.y-1 && p.y <= b.most.y+1
}

// LastChildNear returns the index of the last child before end whose box, or a descendant's, may hold a point of
// the node's own frame, or -1. The tree must be laid out.
func (n *Node) LastChildNear(x, y float32, end int) int {
	if end == 0 {
		return -1
	}
	at, groups := vec{x, y}, n.knownSpan().groups
	for i := end - 1; i >= 0; i-- {
		if group := i / childrenPerGroup; len(groups) > 0 && !groups[group].nears(at) {
			i = group * childrenPerGroup
		} else if n.children[i].boundsInParent().nears(at) {
			return i
		}
	}
	return -1
}

// boundsInParent bounds the boxes of the node and its descendants.
func (n *Node) boundsInParent() bounds {
	b := bounds{}.withPoint(n.size)
	if len(n.children) > 0 {
		b = b.with(n.knownSpan().all)
	}
	if n.rotation != 0 {
		first := b.least.turned(n.rotation)
		b = bounds{first, first}.withPoint(b.most.turned(n.rotation)).
			withPoint(vec{b.least.x, b.most.y}.turned(n.rotation)).withPoint(vec{b.most.x, b.least.y}.turned(n.rotation))
	}
	return bounds{b.least.plus(n.corner), b.most.plus(n.corner)}
}

func (n *Node) knownSpan() *span {
	if n.span == nil {
		n.span = new(span)
	}
	r := n.span
	if r.known {
		return r
	}
	*r = span{known: true, groups: r.groups[:0]}
	for run := range slices.Chunk(n.children, childrenPerGroup) {
		group := run[0].boundsInParent()
		for _, child := range run[1:] {
			group = group.with(child.boundsInParent())
		}
		if r.all = r.all.with(group); len(n.children) > childrenPerGroup {
			r.groups = append(r.groups, group)
		}
	}
	return r
}

// forgetSpan notes that a child of the node has moved, come or gone. The node may be nil.
func (n *Node) forgetSpan() {
	for ; n != nil && n.span != nil && n.span.known; n = n.parent {
		n.span.known = false
	}
}
