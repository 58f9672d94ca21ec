package controls

import (
	"slices"

	"github.com/chicle-ui/chicle"
)

// A ListBoxItem drives a component with ListBoxItemBehavior: a row of a list box. Its properties IsSelected and
// IsHighlighted let the component's rows follow the selection and the pointer.
type ListBoxItem struct {
	Base
	selected, underCursor bool
}

// ListBoxItemOf returns a node's list box item.
func ListBoxItemOf(n *chicle.Node) *ListBoxItem { return chicle.ControlOf(n, create[ListBoxItem]) }

func listBoxItemType() chicle.ControlType {
	return controlType("ListBoxItemBehavior", create[ListBoxItem], property("IsSelected", false), property("IsHighlighted", false))
}

// isListBoxItem goes by the behavior as well, since a list may be bound before the items that a screen puts in it.
func isListBoxItem(n *chicle.Node) bool {
	_, is := n.Control().(*ListBoxItem)
	return is || n.Control() == nil && slices.Contains(n.Behaviors(), "ListBoxItemBehavior")
}

// Selected reports whether the row's item is selected.
func (r *ListBoxItem) Selected() bool { return r.selected }

func (r *ListBoxItem) attach() { r.takeInput(chicle.FocusNever) }

// listen is for a row that is in no list, such as one in a stack. A list handles the pointer for its own.
func (r *ListBoxItem) listen() {
	r.onChoice(func(e *chicle.PointerEvent) {
		if l, _ := r.list(); l == nil && r.owns(e) {
			r.set("IsSelected", true)
		}
	})
}

// list returns the list box that the row is in, with the row's index.
func (r *ListBoxItem) list() (*ListBox, int) {
	for n := r.node.Parent(); n != nil; n = n.Parent() {
		if l, ok := n.Control().(*ListBox); ok {
			return l, l.IndexOf(r.node)
		}
	}
	return nil, -1
}

func (r *ListBoxItem) update() {
	selected := r.flag("IsSelected")
	if selected == r.selected && !r.rebinding {
		return
	}
	switch l, index := r.list(); {
	case index < 0:
		r.mark(selected, false)
	case r.rebinding:
		l.markRow(r.node, index)
	case l.mode() != SelectSingle || !selected:
		l.flip(index)
	default:
		l.selectAlone(index)
	}
}

func (r *ListBoxItem) mark(selected, underCursor bool) {
	if selected != r.selected || underCursor != r.underCursor || selected != r.flag("IsSelected") {
		r.selected, r.underCursor = selected, underCursor
		r.node.Derive("IsSelected", selected)
	}
	r.restyle()
}

func (r *ListBoxItem) restyle() {
	r.showRowState("ListBoxItemCategoryState", r.selected, r.underCursor)
}

// showRowState shows the state of a row in a list or a menu, and keeps its property IsHighlighted.
func (c *Base) showRowState(variable string, selected, focused bool) {
	enabled := c.node.InputEnabled()
	highlighted := enabled && c.listening && c.node.Hovered()
	if highlighted != c.flag("IsHighlighted") {
		c.node.Derive("IsHighlighted", highlighted)
	}
	look := "Enabled"
	switch {
	case !enabled:
		look = "Disabled"
	case focused:
		look = "Focused"
	case selected && highlighted:
		look = "SelectedHighlighted"
	case selected:
		look = "Selected"
	case highlighted:
		look = "Highlighted"
	}
	if look == "Focused" { // Gum's designs have it add to the state before it
		under := "Enabled"
		if selected {
			under = "Selected"
		}
		c.showState(variable, under)
	}
	c.showState(variable, look)
}
