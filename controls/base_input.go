package controls

import "github.com/chicle-ui/chicle"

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
