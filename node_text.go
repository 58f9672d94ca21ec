package chicle

import "github.com/chicle-ui/chicle/internal/text"

// A Rect is an upright rectangle in a node's own frame.
type Rect struct{ X, Y, Width, Height float32 }

// TextLayout tells where the letters of a Text node lie, laid out for the values as they are now. Positions are in
// the node's own frame (see [Node.ToLocal]). Offsets count the bytes of the text as it is shown, which with
// IsPlainText is the Text variable itself. For a node that is no text, all answers are zero.
type TextLayout Node

// TextLayout returns where the node's letters lie.
func (n *Node) TextLayout() *TextLayout { return (*TextLayout)(n) }

func rectOf(r text.Rect) Rect { return Rect{r.Left, r.Top, r.Right - r.Left, r.Bottom - r.Top} }

// LineCount returns the number of lines after wrapping. An empty text has none.
func (t *TextLayout) LineCount() int { return (*Node)(t).inner().Settled().LineCount() }

// LineHeight returns the distance from one line to the next.
func (t *TextLayout) LineHeight() float32 { return (*Node)(t).inner().Settled().LineHeight() }

// LineAt returns the index of the line that holds an offset. Where a line wraps, that is the later one.
func (t *TextLayout) LineAt(offset int) int { return (*Node)(t).inner().Settled().LineAt(offset) }

// LineRange returns the offsets between which a line lies, without its line break.
func (t *TextLayout) LineRange(line int) (start, end int) {
	return (*Node)(t).inner().Settled().LineRange(line)
}

// Caret returns a rectangle of no width, as high as its line, before the letter at an offset.
func (t *TextLayout) Caret(offset int) Rect {
	return rectOf((*Node)(t).inner().Settled().Caret(offset))
}

// OffsetAt returns the offset whose caret is nearest to a point, on the nearest line.
func (t *TextLayout) OffsetAt(x, y float32) int { return (*Node)(t).inner().Settled().OffsetAt(x, y) }

// AppendSelection appends rectangles that cover the letters between two offsets: one to a line, or more where
// directions of writing mix.
func (t *TextLayout) AppendSelection(rects []Rect, start, end int) []Rect {
	for _, r := range (*Node)(t).inner().Settled().AppendSelection(nil, start, end) {
		rects = append(rects, rectOf(r))
	}
	return rects
}
