package controls

import "github.com/chicle-ui/chicle"

// A Label drives a component with LabelBehavior, which is a Text or has a TextInstance.
type Label struct {
	Base
	label caption
}

// LabelOf returns a node's label.
func LabelOf(n *chicle.Node) *Label { return chicle.ControlOf(n, create[Label]) }

func labelType() chicle.ControlType {
	return controlType("LabelBehavior", create[Label], property("Text", ""))
}

// Text returns the label's text.
func (l *Label) Text() string { return l.caption() }

// SetText sets the label's text.
func (l *Label) SetText(text string) { l.setCaption("Text", text) }

func (l *Label) update() { l.label.follow(&l.Base, "Text") }
