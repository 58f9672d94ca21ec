package controls

import "github.com/chicle-ui/chicle"

// A RadioButton drives a component with RadioButtonBehavior. Of those with one parent and one GroupName, only one
// is checked.
type RadioButton struct{ checkable }

// RadioButtonOf returns a node's radio button.
func RadioButtonOf(n *chicle.Node) *RadioButton { return chicle.ControlOf(n, create[RadioButton]) }

func radioButtonType() chicle.ControlType {
	return checkableType("RadioButtonBehavior", create[RadioButton], property("GroupName", ""))
}

// SetGroupName sets the property GroupName, which divides the radio buttons of one parent.
func (b *RadioButton) SetGroupName(name string) { b.set("GroupName", name) }

func (b *RadioButton) toggle() {
	b.SetChecked(true)
	b.uncheckRivals()
}

func (b *RadioButton) restyle() { b.showChecked("RadioButtonCategoryState") }

func (b *RadioButton) update() {
	switch {
	case !b.Checked() || b.checked.Bool():
	case !b.rebinding:
		b.uncheckRivals()
	case len(b.rivals()) > 0: // a file's choice gives way to the one that stands
		b.correct("IsChecked", false)
	}
	b.checkable.update()
}

func (b *RadioButton) uncheckRivals() {
	for _, rival := range b.rivals() {
		if b.Checked() {
			rival.SetChecked(false)
		}
	}
}

// rivals returns the other checked buttons of the group.
func (b *RadioButton) rivals() (rivals []*RadioButton) {
	parent := b.node.Parent()
	for i := 0; parent != nil && i < parent.ChildCount(); i++ {
		other, ok := parent.Child(i).Control().(*RadioButton)
		if ok && other != b && other.checked.Bool() && other.Checked() && other.text("GroupName") == b.text("GroupName") {
			rivals = append(rivals, other)
		}
	}
	return rivals
}
