package layout

import (
	"math"

	"github.com/chicle-ui/chicle/internal/schema"
)

// measures caches the size of a node's contents on each axis, for one size of the node on the other.
type measures struct {
	length [2]float32
	given  [2]float32
	valid  [2]bool
	// lackedHeight says that the width was measured with the height unknown, and needed it.
	lackedHeight bool
	// replaced says that an entry gave way to another, so the parent may rely on a measure that is no longer here.
	replaced bool

	hasReach bool
	reach    vec // a polygon's size
}

// measure returns the size of the text and children on one axis, given the node's size on the other.
func (n *Node) measure(a axis, across float32) float32 {
	m := &n.contents
	if m.valid[a] {
		if m.given[a] == across || isUnknown(m.given[a]) && isUnknown(across) {
			return m.length[a]
		}
		m.replaced = true
	}
	length := n.textSize(a, across)
	if len(n.children) > 0 || n.Values.Box.ChildrenLayout != schema.LayoutRegular {
		length = n.childrenSize(a, across, length)
	}
	m.length[a], m.given[a], m.valid[a] = finite(length), across, true
	return m.length[a]
}

func (n *Node) textSize(a axis, across float32) float32 {
	switch {
	case a.unit(n.Values.Box) != schema.SizeRelativeToChildren:
		return 0
	case a == horizontal:
		return n.Content.TextWidth()
	}
	return n.textHeight(across)
}

// textHeight returns the height of the lines in a box of the given width. A text that sets its own width
// wraps only at its maximum.
func (n *Node) textHeight(width float32) float32 {
	if b := n.Values.Box; b.WidthUnits == schema.SizeRelativeToChildren || isUnknown(width) {
		width = float32(math.Inf(1))
		if b.MaxWidth.Valid {
			width = b.MaxWidth.Value
		}
	}
	return n.Content.TextHeight(width)
}

// childrenSize returns the room that the children need. In a stack they come after the node's own text.
func (n *Node) childrenSize(a axis, across, text float32) float32 {
	var f frame
	f.open(n, a.vec(unknown(), across))
	f.divideIntoCells()
	size := f.seatedSize(a, text)
	if f.pattern != loose {
		aside := f.aside()
		for _, child := range n.children {
			if b := child.Values.Box; b.IgnoredByParentLayout && counts(b, a) {
				size = max(size, aside.need(child, a))
			}
		}
	}
	return size
}

func (f *frame) seatedSize(a axis, text float32) float32 {
	switch {
	case f.stacksAlong(a):
		return f.sumOfNeeds(a, text)
	case f.pattern == wrappingStack:
		return f.depthOfRows(a, text)
	}
	largest := text
	for _, child := range f.parent.children {
		if b := child.Values.Box; counts(b, a) && f.seats(b) {
			largest = max(largest, f.need(child, a))
		}
	}
	if f.pattern == grid {
		cells := float32(f.cells(a))
		return largest*cells + (cells-1)*f.spacing
	}
	return largest
}

// sumOfNeeds measures along a stack. One that wraps ends with the last child that fits within its maximum.
func (f *frame) sumOfNeeds(a axis, sum float32) float32 {
	_, most := a.bounds(f.parent.Values.Box)
	bounded := f.pattern == wrappingStack && most.Valid
	var gap float32
	for _, child := range f.parent.children {
		if b := child.Values.Box; !counts(b, a) || !f.seats(b) {
			continue
		}
		longer := sum + gap + f.need(child, a)
		if bounded && overruns(longer, most.Value) {
			break
		}
		sum, gap = longer, f.spacing
	}
	return sum
}

// depthOfRows measures across a wrapping stack, to the farthest edge of a child that counts.
func (f *frame) depthOfRows(a axis, depth float32) float32 {
	if a == horizontal && isUnknown(f.size.y) {
		f.parent.contents.lackedHeight = true
	}
	for _, child := range f.parent.children {
		b := child.Values.Box
		if !f.seats(b) {
			continue
		}
		size := vec{f.guess(child, horizontal), f.guess(child, vertical)}
		seat, corner := f.seatNext(child, size)
		if !counts(b, a) {
			continue
		}
		if _, from := a.position(b); from == fromStart && a.unit(b) != schema.SizeRelativeToMaxParentOrChildren {
			depth = max(depth, corner.on(a)+size.on(a))
		} else {
			depth = max(depth, seat.start.on(a)+f.need(child, a))
		}
	}
	return depth
}

// guess is extent for a pass that must go on whatever is unknown.
func (f *frame) guess(n *Node, a axis) float32 {
	size := f.extent(n, a)
	if isUnknown(size) {
		size = a.limit(n.Values.Box, 0)
	}
	return size
}

// counts reports whether a child adds to the size of its parent on an axis.
func counts(b *schema.Box, a axis) bool {
	unit := a.unit(b)
	if !b.Visible || b.IgnoredByParentSize || unit == schema.SizeRelativeToParent || unit == schema.SizePercentageOfParent {
		return false
	}
	_, from := a.position(b)
	return from <= fromEnd
}

// need returns how large the parent must be to hold a child that counts. It ignores rotation.
func (f *frame) need(n *Node, a axis) float32 {
	b := n.Values.Box
	size, unit := a.size(b)
	switch unit {
	case schema.SizeRelativeToMaxParentOrChildren:
		return size + f.orNothing(a, f.contentsOf(n, a))
	case schema.SizeRatio:
		size = a.limit(b, 0) // it takes what is left over, so it asks for no more than its minimum
	default:
		size = f.orNothing(a, f.extent(n, a))
	}
	offset, from := a.position(b)
	if from != fromStart && f.stacksAlong(a) {
		return size
	}
	near := offset - a.origin(b)*size
	far := near + size
	if from == fromStart {
		return max(0, far)
	}
	if a == vertical {
		near += n.descentAtOrigin()
	}
	if from == fromEnd {
		return max(0, -near)
	}
	return 2 * max(near, -near, far, -far)
}

// orNothing counts a child's unknown size as 0. A width can be unknown only for lack of the parent's height.
func (f *frame) orNothing(a axis, size float32) float32 {
	if !isUnknown(size) {
		return size
	}
	if a == horizontal {
		f.parent.contents.lackedHeight = true
	}
	return 0
}
