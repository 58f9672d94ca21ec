package controls

import "github.com/chicle-ui/chicle"

// look returns the name that Gum gives to the control's visual state.
func (c *Base) look() string {
	hovered := c.listening && c.node.Hovered()
	switch {
	case !c.node.InputEnabled():
		return "Disabled"
	case c.keyPushed, c.pushed && (hovered || c.focused):
		return "Pushed"
	case c.focused && hovered:
		return "HighlightedFocused"
	case c.focused:
		return "Focused"
	case hovered:
		return "Highlighted"
	}
	return "Enabled"
}

// quietLook is look for a control that shows nothing of the pointer.
func (c *Base) quietLook() string {
	switch {
	case !c.node.InputEnabled():
		return "Disabled"
	case c.focused:
		return "Focused"
	}
	return "Enabled"
}

// A tick is how a control that can be checked is checked.
type tick uint8

const (
	noTick tick = iota // it cannot be
	tickOn
	tickOff
	tickIndeterminate
)

// in returns the name of a look with the tick. The names are written out, since joining them would allocate.
func (t tick) in(look string) string {
	switch look {
	case "Enabled":
		return [...]string{look, "EnabledOn", "EnabledOff", "EnabledIndeterminate"}[t]
	case "Disabled":
		return [...]string{look, "DisabledOn", "DisabledOff", "DisabledIndeterminate"}[t]
	case "Highlighted":
		return [...]string{look, "HighlightedOn", "HighlightedOff", "HighlightedIndeterminate"}[t]
	case "Pushed":
		return [...]string{look, "PushedOn", "PushedOff", "PushedIndeterminate"}[t]
	case "Focused", "Selected":
		return [...]string{look, "FocusedOn", "FocusedOff", "FocusedIndeterminate"}[t]
	case "HighlightedFocused":
		return [...]string{look, "HighlightedFocusedOn", "HighlightedFocusedOff", "HighlightedFocusedIndeterminate"}[t]
	}
	return look
}

// showState applies a look through a variable such as "ButtonCategoryState". If the component lacks that state it
// applies the nearest one.
func (c *Base) showState(variable, look string) { c.showTicked(variable, look, noTick) }

// showTicked reports whether the component has any state with that tick.
func (c *Base) showTicked(variable, look string, t tick) bool {
	if !c.node.Property(variable).Exists() {
		return false
	}
	for ; look != ""; look = c.plainerLook(look) {
		state := chicle.ValueOf(t.in(look))
		if c.node.Derive(variable, state); c.node.Property(variable) == state {
			return true
		}
	}
	return false
}

func (c *Base) plainerLook(look string) string {
	if look == "Pushed" && c.focused {
		return "HighlightedFocused"
	}
	switch look {
	case "HighlightedFocused":
		return "Focused"
	case "Focused", "SelectedHighlighted": // older text boxes say Selected for Focused
		return "Selected"
	case "Selected", "Pushed":
		return "Highlighted"
	case "Enabled":
		return ""
	}
	return "Enabled"
}
