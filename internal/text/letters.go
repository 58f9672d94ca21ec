package text

import "unicode/utf8"

// A letter is a character in a bitmap font, or a cluster in an outline font, at its place on a line.
type letter struct {
	start, end int     // in the block's text; the dots of an ellipsis count on from the line's end
	x, advance float32 // in the block's font pixels, from the line's left end
	rtl        bool
	run        run
	char       rune     // in a bitmap font
	cluster    *cluster // in an outline font
}

// eachLetter yields the letters of a line from left to right.
func (b *Block) eachLetter(l line, yield func(letter) bool) {
	if b.font.bitmap == nil && b.hasRightToLeft(l) {
		for _, one := range b.font.setter.reorder.letters(b, l) {
			if !yield(one) {
				return
			}
		}
		return
	}
	var x float32
	if b.eachLetterInOrder(int(l.start), int(l.end), false, &x, yield) && l.ellipsis {
		b.eachDot(l, &x, yield)
	}
}

// eachLetterInOrder yields the letters of [start, end) in reading order, advancing x. It reports whether to go on.
func (b *Block) eachLetterInOrder(start, end int, rtl bool, x *float32, yield func(letter) bool) bool {
	more := true
	b.eachRun(start, end, func(start int, r run) bool {
		more = r.eachLetter(b.text[start:r.end], start, rtl, x, yield)
		return more
	})
	return more
}

func (b *Block) eachDot(l line, x *float32, yield func(letter) bool) {
	dots := run{font: b.font, scale: 1}
	b.eachRun(max(int(l.end)-1, 0), int(l.end), func(_ int, last run) bool {
		dots.tint = last.tint
		return false
	})
	dots.eachLetter(ellipsis, int(l.end), false, x, yield)
}

func (r run) eachLetter(text string, offset int, rtl bool, x *float32, yield func(letter) bool) bool {
	one, more := letter{run: r, rtl: rtl}, true
	if r.font.bitmap == nil {
		r.font.eachCluster(text, rtl, func(at int, c *cluster, _ bool) bool {
			one.start, one.end, one.cluster = offset+at, offset+at+c.length, c
			one.x, one.advance = *x, c.advance*r.font.spec.Size*r.scale
			*x += one.advance
			more = yield(one)
			return more
		})
		return more
	}
	for at := 0; at < len(text); at = one.end - offset {
		char, size := utf8.DecodeRuneInString(text[at:])
		one.start, one.end, one.char = offset+at, offset+at+size, char
		one.x, one.advance = *x, r.font.metric(char).advance*r.scale
		*x += one.advance
		if !yield(one) {
			return false
		}
	}
	return true
}
