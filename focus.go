package chicle

import "slices"

// A FocusMode says how a node can get the focus, which is where keys and text go. Modes combine with |.
type FocusMode uint8

const (
	// FocusByCode allows [Node.Focus], as FocusByKeys and FocusByPointer do too.
	FocusByCode FocusMode = 1 << iota
	// FocusByKeys lets Tab and the directions stop at the node.
	FocusByKeys
	// FocusByPointer focuses the node when it or something under it is pressed or tapped, and a press elsewhere takes
	// the focus away, as suits a text box.
	FocusByPointer
	// FocusSkipsInside keeps Tab and the directions from the nodes under this one, such as a slider's thumb.
	FocusSkipsInside

	// FocusNever is the mode that a node starts with.
	FocusNever FocusMode = 0
)

// A FocusEvent tells that Target has gained or lost the focus. It goes to Target and then to each ancestor.
type FocusEvent struct {
	Target *Node
	// Other is the node that had the focus before, or that gets it next. It may be nil.
	Other *Node
	// ByPointer is true if a press moved the focus.
	ByPointer bool
}

type focusState struct {
	node            *Node
	wanted          *Node // asked for while it was detached
	start           *Node // where keys go on from while nothing has the focus
	suspended       []suspendedFocus
	directionsStart bool
}

// A suspendedFocus is what had the focus when a modal opened.
type suspendedFocus struct{ modal, node *Node }

// FocusMode returns what [Node.SetFocusMode] set.
func (n *Node) FocusMode() FocusMode {
	if a := n.extrasIfAny(); a != nil {
		return a.handlers.focus
	}
	return FocusNever
}

// SetFocusMode sets how the node can get the focus.
func (n *Node) SetFocusMode(mode FocusMode) { n.extras().handlers.focus = mode }

// SetTabOrder moves the node, with all under it, among its siblings in the order of Tab. Lower comes first, and
// equals keep the order of the tree. All start at 0.
func (n *Node) SetTabOrder(order int) { n.extras().handlers.tabOrder = order }

// OnFocus calls f when the node or one under it has gained the focus, until stop is called. A scroller uses it
// to bring Target into view.
func (n *Node) OnFocus(f func(FocusEvent)) (stop func()) { return n.keyboard().focuses.Add(f) }

// OnBlur calls f when the node or one under it has lost the focus, until stop is called. A node that is hidden or
// removed loses it in the next update.
func (n *Node) OnBlur(f func(FocusEvent)) (stop func()) { return n.keyboard().blurs.Add(f) }

// Focus gives the node the focus, and reports whether it could: the node must have a [FocusMode], and be shown,
// enabled and not under a modal. A detached node gets it in the next update, if it has been added by then.
func (n *Node) Focus() bool {
	ui := n.UI()
	if !n.Attached() {
		ui.input.focus.wanted = n
		return false
	}
	ui.followModals(false)
	if n.focusable() {
		ui.setFocus(n, false)
	}
	return n.Focused()
}

// Focused reports whether the node itself has the focus.
func (n *Node) Focused() bool { return n.UI().Focused() == n }

// Focused returns the node that has the focus, or nil.
func (ui *UI) Focused() *Node {
	if n := ui.input.focus.node; n != nil && n.focusable() {
		return n
	}
	return nil
}

// ClearFocus leaves no node with the focus.
func (ui *UI) ClearFocus() { ui.setFocus(nil, false) }

func (n *Node) focusable() bool { return n.FocusMode()&^FocusSkipsInside != 0 && n.reachable() }

func (ui *UI) setFocus(n *Node, byPointer bool) {
	s := &ui.input.focus
	old := s.node
	if s.wanted, s.start = nil, nil; old == n {
		return
	}
	s.node = nil
	old.bubbleKeyboard(func(h *keyboardHandlers) { h.blurs.Call(FocusEvent{old, n, byPointer}) })
	if s.node != nil { // a handler has chosen another
		return
	}
	s.node = n
	n.bubbleKeyboard(func(h *keyboardHandlers) {
		if s.node == n {
			h.focuses.Call(FocusEvent{n, old, byPointer})
		}
	})
}

// loseFocus takes the focus from a node that can no longer have it. Keys go on from there.
func (ui *UI) loseFocus() {
	s := &ui.input.focus
	lost := s.node
	if ui.setFocus(nil, false); s.node == nil {
		s.start = lost
	}
}

// settleFocus follows what has been opened, closed, hidden or removed.
func (ui *UI) settleFocus() {
	s := &ui.input.focus
	wanted := s.wanted
	s.wanted = nil
	ui.followModals(true)
	if wanted != nil && wanted.focusable() {
		ui.setFocus(wanted, false)
	}
	if s.node != nil && !s.node.focusable() {
		ui.loseFocus()
	}
	if s.start != nil && !s.start.Attached() {
		s.start = nil
	}
}

// followModals gives the focus back when a modal has closed, and notes where it was when one has opened.
// With move, the focus follows; without, the caller is about to move it.
func (ui *UI) followModals(move bool) {
	s := &ui.input.focus
	modal, next := ui.modal(), s.node
	for len(s.suspended) > 0 {
		last := len(s.suspended) - 1
		top := s.suspended[last]
		if top.modal.Shown() && top.modal.Parent() == ui.ModalRoot() {
			break
		}
		s.suspended = slices.Delete(s.suspended, last, last+1)
		if next == nil || !next.focusable() {
			next = top.node
		}
	}
	if modal != nil && !slices.ContainsFunc(s.suspended, func(f suspendedFocus) bool { return f.modal == modal }) {
		s.suspended = append(s.suspended, suspendedFocus{modal, next})
		if next != nil && !next.focusable() {
			next = ui.nextInTabOrder(nil, false)
		}
	}
	if move && next != s.node && next != nil && next.focusable() {
		ui.setFocus(next, false)
	}
}

// focusFromPress moves the focus for a press on a node, or on nothing. A finger gives it only with its tap, or
// scrolling past a text box would open the keyboard.
func (ui *UI) focusFromPress(target *Node, touch bool) {
	s := &ui.input.focus
	switch n := ui.focusedByPress(target); {
	case n != nil && !touch:
		ui.setFocus(n, true)
	case n != nil, s.node != nil && s.node.Contains(target):
	case ui.PopupRoot().Contains(target): // a popup works for the node that opened it
	case s.node != nil && s.node.FocusMode()&FocusByPointer == 0: // or a stray click would leave a gamepad with nothing
	default:
		if ui.setFocus(nil, true); s.node == nil {
			s.start = target
		}
	}
}

// focusedByPress returns the node that a press on target gives the focus to, or nil.
func (ui *UI) focusedByPress(target *Node) *Node {
	for n := target; n != nil; n = n.Parent() {
		if n.FocusMode()&FocusByPointer != 0 && n.focusable() {
			return n
		}
		if n == ui.input.focus.node {
			break
		}
	}
	return nil
}
