package controls

import "github.com/chicle-ui/chicle"

// A caption is the text of a control's TextInstance. Components mostly expose it under the property's name; for one
// that does not, a property that is not empty is copied there.
type caption struct{ copied string }

func (t *caption) follow(c *Base, name string) {
	text := c.text(name)
	if part := c.part("TextInstance"); part != nil && (text != t.copied || c.rebinding && text != "") {
		t.copied = text
		part.Adjust("Text", text)
	}
}

// textOf returns the node that shows a component's text: its TextInstance, or else the node itself.
func textOf(n *chicle.Node) *chicle.Node {
	if part, ok := n.Lookup("TextInstance"); ok {
		return part
	}
	return n
}

func (c *Base) caption() string { return textOf(c.node).Text() }

func (c *Base) setCaption(name, text string) {
	c.set(name, text)
	if part := c.part("TextInstance"); part != nil && c.live && part.Text() != text {
		part.SetText(text)
	}
}

// showItem puts an item's label on a text as it is: it is the game's data, so neither a string ID nor markup.
func showItem(text *chicle.Node, label string, plain bool) {
	text.Derive("IsPlainText", plain)
	text.Derive("Text", label)
}
