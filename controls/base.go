package controls

import "github.com/chicle-ui/chicle"

// A kind is what one sort of control adds to Base, which has an empty form of each method.
type kind interface {
	chicle.Control
	core() *Base
	// attach is called once when the control starts to drive its node.
	attach()
	// bind finds the parts, after attach and after each reload.
	bind()
	// update reads the properties and derives what follows. It is called after bind and after each change,
	// its own writes included, so it notes a new value before it writes any.
	update()
	// listen adds the handlers of input. It waits for the pointer or the focus, which most controls never get.
	listen()
	// restyle shows the visual state.
	restyle()
	// detach lets go of whatever is not among Base.stops.
	detach()
}

// Base is embedded in each control, and has the methods that all of them share. It is of no use by itself.
type Base struct {
	node  *chicle.Node
	self  kind
	stops stops
	tip   *tip

	live        bool // it drives its node
	rebinding   bool // its properties may be as authored
	interactive bool
	listening   bool
	disabled    bool
	dimmed      bool // it or an ancestor is disabled
	focused     bool
	pushed      bool // by a pointer
	keyPushed   bool
}

// controlType describes a control, with the properties that all have.
func controlType[C kind](behavior string, create func(*chicle.Node) C, properties ...chicle.Property) chicle.ControlType {
	return chicle.ControlType{
		Behavior:   behavior,
		Properties: append(properties, property("IsEnabled", true), property("IsFocused", false), property("ToolTip", "")),
		New:        func(n *chicle.Node) chicle.Control { return create(n) },
	}
}

// needing names the parts that a type of control cannot do without.
func needing(t chicle.ControlType, parts ...string) chicle.ControlType {
	t.Parts = parts
	return t
}

// create makes a control of a type that embeds Base.
func create[T any, C interface {
	*T
	kind
}](n *chicle.Node) C {
	c := C(new(T))
	c.core().node, c.core().self = n, c
	return c
}

// baseOf returns the Base of the node's control, or nil if it has none of this package.
func baseOf(n *chicle.Node) *Base {
	if c, ok := n.Control().(kind); ok {
		return c.core()
	}
	return nil
}

func (c *Base) core() *Base { return c }
func (*Base) attach()       {}
func (*Base) bind()         {}
func (*Base) update()       {}
func (*Base) listen()       {}
func (*Base) restyle()      {}
func (*Base) detach()       {}

// Node returns the node that the control drives.
func (c *Base) Node() *chicle.Node { return c.node }

// Enabled reports the property IsEnabled.
func (c *Base) Enabled() bool { return !c.live || c.flag("IsEnabled") }

// SetEnabled turns the control and all inside it on or off. A disabled control looks so and takes no input.
func (c *Base) SetEnabled(enabled bool) { c.set("IsEnabled", enabled) }

// Focused reports whether the control has the focus.
func (c *Base) Focused() bool { return c.node.Focused() }

// Focus gives the control the focus, if it is shown and enabled.
func (c *Base) Focus() { c.set("IsFocused", true) }

// SetToolTip sets the text that shows when the pointer or the focus rests on the control. "" shows none.
func (c *Base) SetToolTip(text string) { c.set("ToolTip", text) }

// Rebind is for the UI to call; see [chicle.Control].
func (c *Base) Rebind() {
	if !c.live {
		c.live = true
		c.self.attach()
	}
	c.rebinding = true
	c.self.bind()
	c.Changed()
	c.rebinding = false
	c.self.restyle()
}

// Changed is for the UI to call; see [chicle.Control].
func (c *Base) Changed() {
	c.followEnabled()
	c.followFocused()
	if c.tip != nil || c.text("ToolTip") != "" {
		c.followToolTip()
	}
	c.self.update()
}

// Detach is for the UI to call; see [chicle.Control].
func (c *Base) Detach() {
	c.self.detach()
	c.stops.run()
	if c.tip != nil {
		c.tip.end()
	}
	c.node.SetFocusMode(chicle.FocusNever)
	if c.disabled {
		c.node.SetInputEnabled(true)
	}
	*c = Base{node: c.node, self: c.self}
}

func (c *Base) followEnabled() {
	if disabled := !c.flag("IsEnabled"); disabled != c.disabled {
		c.disabled = disabled
		c.node.SetInputEnabled(!disabled)
	}
	if dimmed := !c.node.InputEnabled(); dimmed != c.dimmed {
		c.dimmed = dimmed
		c.self.restyle()
	}
}

func (c *Base) followFocused() {
	wanted := c.flag("IsFocused")
	if wanted == c.focused {
		return
	}
	if !wanted && c.rebinding { // a reset takes back the game's call, and not the focus
		c.noteFocus()
		return
	}
	if c.wake(); c.node.FocusMode()&^chicle.FocusSkipsInside == 0 {
		c.node.SetFocusMode(c.node.FocusMode() | chicle.FocusByCode)
	}
	if !wanted && c.node.Focused() {
		c.node.UI().ClearFocus()
	} else if wanted && !c.node.Focus() && c.node.Attached() {
		c.noteFocus()
	}
}

func (c *Base) noteFocus() {
	c.focused = c.node.Focused()
	c.keyPushed = c.keyPushed && c.focused
	c.node.Derive("IsFocused", c.focused)
	c.self.restyle()
}

// part returns one of the node's instances, or nil.
func (c *Base) part(name string) *chicle.Node {
	n, _ := c.node.Lookup(name)
	return n
}
