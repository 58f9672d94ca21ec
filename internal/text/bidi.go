package text

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// A paragraph with no letter in this many bytes runs from left to right.
const directionReach = 1024

func classOf(r rune) classes.Class {
	properties, _ := classes.LookupRune(r)
	return properties.Class()
}

func isRightToLeft(r rune) bool {
	const firstHebrew = 0x590
	return r >= firstHebrew && (classOf(r) == classes.R || classOf(r) == classes.AL)
}

// startsRightToLeft gives a paragraph the direction of its first letter.
func startsRightToLeft(paragraph string) bool {
	for _, r := range paragraph[:min(len(paragraph), directionReach)] {
		if isRightToLeft(r) {
			return true
		}
		if r == '\n' || classOf(r) == classes.L {
			break
		}
	}
	return false
}

func (b *Block) hasRightToLeft(l line) bool {
	return startsRightToLeft(b.text[l.paragraph:]) || strings.ContainsFunc(b.text[l.start:l.end], isRightToLeft)
}

// A reorderer puts the letters of a line of mixed directions in the order in which they are seen. It is all scratch.
type reorderer struct {
	paragraph bidi.Paragraph
	runes     []rune
	offsets   []int
	placed    []letter
	levels    []bidi.Level // of each placed letter
}

// letters returns the line's letters from left to right. They are valid until the next call.
func (o *reorderer) letters(b *Block, l line) []letter {
	o.runes, o.offsets, o.placed, o.levels = o.runes[:0], o.offsets[:0], o.placed[:0], o.levels[:0]
	for offset, r := range b.text[l.start:l.end] {
		o.runes, o.offsets = append(o.runes, printable(r)), append(o.offsets, int(l.start)+offset)
	}
	o.offsets = append(o.offsets, int(l.end))

	direction, base := bidi.LeftToRight, bidi.Level(0)
	if startsRightToLeft(b.text[l.paragraph:]) {
		direction, base = bidi.RightToLeft, 1
	}
	var x float32
	var level bidi.Level
	collect := func(one letter) bool {
		o.placed, o.levels = append(o.placed, one), append(o.levels, level)
		return true
	}
	runs := o.paragraph.Segment(o.runes, direction)
	for i := range runs.NumRuns() {
		r := runs.Run(i)
		end := r.End
		if base == 0 && r.Level == 2 { // the library joins a number in right-to-left text to the Latin after it
			end = r.Start + numberLength(o.runes[r.Start:r.End])
		}
		level = r.Level
		b.eachLetterInOrder(o.offsets[r.Start], o.offsets[end], !r.IsLeftToRight(), &x, collect)
		level = base
		b.eachLetterInOrder(o.offsets[end], o.offsets[r.End], false, &x, collect)
	}
	if l.ellipsis {
		level = base
		b.eachDot(l, &x, collect)
	}
	o.reverseByLevel()
	x = 0
	for i := range o.placed {
		o.placed[i].x = x
		x += o.placed[i].advance
	}
	return o.placed
}

// numberLength returns the length of the number, with its signs, that text starts with.
func numberLength(text []rune) (length int) {
	for i, r := range text {
		switch classOf(r) {
		case classes.EN, classes.AN, classes.ET, classes.NSM:
			length = i + 1
		case classes.ES, classes.CS:
		default:
			return length
		}
	}
	return length
}

// reverseByLevel is the last step of Unicode's bidirectional algorithm: from the highest level down to 1, each
// stretch at or above that level is reversed.
func (o *reorderer) reverseByLevel() {
	if len(o.levels) == 0 {
		return
	}
	for level := slices.Max(o.levels); level > 0; level-- {
		for start := 0; start < len(o.levels); start++ {
			end := start
			for end < len(o.levels) && o.levels[end] >= level {
				end++
			}
			slices.Reverse(o.placed[start:end])
			slices.Reverse(o.levels[start:end])
			start = end
		}
	}
}
