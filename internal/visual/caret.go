package visual

import "github.com/chicle-ui/chicle/internal/text"

// The methods here hold after layout. Positions are in the node's own frame. Offsets count the bytes of the text as
// it is shown, which with IsPlainText is the Text variable itself. For a node that is no text, all answers are zero.

// LineCount returns the number of wrapped lines. An empty text has none.
func (n *Node) LineCount() int {
	if !n.wrapToBox() {
		return 0
	}
	return n.block.LineCount()
}

// LineHeight returns the distance from one line to the next, outside markup.
func (n *Node) LineHeight() float32 {
	if !n.isText() {
		return 0
	}
	n.loadText()
	return n.block.Font().LineHeight * n.Values.Text.LineHeightMultiplier * n.textScale()
}

// LineAt returns the index of the line that holds an offset. Where a line wraps, that is the later one.
func (n *Node) LineAt(offset int) int {
	if !n.wrapToBox() {
		return 0
	}
	return n.block.LineAt(offset)
}

// LineRange returns the offsets between which a line lies, without its line break.
func (n *Node) LineRange(index int) (start, end int) {
	if !n.wrapToBox() {
		return 0, 0
	}
	return n.block.LineRange(index)
}

// Caret returns a rectangle of no width, as high as its line, before the letter at an offset.
func (n *Node) Caret(offset int) text.Rect {
	if !n.isText() {
		return text.Rect{}
	}
	block := n.TextBlock()
	return n.block.Caret(offset, n.look()).Moved(block.Left, block.Top)
}

// OffsetAt returns the offset whose caret is nearest to a point, on the nearest line.
func (n *Node) OffsetAt(x, y float32) int {
	if !n.isText() {
		return 0
	}
	block := n.TextBlock()
	return n.block.OffsetAt(x-block.Left, y-block.Top, n.look())
}

// AppendSelection appends rectangles that cover the letters between two offsets.
func (n *Node) AppendSelection(rects []text.Rect, start, end int) []text.Rect {
	if !n.isText() {
		return rects
	}
	block, first := n.TextBlock(), len(rects)
	rects = n.block.AppendSelection(rects, start, end, n.look())
	for i := first; i < len(rects); i++ {
		rects[i] = rects[i].Moved(block.Left, block.Top)
	}
	return rects
}
