package controls

import "github.com/chicle-ui/chicle"

// The values of the property TextWrapping.
const (
	noWrap = "NoWrap"
	wrap   = "Wrap"
)

// A TextBox drives a component with TextBoxBehavior. Its text is shown as it is, never as markup or a string ID.
// Indexes and lengths count code points.
type TextBox struct{ textField }

// TextBoxOf returns a node's text box.
func TextBoxOf(n *chicle.Node) *TextBox { return chicle.ControlOf(n, create[TextBox]) }

func textBoxType() chicle.ControlType {
	return textFieldType("TextBoxBehavior", create[TextBox], property("Text", ""))
}

// Text returns the text, without what an input method is still composing.
func (b *TextBox) Text() string { return b.current().Text() }

// SetText replaces the text, and forgets what could be undone.
func (b *TextBox) SetText(text string) { b.set("Text", text) }

// OnChange calls f with each new text, whether the player or the game changed it.
func (b *TextBox) OnChange(f func(text string)) (stop func()) { return b.changes.Add(f) }

// SetMultiline sets the properties TextWrapping and AcceptsReturn, so that lines wrap and Enter starts a new one.
func (b *TextBox) SetMultiline(multiline bool) {
	wrapping := noWrap
	if multiline {
		wrapping = wrap
	}
	b.node.UI().Batch(func() {
		b.set("TextWrapping", wrapping)
		b.set("AcceptsReturn", multiline)
	})
}

// Undo takes back the player's last edit.
func (b *TextBox) Undo() { b.editWith(b.buffer.Undo) }

// Redo makes the edit that was last undone.
func (b *TextBox) Redo() { b.editWith(b.buffer.Redo) }
