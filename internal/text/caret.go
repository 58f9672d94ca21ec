package text

import "sort"

// LineAt returns the index of the line that holds a byte offset. Where a line wraps, that is the later one.
func (b *Block) LineAt(offset int) int {
	return max(sort.Search(b.LineCount(), func(i int) bool { return int(b.line(i).start) > offset })-1, 0)
}

// LineRange returns the byte offsets between which a line lies, without its line break.
func (b *Block) LineRange(index int) (start, end int) {
	l := b.line(min(max(index, 0), b.LineCount()-1))
	return int(l.start), int(l.end)
}

// lineRect returns an empty rectangle at the left end of a line, as high as the line.
func (b *Block) lineRect(l line, look *Look) Rect {
	left, top := b.lineLeft(l, look), l.top*look.LineSpacing*look.Scale
	return Rect{left, top, left, top + l.height*look.Scale}
}

// edges returns where a letter starts and ends in reading order.
func (one letter) edges() (leading, trailing float32) {
	if one.rtl {
		return one.x + one.advance, one.x
	}
	return one.x, one.x + one.advance
}

// Caret returns a rectangle of no width before the letter at a byte offset, from the block's top left corner.
func (b *Block) Caret(offset int, look Look) Rect {
	l := b.line(b.LineAt(offset))
	offset = min(max(offset, 0), int(l.end))
	var x float32
	b.eachLetter(l, func(one letter) bool {
		leading, trailing := one.edges()
		if one.start <= offset && offset < one.end && one.start < int(l.end) {
			x = leading
			return false
		}
		if one.end == offset {
			x = trailing
		}
		return true
	})
	return b.lineRect(l, &look).Moved(x*look.Scale, 0)
}

// OffsetAt returns the byte offset whose caret is nearest to a point, on the nearest line.
func (b *Block) OffsetAt(x, y float32, look Look) int {
	index := max(sort.Search(b.LineCount(), func(i int) bool { return b.lineRect(b.line(i), &look).Top > y })-1, 0)
	l := b.line(index)
	x -= b.lineLeft(l, &look)
	nearest, distance := int(l.start), infinity()
	consider := func(offset int, edge float32) {
		if d := max(edge*look.Scale-x, x-edge*look.Scale); d <= distance && offset <= int(l.end) && b.LineAt(offset) == index {
			nearest, distance = offset, d
		}
	}
	b.eachLetter(l, func(one letter) bool {
		leading, trailing := one.edges()
		consider(one.start, leading)
		if one.end == int(l.end) {
			consider(one.end, trailing)
		}
		return true
	})
	return nearest
}

// AppendSelection appends rectangles that cover the letters between two byte offsets: one to a line, or more where
// directions mix.
func (b *Block) AppendSelection(rects []Rect, start, end int, look Look) []Rect {
	if start >= end {
		return rects
	}
	for i, last := b.LineAt(start), b.LineAt(end); i <= last; i++ {
		l := b.line(i)
		row, joined := b.lineRect(l, &look), false
		b.eachLetter(l, func(one letter) bool {
			selected := one.end > start && one.start < min(end, int(l.end))
			if selected {
				if !joined {
					rects = append(rects, row.Moved(one.x*look.Scale, 0))
				}
				rects[len(rects)-1].Right = row.Left + (one.x+one.advance)*look.Scale
			}
			joined = selected
			return true
		})
	}
	return rects
}
