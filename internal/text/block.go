package text

import (
	"math"
	"sort"
	"strings"
)

// A Block is a text in its fonts, broken into lines. A label that fits on one line needs nothing beyond the struct
// itself. Set it, then Wrap it; the other methods speak of the last Wrap.
type Block struct {
	text   string // without markup
	font   *Font
	detail *detail

	lineWidth float32 // of the whole text, if it is simple
	simple    bool    // one short paragraph in one style
	shown     extent
}

// An extent says where the lines of the last Wrap are.
type extent uint8

const (
	noLines extent = iota
	wholeText
	detailLines
)

// A detail is what a block needs once it has markup or several lines.
type detail struct {
	runs   []run    // in order, up to the end of the text; none without markup
	layers layerSet // of the runs' fonts

	lines         []line
	width, height float32
	// The lines were made for these limits, and are the same for any room in [leastRoom, nextRoom).
	limits              Limits
	leastRoom, nextRoom float32

	firstLines [3]line
}

// A run is a stretch of text in one style.
type run struct {
	end   int
	font  *Font
	scale float32 // relative to the block
	tint  tint
}

// A line is measured in the block's font pixels, before any LineSpacing.
type line struct {
	start, end            int32
	paragraph             int32 // where its paragraph starts
	ellipsis              bool
	width                 float32
	top, height, baseline float32
}

const (
	ellipsis = "..."
	// A longer text, in bytes, is unlikely to fit on a line, so it is not measured until it is wrapped.
	longestSimple = 512
)

// Limits bound the lines of a block.
type Limits struct {
	Room     float32 // the longest line, in whole font pixels; it may be infinite
	MaxLines int     // how many; AnyLines for no limit
	Ellipsis bool    // end with dots if the last allowed line cuts the text short
}

// AnyLines is no limit on the number of lines.
const AnyLines = math.MaxInt32

// Set gives the block a text that is shown as it is.
func (b *Block) Set(font *Font, text string) {
	b.reset(font, text)
	if b.simple = len(text) <= longestSimple && strings.IndexByte(text, '\n') < 0; b.simple {
		b.lineWidth = font.width(text)
	}
}

func (b *Block) reset(font *Font, text string) {
	b.text, b.font, b.simple, b.shown = text, font, false, noLines
	if d := b.detail; d != nil {
		d.runs, d.layers, d.nextRoom = d.runs[:0], 0, 0
	}
}

func (b *Block) needDetail() *detail {
	if b.detail == nil {
		b.detail = new(detail)
		b.detail.lines = b.detail.firstLines[:0]
	}
	return b.detail
}

// Font returns the font of the text outside any markup.
func (b *Block) Font() *Font { return b.font }

// Text returns the text without its markup. Offsets count its bytes.
func (b *Block) Text() string { return b.text }

// Wrap breaks the text into lines, unless those that it has would come out the same.
func (b *Block) Wrap(limits Limits) {
	switch {
	case b.text == "" || limits.MaxLines <= 0:
		b.shown = noLines
	case b.simple && b.lineWidth <= limits.Room:
		b.shown = wholeText
	default:
		b.shown = detailLines
		limits.Room = min(limits.Room, math.MaxFloat32)
		if !b.needDetail().holdsFor(limits) {
			b.wrap(limits, true)
		}
	}
}

func (d *detail) holdsFor(limits Limits) bool {
	sameCut := limits.MaxLines == d.limits.MaxLines && limits.Ellipsis == d.limits.Ellipsis
	uncut := len(d.lines) < min(limits.MaxLines, d.limits.MaxLines)
	return (sameCut || uncut) && limits.Room >= d.leastRoom && limits.Room < d.nextRoom
}

// Size returns the width of the widest line with its outline, and the height of all, in whole font pixels.
func (b *Block) Size(lineSpacing float32) (width, height float32) {
	switch b.shown {
	case wholeText:
		width, height = b.lineWidth, b.font.LineHeight
	case detailLines:
		width, height = b.detail.width, round(b.detail.height)
	}
	if width != 0 {
		width = ceil(width) + 2*b.font.outline
	}
	return width, round(height * lineSpacing)
}

// LineCount returns the number of lines. An empty text has none.
func (b *Block) LineCount() int {
	switch b.shown {
	case wholeText:
		return 1
	case detailLines:
		return len(b.detail.lines)
	}
	return 0
}

// line returns a line by its index. With no lines, it is an empty one for a caret to stand in.
func (b *Block) line(index int) line {
	if b.shown == detailLines {
		return b.detail.lines[index]
	}
	only := line{height: b.font.LineHeight, baseline: b.font.Base}
	if b.shown == wholeText {
		only.end, only.width = int32(len(b.text)), b.lineWidth
	}
	return only
}

// Lines returns the text of each line, without its line break.
func (b *Block) Lines() []string {
	lines := make([]string, b.LineCount())
	for i := range lines {
		l := b.line(i)
		lines[i] = b.text[l.start:l.end]
		if l.ellipsis {
			lines[i] += ellipsis
		}
	}
	return lines
}

// eachRun yields the part of each run that lies in [start, end), in order.
func (b *Block) eachRun(start, end int, yield func(start int, r run) bool) {
	if b.detail == nil || len(b.detail.runs) == 0 {
		yield(start, run{end: end, font: b.font, scale: 1})
		return
	}
	runs := b.detail.runs
	for i := sort.Search(len(runs), func(i int) bool { return runs[i].end > start }); start < end; i++ {
		r := runs[i]
		r.end = min(r.end, end)
		if !yield(start, r) {
			return
		}
		start = r.end
	}
}
