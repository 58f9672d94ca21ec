package ebitengine

import (
	"fmt"
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/chicle-ui/chicle"
)

// A typist brings text to the UI, through the system's input method while the focus is on a node that edits text.
type typist struct {
	view     *View
	ui       *chicle.UI
	composer textinput.Composer
	failed   bool // the system has no input method to give
	starting bool // what a session brings now was typed before its node had the focus
	chars    []rune

	// What the composer's session was started for.
	node  *chicle.Node
	entry chicle.TextEntry

	composition chicle.TextEvent
}

func (t *typist) init(view *View) {
	t.view, t.ui = view, view.ui
	t.composer = textinput.Composer{
		OnNewSession: t.newSession, OnComposition: t.compose, OnCommit: t.commit, OnEndByUser: t.ui.ClearFocus,
	}
}

// wanted describes the text that the input method should work on, if any.
func (t *typist) wanted() (chicle.TextEntry, bool) {
	entry, ok := t.ui.Input().TextEntry()
	// Where the keyboard may be on the screen, only a session brings it up.
	onScreen := runtime.GOOS == "android" || runtime.GOOS == "ios" || runtime.GOOS == "js"
	return entry, ok && !t.failed && (!entry.Secret || onScreen)
}

// update reports whether the input method is using this tick's keys. A press of the pointer keeps what is composed.
func (t *typist) update(pressed bool) (composed bool) {
	if t.endIfStale(); t.node == nil {
		if t.chars = ebiten.AppendInputChars(t.chars[:0]); len(t.chars) > 0 {
			t.ui.Input().Type(string(t.chars))
		}
		return false
	}
	wasComposing := t.composition.Text != ""
	handled := t.pump()
	if pressed && t.composition.Text != "" {
		t.composer.Confirm()
	}
	// Each plain letter counts as handled too, which must not cost an Enter that falls in the same tick.
	return handled && wasComposing || t.composition.Text != ""
}

func (t *typist) pump() (handled bool) {
	handled, err := t.composer.Update()
	if t.failed = err != nil; t.failed {
		t.ui.Report(fmt.Errorf("the system's input method failed, so text is typed without it: %w", err))
	}
	return handled
}

// follow starts a session for the text as this tick has left it. One that waited for the next tick would throw away
// what had been typed by then.
func (t *typist) follow() {
	if t.endIfStale(); t.node == nil && !t.failed {
		t.starting = true
		t.pump()
		t.starting = false
	}
}

// endIfStale ends the session once the focus, the text or the caret is no longer what it was started for.
func (t *typist) endIfStale() {
	if t.node == nil {
		return
	}
	if entry, ok := t.wanted(); !ok || t.node != t.ui.Focused() || entry != t.entry && (t.composition.Text == "" || !entry.Composing) {
		t.end()
	}
}

func (t *typist) end() {
	t.node, t.composition = nil, chicle.TextEvent{}
	t.composer.Cancel()
}

func (t *typist) newSession() *textinput.SessionOptions {
	entry, ok := t.wanted()
	if !ok {
		t.node = nil
		return nil
	}
	t.node, t.entry = t.ui.Focused(), entry
	viewport := t.ui.Viewport()
	x, y := viewport.ToFrame(entry.Caret.X, entry.Caret.Y)
	return &textinput.SessionOptions{
		CaretBounds:     image.Rect(int(x), int(y), int(x)+1, int(y+entry.Caret.Height*viewport.Zoom)).Add(t.view.corner),
		TextBeforeCaret: entry.Before,
		TextAfterCaret:  entry.After,
	}
}

func (t *typist) compose(c *textinput.Composition) {
	if t.starting || c.Text() == "" && t.composition.Text == "" {
		return
	}
	_, caret := c.SelectionRangeInBytes()
	if e := (chicle.TextEvent{Text: c.Text(), Composing: true, Caret: caret}); e != t.composition {
		t.composition = e
		t.ui.Input().SendText(e)
	}
}

func (t *typist) commit(c *textinput.Commit) {
	if t.starting {
		return
	}
	before, after := c.SurroundingText()
	t.composition = chicle.TextEvent{}
	t.ui.Input().SendText(replacement(t.entry, before, c.Text(), after))
	t.ui.Update(0) // the next session starts at once, and must see the text as it now is
}

// replacement returns the edit that turns an entry's text into before, text and after. The part that is replaced
// need not touch the caret, so what lies between is typed again.
func replacement(entry chicle.TextEntry, before, text, after string) chicle.TextEvent {
	keptBefore, keptAfter := min(len(before), len(entry.Before)), min(len(after), len(entry.After))
	return chicle.TextEvent{
		Text:        before[keptBefore:] + text + after[:len(after)-keptAfter],
		EraseBefore: len(entry.Before) - keptBefore,
		EraseAfter:  len(entry.After) - keptAfter,
	}
}
