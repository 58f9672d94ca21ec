package chicle

// InputEnabled reports whether neither the node nor an ancestor is disabled by [Node.SetInputEnabled].
func (n *Node) InputEnabled() bool { return n.outermostDisabled() == nil }

// SetInputEnabled turns input to the node and all under it on or off. While it is off they get no events and no
// focus, but still keep the pointer from what they cover.
func (n *Node) SetInputEnabled(enabled bool) {
	defer n.followInputEnabled(n.InputEnabled())
	n.extras().handlers.disabled = !enabled
	if ui := n.UI(); !enabled && ui.input.focus.node != nil && n.Contains(ui.input.focus.node) {
		ui.loseFocus()
	}
}

// followInputEnabled tells the controls at and under the node if [Node.InputEnabled] is no longer as before.
func (n *Node) followInputEnabled(before bool) {
	if n.InputEnabled() != before {
		n.tellControls()
	}
}

func (n *Node) tellControls() {
	if c := n.Control(); c != nil {
		c.Changed()
	}
	for i := 0; i < n.ChildCount(); i++ {
		n.Child(i).tellControls()
	}
}

func (n *Node) outermostDisabled() (disabled *Node) {
	for ; n != nil; n = n.Parent() {
		if a := n.extrasIfAny(); a != nil && a.handlers.disabled {
			disabled = n
		}
	}
	return disabled
}

// modal returns the topmost visible modal, or nil.
func (ui *UI) modal() *Node {
	layer := ui.ModalRoot()
	for i := layer.ChildCount() - 1; i >= 0; i-- {
		if child := layer.Child(i); child.Shown() {
			return child
		}
	}
	return nil
}

// reachable reports whether input can get to the node now.
func (n *Node) reachable() bool { return n.Shown() && n.InputEnabled() && !n.underModal() }

func (n *Node) underModal() bool {
	ui := n.UI()
	modal := ui.modal()
	return modal != nil && !modal.Contains(n) && !ui.PopupRoot().Contains(n) && !ui.OverlayRoot().Contains(n)
}
