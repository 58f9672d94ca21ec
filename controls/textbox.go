package controls

import "github.com/chicle-ui/chicle"

// TextWrapping says whether a text box breaks long lines.
type TextWrapping string

// The values of the property TextWrapping.
const (
	NoWrap TextWrapping = "NoWrap"
	Wrap   TextWrapping = "Wrap"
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
func (b *TextBox) SetText(text string) { b.set("Text", chicle.StringValue(text)) }

// OnChange calls f with each new text, whether the player or the game changed it.
func (b *TextBox) OnChange(f func(text string)) (stop func()) { return b.changes.Add(f) }

// SetMultiline sets the properties TextWrapping and AcceptsReturn, so that lines wrap and Enter starts a new one.
func (b *TextBox) SetMultiline(multiline bool) {
	wrapping := NoWrap
	if multiline {
		wrapping = Wrap
	}
	b.node.UI().Batch(func() {
		b.set("TextWrapping", chicle.ValueOf(wrapping))
		b.set("AcceptsReturn", chicle.ValueOf(multiline))
	})
}

// Undo takes back the player's last edit.
func (b *TextBox) Undo() { b.editWith(b.buffer.Undo) }

// Redo makes the edit that was last undone.
func (b *TextBox) Redo() { b.editWith(b.buffer.Redo) }
