package controls

import "github.com/chicle-ui/chicle"

// A ComboBox drives a component with ComboBoxBehavior. Its TextInstance shows the chosen item, and its
// ListBoxInstance drops down over everything else. Give it items with [NewItems].
type ComboBox struct {
	Base
	items  source
	choice choice
	list   *ListBox
	popup  *Popup // while it is open
}

// ComboBoxOf returns a node's combo box.
func ComboBoxOf(n *chicle.Node) *ComboBox { return chicle.ControlOf(n, create[ComboBox]) }

func comboBoxType() chicle.ControlType {
	return needing(controlType("ComboBoxBehavior", create[ComboBox], choiceProperties(property("IsDropDownOpen", false))...),
		"ListBoxInstance", "TextInstance")
}

// Len returns the number of items.
func (c *ComboBox) Len() int {
	switch {
	case c.items != nil:
		return c.items.len()
	case c.list != nil:
		return c.list.Len()
	}
	return 0
}

// IndexOf returns the index of the item whose row is or holds a node, or -1.
func (c *ComboBox) IndexOf(n *chicle.Node) int {
	if c.list == nil {
		return -1
	}
	return c.list.IndexOf(n)
}

// SelectedIndex returns the index of the chosen item, or -1.
func (c *ComboBox) SelectedIndex() int { return c.choice.index() }

// Select chooses an item. -1 chooses none.
func (c *ComboBox) Select(index int) {
	if index < -1 || index >= c.Len() {
		reportNoItem(c, index)
	} else {
		c.choose(index)
	}
}

// OnSelect calls f with the SelectedIndex when it has changed, by whatever means.
func (c *ComboBox) OnSelect(f func(index int)) (stop func()) { return c.choice.changes.Add(f) }

// IsOpen reports whether the list has dropped down.
func (c *ComboBox) IsOpen() bool { return c.popup != nil }

// Open drops the list down, if the combo box is shown.
func (c *ComboBox) Open() { c.set("IsDropDownOpen", true) }

// Close puts the list away.
func (c *ComboBox) Close() {
	if c.popup != nil {
		c.popup.Close()
	}
}

func (c *ComboBox) label(index int) string {
	if c.items != nil {
		return c.items.label(index)
	}
	return c.list.label(index)
}

func (c *ComboBox) setItems(items source, keep bool) {
	index := c.choice.after(items, keep)
	c.items = items
	changed := c.choice.write(c, index)
	if c.list != nil {
		c.list.setItems(items, keep)
	}
	c.show(changed)
}

func (c *ComboBox) choose(index int) { c.show(c.choice.write(c, index)) }

func (c *ComboBox) show(changed bool) {
	index := c.choice.index()
	if text := c.part("TextInstance"); text != nil && c.live {
		showItem(text, c.text("SelectedObject"), c.items != nil)
	}
	if c.list != nil && c.list.choice.index() != index {
		c.list.selectAlone(index)
	}
	if changed {
		c.choice.changes.Call(index)
	}
}

func (c *ComboBox) attach() { c.takeInput(chicle.FocusByKeys | chicle.FocusSkipsInside) }

func (c *ComboBox) bind() {
	var list *ListBox
	if part := c.part("ListBoxInstance"); part != nil {
		list, _ = part.Control().(*ListBox)
		part.Derive("Visible", list != nil && list == c.list && c.popup != nil)
	}
	if list == c.list {
		return
	}
	c.detach()
	if c.list = list; list != nil {
		list.closed = true
		list.watchSizes()
		if list.node.SetFocusMode(chicle.FocusSkipsInside); c.items != nil {
			list.setItems(c.items, false)
		}
		list.combo = c
	}
}

func (c *ComboBox) detach() {
	if c.Close(); c.list != nil {
		c.list.combo, c.list.closed = nil, false
		c.list.watchSizes()
		c.list = nil
	}
}

func (c *ComboBox) update() {
	index := c.choice.asked(c)
	if changed := c.choice.write(c, index); changed || c.rebinding {
		c.show(changed)
	}
	switch open := c.flag("IsDropDownOpen"); {
	case open == (c.popup != nil):
	case !open:
		c.Close()
	case c.list != nil && c.node.Shown() && c.node.InputEnabled():
		c.dropDown()
	default:
		c.correct("IsDropDownOpen", false)
	}
}

func (c *ComboBox) dropDown() {
	list := c.list
	c.popup = &Popup{content: list.node, anchor: c.node, onKey: c.steer, flips: true}
	c.popup.OnClose(func() {
		c.popup, list.closed = nil, true
		list.watchSizes()
		list.enter(false)
		list.node.Derive("Visible", false)
		c.set("IsDropDownOpen", false)
	})
	list.closed = false
	list.node.Derive("Visible", true)
	c.popup.lift()
	list.watchSizes()
	list.ScrollToItem(c.choice.index())
}

func (c *ComboBox) restyle() { c.showState("ComboBoxCategoryState", c.look()) }

func (c *ComboBox) listen() {
	c.onChoice(func(e *chicle.PointerEvent) {
		if c.popup != nil {
			c.Close()
		} else if c.owns(e) {
			c.Open()
		}
	})
	c.onAction(func(action chicle.Action) bool {
		if c.popup != nil {
			return c.steer(action)
		}
		if action == chicle.ActionAccept {
			if c.Open(); c.popup != nil {
				c.list.enter(true)
			}
		}
		return action == chicle.ActionAccept
	})
}

// steer handles the keys while the list is down.
func (c *ComboBox) steer(action chicle.Action) bool {
	switch action {
	case chicle.ActionAccept, chicle.ActionCancel:
		c.Close()
		return true
	case chicle.ActionNext, chicle.ActionPrevious:
		c.Close()
		return false
	}
	return c.list.moveCursor(action)
}
