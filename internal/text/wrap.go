package text

import (
	"slices"
	"strings"
)

// Scratch for a longer paragraph, in bytes, is not kept.
const longestKeptParagraph = 256 << 10

// A cell is what wrapping needs to know of one byte of a paragraph. Only a letter's first byte has a size.
type cell struct {
	metric
	letter      bool
	breakBefore bool
}

// A wrapper breaks a block into lines, a paragraph at a time.
type wrapper struct {
	*Block
	Limits

	// The paragraph in hand.
	start     int
	paragraph string
	cells     []cell
	ends      int // where its line break ends in the block's text
}

// wrap makes the lines anew. whole is false if the block's text is only a stretch of a longer one.
func (b *Block) wrap(limits Limits, whole bool) {
	d := b.detail
	d.lines, d.width, d.height = d.lines[:0], 0, 0
	d.limits, d.leastRoom, d.nextRoom = limits, 0, infinity()
	w := wrapper{Block: b, Limits: limits, cells: b.font.setter.cells}
	for more := true; more && !w.full(); w.start = w.ends {
		w.paragraph, _, more = strings.Cut(b.text[w.start:], "\n")
		w.ends = min(w.start+len(w.paragraph)+1, len(b.text))
		if more {
			w.paragraph = strings.TrimSuffix(w.paragraph, "\r")
		}
		w.measureParagraph()
		if whole && w.start == 0 && !more && w.fits(w.width(0, len(w.cells))) {
			w.addLine(0, len(w.cells), false)
		} else {
			w.breakParagraph()
		}
	}
	if cap(w.cells) <= longestKeptParagraph {
		b.font.setter.cells = w.cells
	}
}

func (w *wrapper) measureParagraph() {
	w.cells = slices.Grow(w.cells[:0], len(w.paragraph))[:len(w.paragraph)]
	clear(w.cells)
	w.eachRun(w.start, w.start+len(w.paragraph), func(start int, r run) bool {
		r.font.measureCells(w.cells[start-w.start:], w.text[start:r.end], r.scale)
		return true
	})
}

func (f *Font) measureCells(cells []cell, text string, scale float32) {
	if f.bitmap == nil {
		f.eachCluster(text, false, func(offset int, c *cluster, breakBefore bool) bool {
			advance := c.advance * f.spec.Size * scale
			cells[offset] = cell{metric{advance, advance}, true, breakBefore}
			return true
		})
		return
	}
	for i, r := range text {
		m := f.metric(r)
		cells[i] = cell{metric: metric{m.advance * scale, m.extent * scale}, letter: true}
	}
}

// fits is the only test of the room, so it can note between which rooms every answer stays the same.
func (w *wrapper) fits(width float32) bool {
	d := w.detail
	if width <= w.Room {
		if width > d.leastRoom {
			d.leastRoom = width
		}
		return true
	}
	if width < d.nextRoom {
		d.nextRoom = width
	}
	return false
}

// fitsLoosely reports whether there is room to spare.
func (w *wrapper) fitsLoosely(width float32) bool { return w.fits(floor(width) + 1) }

func (w *wrapper) full() bool { return len(w.detail.lines) >= w.MaxLines }

// A pen adds up the letters of a line.
type pen struct{ advance, width float32 }

func (p pen) after(c *cell) pen {
	if !c.letter {
		return p
	}
	return pen{p.advance + c.advance, p.advance + c.extent}
}

func (w *wrapper) measure(from, to int) (p pen) {
	cells := w.cells[from:to]
	for i := range cells {
		p = p.after(&cells[i])
	}
	return p
}

func (w *wrapper) width(from, to int) float32 { return w.measure(from, to).width }

func (w *wrapper) breakParagraph() {
	for from, more := 0, true; more && !w.full(); {
		from, more = w.breakLine(from)
	}
}

// breakLine adds the line that starts at from, and returns where the paragraph goes on, if it does.
func (w *wrapper) breakLine(from int) (next int, more bool) {
	cutting := w.Ellipsis && len(w.detail.lines) == w.MaxLines-1
	var p pen
	for word := from; ; {
		var end int
		end, p = w.addWord(word, p)
		switch {
		case cutting && w.needsEllipsis(end, p.width):
			w.addCutLine(from, word, end)
			return 0, false
		case w.fits(p.width):
		case word > from:
			w.addLine(from, word, false)
			return word, true
		default:
			return w.breakWord(from, end), true
		}
		if end == len(w.cells) {
			w.addLine(from, end, false)
			return 0, false
		}
		if word = end; w.paragraph[end] == ' ' {
			p = p.after(&w.cells[end])
			word = w.nextLetter(end)
		}
	}
}

// addWord measures up to the next place where a line may break, or until the line is surely too long.
func (w *wrapper) addWord(start int, p pen) (end int, _ pen) {
	p.width = p.advance // an empty word still needs the whole space before it
	text, cells := w.paragraph, w.cells[:len(w.paragraph)]
	for end = start; end < len(text); end++ {
		c := &cells[end]
		if !c.letter {
			continue
		}
		if text[end] == ' ' || end > start && c.breakBefore {
			break
		}
		if end > start && p.advance > w.Room && !w.fits(p.advance) {
			p.width = p.advance
			break
		}
		p = p.after(c)
	}
	return end, p
}

func (w *wrapper) nextLetter(i int) int {
	for i++; i < len(w.cells) && !w.cells[i].letter; {
		i++
	}
	return i
}

// breakWord fills a line with the first letters of a word that is too long for one. As in Gum, a line always follows,
// even after a last letter that is too wide by itself.
func (w *wrapper) breakWord(from, limit int) (next int) {
	end := w.nextLetter(from)
	for p := w.measure(from, end); end < limit; {
		if p = p.after(&w.cells[end]); !w.fits(p.width) {
			break
		}
		if end = w.nextLetter(end); !w.fitsLoosely(p.width) {
			break
		}
	}
	if i := strings.LastIndex(w.paragraph[from:end], string(zeroWidthSpace)); i > 0 {
		w.addLine(from, from+i, false)
		return w.nextLetter(from + i)
	}
	if end < len(w.cells) && w.paragraph[end] == ' ' {
		end = w.nextLetter(end)
	}
	w.addLine(from, end, false)
	return end
}

// needsEllipsis reports whether the last allowed line must stop at the word that ends at end.
func (w *wrapper) needsEllipsis(end int, width float32) bool {
	isFinal := end == len(w.cells) && !strings.Contains(w.text[w.ends:], " ")
	if isFinal {
		return !w.fits(width)
	}
	return !w.fitsLoosely(width + w.font.width(ellipsis))
}

// addCutLine ends the text with as much of the word [word, end) as leaves room for the dots.
func (w *wrapper) addCutLine(from, word, end int) {
	dots := w.font.width(ellipsis)
	endsInLineBreak := end == len(w.cells) && w.ends > w.start+end // which is then the letter that it loses
	cut, p := word, w.measure(from, word)
	for i := word; i < end; {
		p = p.after(&w.cells[i])
		if i = w.nextLetter(i); (i < end || endsInLineBreak) && w.fits(p.width+dots) {
			cut = i
		}
	}
	if cut == word && word > from && w.paragraph[word-1] == ' ' {
		cut--
	}
	w.addLine(from, cut, true)
}

func (w *wrapper) addLine(from, to int, withEllipsis bool) {
	d, p := w.detail, w.measure(from, to)
	l := line{
		start: int32(w.start + from), end: int32(w.start + to), paragraph: int32(w.start), ellipsis: withEllipsis,
		width: p.width, top: d.height, height: w.font.LineHeight, baseline: w.font.Base,
	}
	if withEllipsis {
		l.width = p.advance + w.font.width(ellipsis)
	}
	if len(d.runs) > 0 {
		end := w.start + to
		if to == len(w.cells) {
			end = w.ends // a line break has a style too, which is all that an empty line has
		}
		w.eachRun(w.start+from, end, func(_ int, r run) bool {
			l.height, l.baseline = max(l.height, r.font.LineHeight*r.scale), max(l.baseline, r.font.Base*r.scale)
			return true
		})
	}
	d.lines = append(d.lines, l)
	d.width, d.height = max(d.width, l.width), d.height+l.height
}
