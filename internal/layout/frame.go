package layout

import "github.com/chicle-ui/chicle/internal/schema"

// A pattern is how a node lines up its children.
type pattern uint8

const (
	loose pattern = iota
	stack
	wrappingStack
	grid
)

// patternOf also returns the axis along which a stack runs, or which a grid fills first.
func patternOf(b *schema.Box) (pattern, axis) {
	along := horizontal
	switch b.ChildrenLayout {
	case schema.LayoutTopToBottomStack:
		along = vertical
		fallthrough
	case schema.LayoutLeftToRightStack:
		if b.WrapsChildren {
			return wrappingStack, along
		}
		return stack, along
	case schema.LayoutAutoGridVertical:
		return grid, vertical
	case schema.LayoutAutoGridHorizontal:
		return grid, horizontal
	}
	return loose, along
}

// A frame is one pass over a node's children, to measure or to place them. It lives on the stack.
type frame struct {
	parent  *Node // nil for the canvas
	size    vec   // the parent's, perhaps unknown
	room    vec   // what a child takes for its parent's size: in a grid, a cell
	spacing float32
	pattern pattern
	along   axis
	shares  [2]share

	seated    int     // visible children so far
	next      float32 // where the next child of a stack starts
	row       float32 // where the current row of a wrapping stack starts
	thickness float32 // of that row
}

// open starts a pass over the children of n, given its size. It leaves a grid's room to divideIntoCells.
func (f *frame) open(n *Node, size vec) {
	b := n.Values.Box
	f.parent, f.size, f.room, f.spacing = n, size, size, b.StackSpacing
	f.pattern, f.along = patternOf(b)
}

// aside returns the frame for the children that a stack or a grid leaves to place themselves.
func (f *frame) aside() frame { return frame{parent: f.parent, size: f.size, room: f.size} }

func (f *frame) setsAside(b *schema.Box) bool { return b.IgnoredByParentLayout && f.pattern != loose }

// seats reports whether a child takes up a place among its siblings.
func (f *frame) seats(b *schema.Box) bool { return b.Visible && !f.setsAside(b) }

func (f *frame) hasShared() bool { return f.shares[horizontal].asked || f.shares[vertical].asked }

func (f *frame) stacksAlong(a axis) bool {
	return f.along == a && (f.pattern == stack || f.pattern == wrappingStack)
}
