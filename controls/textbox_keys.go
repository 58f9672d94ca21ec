package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls/internal/edit"
)

// keyDown goes by keys and not by actions, since a game may have bound letters to those. A gamepad's buttons are
// left to move the focus.
func (f *textField) keyDown(e *chicle.KeyEvent) {
	if e.Target != f.node || e.Key.IsPad() {
		return
	}
	if f.composition.Text != "" || f.shortcut(e.Chord) || f.caretKey(e.Chord) || f.editKey(e) {
		e.Stop()
	}
}

// isCommand is true for Ctrl or Command, but not for the Ctrl+Alt that Windows makes of AltGr.
func isCommand(m chicle.Modifiers) bool {
	return m&(chicle.ModCtrl|chicle.ModMeta) != 0 && m&chicle.ModAlt == 0
}

func (f *textField) shortcut(c chicle.Chord) (used bool) {
	is := func(key chicle.Key) bool { return c.Key == key && isCommand(c.Modifiers) }
	shifted := c.Modifiers&chicle.ModShift != 0
	switch {
	case is(chicle.KeyA):
		f.SelectAll()
	case is(chicle.KeyC), is(chicle.KeyInsert):
		f.copySelection()
	case is(chicle.KeyX), c == chicle.Chord{Key: chicle.KeyDelete, Modifiers: chicle.ModShift} && f.hasSelection():
		f.cut()
	case is(chicle.KeyV), c == chicle.Chord{Key: chicle.KeyInsert, Modifiers: chicle.ModShift}:
		f.paste()
	case is(chicle.KeyY), is(chicle.KeyZ) && shifted:
		f.editWith(f.buffer.Redo)
	case is(chicle.KeyZ):
		f.editWith(f.buffer.Undo)
	default:
		return false
	}
	return true
}

func (f *textField) hasSelection() bool { return f.buffer.Anchor() != f.buffer.Caret() }

func (f *textField) caretKey(c chicle.Chord) (used bool) {
	var caret int
	start, end := f.buffer.Selection()
	collapses := start < end && c.Modifiers == 0
	switch {
	case c.Key == chicle.KeyLeft && collapses:
		caret = start
	case c.Key == chicle.KeyRight && collapses:
		caret = end
	case c.Key == chicle.KeyLeft, c.Key == chicle.KeyRight:
		caret = f.step(c.Key == chicle.KeyRight, c.Modifiers)
	case c.Key == chicle.KeyHome && isCommand(c.Modifiers), c.Key == chicle.KeyUp && c.Modifiers&chicle.ModMeta != 0:
		caret = 0
	case c.Key == chicle.KeyEnd && isCommand(c.Modifiers), c.Key == chicle.KeyDown && c.Modifiers&chicle.ModMeta != 0:
		caret = len(f.buffer.Text())
	case c.Key == chicle.KeyHome, c.Key == chicle.KeyEnd:
		caret = f.step(c.Key == chicle.KeyEnd, chicle.ModMeta)
	default:
		return f.lineKey(c)
	}
	f.moveCaret(caret, c.Modifiers)
	return true
}

// step returns the offset a grapheme from the caret: with Ctrl or Alt a word, and with Command the line's end.
func (f *textField) step(forward bool, m chicle.Modifiers) int {
	text, caret := f.buffer.Text(), f.buffer.Caret()
	before, after := edit.PreviousGrapheme, edit.NextGrapheme
	// Steps by word would give away where a password has spaces.
	if byWord := m&(chicle.ModCtrl|chicle.ModAlt) != 0; m&chicle.ModMeta != 0 || byWord && f.secret {
		shown, end := f.view.lineEnds()
		if forward {
			shown = end
		}
		return f.unmasked(shown)
	} else if byWord {
		before, after = edit.PreviousWord, edit.NextWord
	}
	if forward {
		return after(text, caret)
	}
	return before(text, caret)
}

// lineKey keeps the caret's column across shorter lines. In a box of one line, the key goes on to move the focus.
func (f *textField) lineKey(c chicle.Chord) (used bool) {
	var lines int
	switch c.Key {
	case chicle.KeyUp:
		lines = -1
	case chicle.KeyDown:
		lines = 1
	case chicle.KeyPageUp:
		lines = -f.view.linesInView()
	case chicle.KeyPageDown:
		lines = f.view.linesInView()
	}
	if lines == 0 || f.view.label == nil {
		return false
	}
	g := &f.gesture
	if !g.hasColumn {
		g.column = f.view.label.TextLayout().Caret(f.view.caret).X
	}
	f.moveCaret(f.unmasked(f.view.offsetBelow(lines, g.column)), c.Modifiers)
	g.hasColumn = true
	return f.view.manyLines || c.Modifiers != 0
}

func (f *textField) moveCaret(caret int, m chicle.Modifiers) {
	anchor := caret
	if m&chicle.ModShift != 0 {
		anchor = f.buffer.Anchor()
	}
	f.selectBytes(anchor, caret)
}

func (f *textField) editKey(e *chicle.KeyEvent) (used bool) {
	switch key := e.Key; {
	case key == chicle.KeyBackspace, key == chicle.KeyDelete:
		f.erase(f.step(key == chicle.KeyDelete, e.Modifiers))
	case key == chicle.KeyEnter && f.accepts && f.flag("AcceptsReturn") && !isCommand(e.Modifiers):
		f.Insert("\n")
	case key == chicle.KeyEnter && !f.submits.Empty():
		if !e.Repeat {
			f.submits.Call(struct{}{})
		}
	case key == chicle.KeyTab && f.accepts && f.flag("AcceptsTab") && e.Modifiers == 0:
		f.Insert("\t")
	default:
		return f.accepts && writesText(key) && !isCommand(e.Modifiers) // its text comes by itself
	}
	return true
}

func writesText(k chicle.Key) bool {
	return k == chicle.KeySpace || k >= chicle.KeyMinus && k <= chicle.KeyBracketRight || k >= chicle.KeyA && k <= chicle.Key9
}
