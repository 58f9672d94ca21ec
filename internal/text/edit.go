package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// Where a line breaks can depend on this many lines after it.
	lookahead = 2
	// A text of fewer lines is wrapped whole.
	fewestEditedLines = 8
)

// Edit is Set in the font that the block has. Of a text of many lines, it wraps only those around what has changed.
func (b *Block) Edit(text string) {
	if d := b.detail; b.shown == detailLines && len(d.runs) == 0 && d.isEditable() {
		if b.wrapChange(text); d.isEditable() {
			b.simple = false
			return
		}
	}
	b.Set(b.font, text)
}

// isEditable leaves out lines that a limit may have cut short.
func (d *detail) isEditable() bool {
	return len(d.lines) >= fewestEditedLines && len(d.lines) < d.limits.MaxLines
}

// wrapChange wraps from a little before the change, and on until a new line starts where an old one did.
func (b *Block) wrapChange(text string) {
	d, grown := b.detail, len(text)-len(b.text)
	start, newEnd := difference(b.text, text)
	first := b.freshLine(b.freshLine(b.LineAt(start-utf8.UTFMax)) - lookahead)
	from, last := int(d.lines[first].start), b.LineAt(newEnd-grown)

	for more := 4 * lookahead; ; more *= 4 {
		end := len(text)
		if next := last + more; next < len(d.lines) {
			end = int(d.lines[next].start) + grown
		}
		made := b.wrapStretch(text[from:end])
		if end == len(text) {
			b.replaceLines(first, len(d.lines), made, text)
			return
		}
		// The last lines may have come out wrong, for want of what follows them.
		sure := len(made) - 1
		for sure > 0 && !b.font.startsAfresh(text, from+int(made[sure].start)) {
			sure--
		}
		for i := 0; i < sure-lookahead; i++ {
			at := from + int(made[i].start)
			if old := b.LineAt(at - grown); at >= newEnd+utf8.UTFMax && int(d.lines[old].start) == at-grown && b.font.startsAfresh(text, at) {
				b.replaceLines(first, old+1, made[:i+1], text)
				return
			}
		}
	}
}

// difference returns the ends in after of the stretch outside which two texts are the same.
func difference(before, after string) (start, end int) {
	strides := [...]int{1024, 32, 1}
	shortest, suffix := min(len(before), len(after)), 0
	for _, n := range strides {
		for start+n <= shortest && before[start:start+n] == after[start:start+n] {
			start += n
		}
	}
	for _, n := range strides {
		for start+suffix+n <= shortest && strings.HasSuffix(before[:len(before)-suffix], after[len(after)-suffix-n:][:n]) {
			suffix += n
		}
	}
	return start, len(after) - suffix
}

// freshLine returns the last line, up to an index, that can be wrapped without the text before it.
func (b *Block) freshLine(index int) int {
	for index > 0 && !b.font.startsAfresh(b.text, int(b.detail.lines[index].start)) {
		index--
	}
	return max(index, 0)
}

// startsAfresh reports whether the text from an offset on measures the same without what lies before it.
func (f *Font) startsAfresh(text string, offset int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:offset])
	after, _ := utf8.DecodeRuneInString(text[offset:])
	return f.bitmap != nil || before == ' ' || before == '\n' || isSeam(before, after)
}

// wrapStretch returns the lines of a part of the block's next text. They hold until the next call.
func (b *Block) wrapStretch(text string) []line {
	d, stretch := b.detail, Block{text: text, font: b.font, detail: &b.font.setter.stretch}
	stretch.wrap(Limits{Room: d.limits.Room, MaxLines: AnyLines}, false)
	d.leastRoom, d.nextRoom = max(d.leastRoom, stretch.detail.leastRoom), min(d.nextRoom, stretch.detail.nextRoom)
	return stretch.detail.lines
}

// replaceLines puts the lines of a stretch in place of those in [first, end), and moves the rest to fit the new text.
func (b *Block) replaceLines(first, end int, made []line, text string) {
	d, grown := b.detail, int32(len(text)-len(b.text))
	from, paragraph := d.lines[first].start, d.lines[first].paragraph
	b.text, d.lines = text, slices.Replace(d.lines, first, end, made...)
	d.width, d.height = 0, 0
	for i := range d.lines {
		l := &d.lines[i]
		if i >= first {
			shift := grown
			if i < first+len(made) {
				shift = from
			}
			if l.start == l.paragraph && i > first {
				paragraph = l.start + shift
			}
			l.start, l.end, l.paragraph, l.top = l.start+shift, l.end+shift, paragraph, d.height
		}
		if d.height += l.height; l.width > d.width {
			d.width = l.width
		}
	}
}
