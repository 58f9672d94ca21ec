package chicle

// A TextEvent brings text to the node with the focus. It does not bubble.
type TextEvent struct {
	// Text takes the place of any that was being composed.
	Text string
	// Composing is true while an input method is still working on Text: show it, but do not keep it.
	Composing bool
	// Caret is a byte offset in Text, while it is being composed.
	Caret int
	// EraseBefore and EraseAfter are the bytes around the caret that Text replaces, as when a word is corrected.
	EraseBefore, EraseAfter int
}

// Type enters text at the focus.
func (in *Input) Type(text string) { in.SendText(TextEvent{Text: text}) }

// SendText is the form of [Input.Type] for an input method.
func (in *Input) SendText(e TextEvent) {
	e.Caret = min(max(e.Caret, 0), len(e.Text))
	e.EraseBefore, e.EraseAfter = max(e.EraseBefore, 0), max(e.EraseAfter, 0)
	in.send(rawEvent{kind: rawText, text: e})
}

// A TextEntry is what an input method needs to know of the text being edited.
type TextEntry struct {
	// Caret is where the caret is on the canvas, for the list of candidates.
	Caret Box
	// Before and After are some of the text on each side of the caret. They are empty for a secret.
	Before, After string
	// Composing is true while the node shows a composition. If it drops one, the input method starts afresh.
	Composing bool
	// Secret is true for a password, which no input method should see or learn.
	Secret bool
}

// OnText calls f with the text that is typed while the node has the focus, until stop is called.
func (n *Node) OnText(f func(TextEvent)) (stop func()) { return n.keyboard().texts.Add(f) }

// SetTextEntry marks the node as one that edits text. While it has the focus, the UI takes the keyboard, and an
// input method or on-screen keyboard is open and follows what describe returns. nil takes that back.
func (n *Node) SetTextEntry(describe func() TextEntry) { n.keyboard().textEntry = describe }

// TextEntry describes the text being edited, and returns false if the node with the focus edits none.
func (in *Input) TextEntry() (entry TextEntry, ok bool) {
	if describe := (*UI)(in).textEntry(); describe != nil {
		return describe(), true
	}
	return TextEntry{}, false
}

func (ui *UI) focusedHandlers() *keyboardHandlers {
	if n := ui.Focused(); n != nil {
		return n.extrasIfAny().handlers.keyboard
	}
	return nil
}

func (ui *UI) textEntry() func() TextEntry {
	if h := ui.focusedHandlers(); h != nil {
		return h.textEntry
	}
	return nil
}

func (ui *UI) enterText(e TextEvent) {
	if h := ui.focusedHandlers(); h != nil && !h.texts.Empty() {
		ui.input.keys.took = true
		h.texts.Call(e)
	}
}

// A Clipboard holds the text that was last cut or copied.
type Clipboard interface {
	Text() string
	SetText(string)
}

type memoryClipboard struct{ text string }

func (c *memoryClipboard) Text() string        { return c.text }
func (c *memoryClipboard) SetText(text string) { c.text = text }

// Clipboard returns the clipboard that text boxes use. Unless one was set, it is the UI's own, in memory.
func (in *Input) Clipboard() Clipboard {
	if in.input.clipboard == nil {
		in.input.clipboard = &memoryClipboard{}
	}
	return in.input.clipboard
}

// SetClipboard sets the clipboard that text boxes use.
func (in *Input) SetClipboard(clipboard Clipboard) { in.input.clipboard = clipboard }
