package edit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// reach is how many bytes on each side of an offset are segmented at most, so that a long text costs no more
// than a short one.
const reach = 512

// Index returns how many characters (code points) lie before an offset.
func Index(text string, offset int) int { return utf8.RuneCountInString(text[:offset]) }

// Offset is the inverse of Index. An index outside the text gives the nearer end.
func Offset(text string, index int) int {
	for offset := range text {
		if index <= 0 {
			return offset
		}
		index--
	}
	return len(text)
}

// RuneStart returns the start of the character that an offset lies in, or the nearer end of the text.
func RuneStart(text string, offset int) int {
	offset = min(max(offset, 0), len(text))
	for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}

// A stretch is the segmented text around an offset.
type stretch struct {
	segmenter.Segmenter
	text  string
	start int
}

// around segments from the space before an offset to the one after it, since words and graphemes start afresh there.
func around(text string, offset int) *stretch {
	const spaces = " \n"
	start, end := RuneStart(text, offset-reach), min(offset+reach, len(text))
	if i := strings.LastIndexAny(text[start:offset], spaces); i > 0 {
		if start += i; text[start-1] == '\r' {
			start--
		}
	}
	if i := strings.IndexAny(text[offset+1:end], spaces); i >= 0 {
		end = offset + i + 2
	}
	s := &stretch{text: text[start:end], start: start}
	s.Init([]rune(s.text))
	return s
}

// grapheme returns the ends of the grapheme that holds the byte at an offset.
func grapheme(text string, offset int) (start, end int) {
	s := around(text, offset)
	end = s.start
	for each := s.GraphemeIterator(); end <= offset && each.Next(); {
		start = end
		end += Offset(s.text[start-s.start:], len(each.Grapheme().Text))
	}
	return start, end
}

// Snap returns the start of the grapheme that an offset lies in, or the nearer end of the text.
func Snap(text string, offset int) int {
	if offset <= 0 || offset >= len(text) {
		return min(max(offset, 0), len(text))
	}
	if before, after := text[offset-1], text[offset]; max(before, after) < utf8.RuneSelf && before != '\r' {
		return offset
	}
	start, _ := grapheme(text, offset)
	return start
}

// PreviousGrapheme returns the last boundary between graphemes before an offset, or 0.
func PreviousGrapheme(text string, offset int) int { return Snap(text, offset-1) }

// NextGrapheme returns the first boundary between graphemes after an offset, or the end.
func NextGrapheme(text string, offset int) int {
	if offset >= len(text) {
		return len(text)
	}
	_, end := grapheme(text, offset)
	return end
}

func notSpace(r rune) bool { return !unicode.IsSpace(r) }

// PreviousWord returns the last offset before this one where a word starts after a space, or 0.
func PreviousWord(text string, offset int) int {
	return Snap(text, len(strings.TrimRightFunc(strings.TrimRightFunc(text[:offset], unicode.IsSpace), notSpace)))
}

// NextWord returns the first offset after this one where a word starts after a space, or the end.
func NextWord(text string, offset int) int {
	rest := strings.TrimLeftFunc(strings.TrimLeftFunc(text[offset:], notSpace), unicode.IsSpace)
	return max(Snap(text, len(text)-len(rest)), NextGrapheme(text, offset))
}

// WordAt returns the ends of the word that an offset touches, or else of the grapheme there.
func WordAt(text string, offset int) (start, end int) {
	if text == "" {
		return 0, 0
	}
	inside := min(offset, len(text)-1)
	s := around(text, max(offset-1, 0))
	for words := s.WordIterator(); words.Next(); {
		word := words.Word()
		start, end = s.start+Offset(s.text, word.Offset), s.start+Offset(s.text, word.Offset+len(word.Text))
		if start <= offset && offset <= end {
			return start, end
		}
	}
	return grapheme(text, inside)
}

// ParagraphAt returns the ends of the text between the line breaks around an offset.
func ParagraphAt(text string, offset int) (start, end int) {
	rest, _, _ := strings.Cut(text[offset:], "\n")
	return strings.LastIndexByte(text[:offset], '\n') + 1, offset + len(rest)
}

// Truncate returns the whole graphemes that fit in a number of characters.
func Truncate(text string, characters int) string { return text[:Snap(text, Offset(text, characters))] }

// Clean returns typed or pasted text as a box keeps it: valid, with "\n" between lines, and with no other control
// characters than tabs. For a box of one line, the lines are joined by spaces.
func Clean(text string, manyLines bool) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\r\n", "\n")
	if !manyLines {
		text = strings.Trim(text, "\r\n")
	}
	return strings.Map(func(r rune) rune {
		switch isBreak := r == '\n' || r == '\r'; {
		case isBreak && manyLines:
			return '\n'
		case isBreak:
			return ' '
		case unicode.IsControl(r) && r != '\t':
			return -1
		}
		return r
	}, text)
}
