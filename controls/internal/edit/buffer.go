// Package edit keeps a text that is being edited, with its selection and its history. Offsets count bytes.
package edit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostUndos bounds the history.
const mostUndos = 500

// A Buffer is a text with a selection, which runs from an anchor to the caret. The zero Buffer is empty.
type Buffer struct {
	text          string
	anchor, caret int
	counted       struct{ offset, index int } // where Index last was

	undos, redos []change
	open         Kind // of the last change, while the next may join it
}

// A change replaced one stretch of the text.
type change struct {
	at             int
	removed, added string
	anchor, caret  int // before it
}

// A Kind says which changes are undone together: those of one kind in a row, unless it is Single.
type Kind uint8

// The kinds of change.
const (
	Single Kind = iota
	Typing
	Erasing
)

// Text returns the text.
func (b *Buffer) Text() string { return b.text }

// Caret returns the end of the selection that moves.
func (b *Buffer) Caret() int { return b.caret }

// Anchor returns the end of the selection that stays.
func (b *Buffer) Anchor() int { return b.anchor }

// Selection returns the ends of the selection in order.
func (b *Buffer) Selection() (start, end int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

// Index is the package's Index. It counts on from the offset that it was last given.
func (b *Buffer) Index(offset int) int {
	c := &b.counted
	if offset < c.offset {
		c.index -= utf8.RuneCountInString(b.text[offset:c.offset])
	} else {
		c.index += utf8.RuneCountInString(b.text[c.offset:offset])
	}
	c.offset = offset
	return c.index
}

// Select sets the selection. An offset inside a grapheme counts as its start.
func (b *Buffer) Select(anchor, caret int) {
	b.anchor, b.caret, b.open = Snap(b.text, anchor), Snap(b.text, caret), Single
}

// Reset replaces the text, which must be valid UTF-8, and forgets the history. The selection stays as many characters in as it was.
func (b *Buffer) Reset(text string) {
	anchor, caret := Offset(text, Index(b.text, b.anchor)), Offset(text, Index(b.text, b.caret))
	*b = Buffer{text: text}
	b.Select(anchor, caret)
}

// Replace puts a text in place of that between two offsets, and the caret after it.
func (b *Buffer) Replace(start, end int, text string, kind Kind) {
	if start == end && text == "" {
		return
	}
	// Cloned, or each change would keep a whole text alive.
	c := change{start, strings.Clone(b.text[start:end]), strings.Clone(text), b.anchor, b.caret}
	if kind == Single || kind != b.open || !b.undos[len(b.undos)-1].join(c) {
		b.undos = append(slices.Delete(b.undos, 0, max(len(b.undos)+1-mostUndos, 0)), c)
	}
	b.redos = nil
	b.apply(c)
	b.open = kind
}

// join makes the next change part of this one, if it goes on where this one ended and starts no new word.
func (c *change) join(next change) bool {
	last, _ := utf8.DecodeLastRuneInString(c.added)
	first, _ := utf8.DecodeRuneInString(next.added)
	switch {
	case next.removed == "" && next.at == c.at+len(c.added) && (!unicode.IsSpace(last) || unicode.IsSpace(first)):
		c.added += next.added
	case c.added != "" || next.added != "":
		return false
	case next.at == c.at:
		c.removed += next.removed
	case next.at+len(next.removed) == c.at:
		c.at, c.removed = next.at, next.removed+c.removed
	default:
		return false
	}
	return true
}

func (b *Buffer) apply(c change) {
	b.Index(c.at)
	b.text = b.text[:c.at] + c.added + b.text[c.at+len(c.removed):]
	caret := c.at + len(c.added)
	if Snap(b.text, caret) != caret { // what follows has joined on, as an accent does
		caret = NextGrapheme(b.text, caret)
	}
	b.anchor, b.caret, b.open = caret, caret, Single
}

// Undo takes back the last change, if there is one.
func (b *Buffer) Undo() {
	if c, ok := transfer(&b.undos, &b.redos); ok {
		b.apply(change{at: c.at, removed: c.added, added: c.removed})
		b.Select(c.anchor, c.caret)
	}
}

// Redo makes the change that was last undone, if no other has been made since.
func (b *Buffer) Redo() {
	if c, ok := transfer(&b.redos, &b.undos); ok {
		b.apply(c)
	}
}

func transfer(from, to *[]change) (c change, ok bool) {
	last := len(*from) - 1
	if last < 0 {
		return c, false
	}
	c = (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, c)
	return c, true
}

// Forget drops the history.
func (b *Buffer) Forget() { b.undos, b.redos, b.open = nil, nil, Single }
