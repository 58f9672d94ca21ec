package controls

import "github.com/chicle-ui/chicle"

// look returns the name that Gum gives to the control's visual state.
func (c *base) look() string {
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
func (c *base) quietLook() string {
	switch {
	case !c.node.InputEnabled():
		return "Disabled"
	case c.focused:
		return "Focused"
	}
	return "Enabled"
}

// showState applies the state look+suffix through a variable such as "ButtonCategoryState". If the component lacks
// that state it applies the nearest one, and it reports whether there was any.
func (c *base) showState(variable, look, suffix string) bool {
	if !c.node.Property(variable).Exists() {
		return false
	}
	for ; look != ""; look = plainerLook(look) {
		state := chicle.StringValue(look + suffix)
		if c.node.Derive(variable, state); c.node.Property(variable) == state {
			return true
		}
	}
	return false
}

func plainerLook(look string) string {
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
