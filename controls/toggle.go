package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// checkable is what toggle buttons, check boxes and radio buttons share.
type checkable struct {
	clickable
	checked chicle.Value // true, false or null
	changes event.List[bool]
}

func checkableType[C kind](behavior string, create func(*chicle.Node) C, own chicle.Property) chicle.ControlType {
	return controlType(behavior, create, property("Text", ""), nullable("IsChecked", false), own)
}

// Checked reports whether the property IsChecked is true.
func (b *checkable) Checked() bool { return b.flag("IsChecked") }

// SetChecked sets the property IsChecked.
func (b *checkable) SetChecked(checked bool) { b.set("IsChecked", checked) }

// OnChange calls f when IsChecked has changed, by whatever means.
func (b *checkable) OnChange(f func(checked bool)) (stop func()) { return b.changes.Add(f) }

func (b *checkable) update() {
	b.clickable.update()
	before, now := b.checked, b.node.Property("IsChecked")
	if b.checked = now; now == before || !before.Exists() {
		return
	}
	b.self.restyle()
	b.changes.Call(now.Bool())
}

func (b *checkable) showChecked(variable string) {
	switch look := b.look(); {
	case b.checked.Bool():
		b.showTicked(variable, look, tickOn)
	case !b.checked.IsNull() || !b.showTicked(variable, look, tickIndeterminate):
		b.showTicked(variable, look, tickOff)
	}
}

// threeState is a checkable that can be neither on nor off.
type threeState struct{ checkable }

// Indeterminate reports whether the property IsChecked is null.
func (b *threeState) Indeterminate() bool { return b.node.Property("IsChecked").IsNull() }

// SetIndeterminate makes the property IsChecked null.
func (b *threeState) SetIndeterminate() { b.set("IsChecked", nil) }

// SetThreeState sets whether clicks go round off, on and indeterminate.
func (b *threeState) SetThreeState(three bool) { b.set("IsThreeState", three) }

func (b *threeState) toggle() {
	switch three := b.flag("IsThreeState"); {
	case three && b.Checked():
		b.SetIndeterminate()
	case three && b.Indeterminate():
		b.SetChecked(false)
	default:
		b.SetChecked(!b.Checked())
	}
}

// A ToggleButton drives a component with ToggleBehavior: a button that each click turns on or off.
type ToggleButton struct{ threeState }

// ToggleButtonOf returns a node's toggle button.
func ToggleButtonOf(n *chicle.Node) *ToggleButton { return chicle.ControlOf(n, create[ToggleButton]) }

func toggleButtonType() chicle.ControlType {
	return checkableType("ToggleBehavior", create[ToggleButton], property("IsThreeState", false))
}

func (b *ToggleButton) restyle() { b.showChecked("ToggleCategoryState") }

// A CheckBox drives a component with CheckBoxBehavior.
type CheckBox struct{ threeState }

// CheckBoxOf returns a node's check box.
func CheckBoxOf(n *chicle.Node) *CheckBox { return chicle.ControlOf(n, create[CheckBox]) }

func checkBoxType() chicle.ControlType {
	return checkableType("CheckBoxBehavior", create[CheckBox], property("IsThreeState", false))
}

func (b *CheckBox) restyle() { b.showChecked("CheckBoxCategoryState") }
