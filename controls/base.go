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

// takeInput makes the control one that the pointer and, by its mode, the focus can reach.
func (c *Base) takeInput(mode chicle.FocusMode) {
	n := c.node
	c.interactive = true
	n.SetFocusMode(mode)
	c.stops = append(c.stops, n.OnEnter(c.entered), n.OnFocus(c.focusMoved))
	if n.Attached() && n.Hovered() {
		c.wake()
	}
}

func (c *Base) entered(*chicle.PointerEvent) {
	c.wake()
	c.self.restyle()
}

func (c *Base) focusMoved(e chicle.FocusEvent) {
	if c.wake(); e.Target == c.node {
		c.noteFocus()
	}
	if viewer, ok := c.self.(interface{ revealFocus(chicle.FocusEvent) }); ok {
		viewer.revealFocus(e)
	}
}

func (c *Base) wake() {
	if c.listening {
		return
	}
	c.listening = true
	n := c.node
	c.stops.add(n.OnBlur(func(e chicle.FocusEvent) {
		if e.Target == n {
			c.noteFocus()
		}
	}))
	if !c.interactive {
		c.stops.add(n.OnFocus(c.focusMoved))
		return
	}
	c.stops.add(
		n.OnLeave(func(*chicle.PointerEvent) { c.self.restyle() }),
		n.OnPress(func(e *chicle.PointerEvent) {
			c.pushed = c.owns(e)
			c.self.restyle()
		}),
		n.OnRelease(func(*chicle.PointerEvent) {
			c.pushed = false
			c.self.restyle()
		}),
		n.OnKeyUp(func(e *chicle.KeyEvent) {
			if c.keyPushed {
				c.keyPushed = false
				c.self.restyle()
			}
		}),
	)
	c.self.listen()
}

// owns reports whether an event is meant for this control, and not for one inside it.
func (c *Base) owns(e *chicle.PointerEvent) bool { return controlAt(e.Target, c.node) == c.node }

// controlAt returns the nearest node from target up to top that has a control which takes input, or else top.
func controlAt(target, top *chicle.Node) *chicle.Node {
	n := target
	for ; n != nil && n != top; n = n.Parent() {
		if c := baseOf(n); c != nil && c.interactive || c == nil && n.Control() != nil {
			break
		}
	}
	return n
}

// onChoice calls f when the mouse presses the control or a finger taps it, since a finger that lands may yet scroll.
func (c *Base) onChoice(f func(*chicle.PointerEvent)) {
	when := func(touch bool) func(*chicle.PointerEvent) {
		return func(e *chicle.PointerEvent) {
			if e.Touch == touch {
				f(e)
			}
		}
	}
	c.stops.add(c.node.OnPress(when(false)), c.node.OnClick(when(true)))
}

// onAction calls f with the actions of the keys that reach the control itself. f reports whether it used the key.
func (c *Base) onAction(f func(chicle.Action) bool) {
	c.stops.add(c.node.OnKeyDown(func(e *chicle.KeyEvent) {
		if e.Target == c.node && f(e.Action) {
			e.Stop()
		}
	}))
}

// part returns one of the node's instances, or nil.
func (c *Base) part(name string) *chicle.Node {
	n, _ := c.node.Lookup(name)
	return n
}

// stops ends handlers.
type stops []func()

func (s *stops) add(more ...func()) { *s = append(*s, more...) }

func (s *stops) run() {
	all := *s
	*s = nil
	for _, stop := range all {
		stop()
	}
}

// watch calls f with the next layout, and then whenever one of these laid-out values of a node has changed.
func (s *stops) watch(n *chicle.Node, f func(chicle.Value), names ...string) {
	for _, name := range names {
		variable, _ := n.LookupVariable(name)
		s.add(variable.OnChange(f))
	}
}

// everyUpdate calls f in each update. The UI holds on to f, so whoever starts this stops it once the node is gone.
func (s *stops) everyUpdate(n *chicle.Node, f func(seconds float64)) { s.add(n.UI().OnUpdate(f)) }
