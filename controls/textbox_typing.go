package controls

import (
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls/internal/edit"
)

// textContext is how many bytes on each side of the caret an input method is told of, at most.
const textContext = 100

// editWith makes a change for the player, unless the box is read-only.
func (f *textField) editWith(change func()) {
	if f.current(); !f.accepts {
		return
	}
	f.composition, f.gesture.hasColumn = chicle.TextEvent{}, false
	if change(); f.secret {
		f.buffer.Forget()
	}
	f.publish()
}

func (f *textField) selectBytes(anchor, caret int) {
	f.gesture.hasColumn = false
	f.buffer.Select(anchor, caret)
	f.publish()
}

func (f *textField) typed(e chicle.TextEvent) {
	if !e.Composing {
		f.enter(e, edit.Typing)
		return
	}
	f.editWith(func() {
		f.composition.Text = edit.Clean(e.Text, false)
		f.composition.Caret = edit.Snap(f.composition.Text, e.Caret)
	})
}

// keepComposition enters what was being composed, as the player has seen it in the box.
func (f *textField) keepComposition() {
	if f.composition.Text != "" {
		f.enter(f.composition, edit.Typing)
	}
}

// enter puts as much of a text as is allowed in place of the selection. If none is, the selection stays.
func (f *textField) enter(e chicle.TextEvent, kind edit.Kind) {
	entered := edit.Clean(e.Text, f.flag("AcceptsReturn"))
	if f.filter != nil && f.accepts {
		entered = strings.ToValidUTF8(f.filter(entered), "")
	}
	f.editWith(func() {
		text := f.buffer.Text()
		start, end := f.buffer.Selection()
		start, end = edit.RuneStart(text, start-min(e.EraseBefore, start)), edit.RuneStart(text, end+min(e.EraseAfter, len(text)))
		if limit := f.maxLength(); limit > 0 {
			entered = edit.Truncate(entered, limit-edit.Index(text, len(text))+edit.Index(text[start:], end-start))
		}
		if entered != "" || e.Text == "" && e.EraseBefore+e.EraseAfter > 0 {
			f.buffer.Replace(start, end, entered, kind)
		}
	})
}

// erase takes out the selection, or else the text from the caret to an offset.
func (f *textField) erase(to int) {
	f.editWith(func() {
		if start, end := f.buffer.Selection(); start < end {
			f.buffer.Replace(start, end, "", edit.Single)
		} else {
			f.buffer.Replace(min(start, to), max(start, to), "", edit.Erasing)
		}
	})
}

// copySelection reports whether there was one that may be copied.
func (f *textField) copySelection() bool {
	start, end := f.buffer.Selection()
	if f.secret || start == end {
		return false
	}
	f.node.UI().Input().Clipboard().SetText(f.buffer.Text()[start:end])
	return true
}

func (f *textField) cut() {
	if f.copySelection() {
		f.erase(f.buffer.Caret())
	}
}

func (f *textField) paste() {
	f.enter(chicle.TextEvent{Text: f.node.UI().Input().Clipboard().Text()}, edit.Single)
}

func (f *textField) describe() chicle.TextEntry {
	entry := chicle.TextEntry{Caret: f.view.caretBox(), Composing: f.composition.Text != "", Secret: f.secret}
	if !f.secret {
		text := f.buffer.Text()
		start, end := f.buffer.Selection()
		before, after := text[edit.RuneStart(text, start-textContext):start], text[end:edit.RuneStart(text, end+textContext)]
		entry.Before = before[strings.LastIndexByte(before, '\n')+1:]
		entry.After, _, _ = strings.Cut(after, "\n")
	}
	return entry
}
