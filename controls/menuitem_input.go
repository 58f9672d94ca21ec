package controls

import (
	"slices"

	"github.com/chicle-ui/chicle"
)

func (m *MenuItem) listen() {
	m.onChoice(func(e *chicle.PointerEvent) {
		if m.owns(e) {
			m.choose()
		}
	})
	m.stops.add(m.node.OnMove(m.pointAt))
	m.onAction(m.act)
}

// pointAt lets the mouse wander through a menu that is open.
func (m *MenuItem) pointAt(e *chicle.PointerEvent) {
	switch {
	case m.selected || e.Touch:
	case m.parent != nil && !m.hasSubmenu():
		m.closeSiblings()
	case m.hasSubmenu() && (m.parent != nil || m.besideOpenItem()):
		m.setSelected(true)
		m.unasked = true
	}
}

func (m *MenuItem) besideOpenItem() bool {
	for item := range menuItemsIn(m.node.Parent()) {
		if item.IsOpen() {
			return true
		}
	}
	return false
}

func (m *MenuItem) choose() {
	switch m.findParent(); {
	case !m.hasSubmenu():
		m.leave()
	case m.parent == nil && m.popup != nil && !m.unasked:
		m.Close()
		return
	default:
		m.setSelected(true)
	}
	m.clicks.Call(struct{}{})
}

// leave closes the whole menu, and takes the focus back to the bar if it was here.
func (m *MenuItem) leave() {
	top := m.top()
	if m.focused {
		top.node.Focus()
	}
	top.Close()
}

// enter opens the submenu and focuses its first item.
func (m *MenuItem) enter() {
	m.setSelected(true)
	for item := range menuItemsIn(m.submenu()) {
		if item.node.Focus() {
			return
		}
	}
}

func (m *MenuItem) act(action chicle.Action) bool {
	m.findParent()
	along, inward := across, chicle.ActionDown
	if parent := m.node.Parent(); parent != nil && parent.ChildrenLayout() == chicle.LayoutTopToBottomStack {
		along, inward = down, chicle.ActionRight
	}
	switch {
	case action == chicle.ActionAccept && m.hasSubmenu():
		m.enter()
		m.clicks.Call(struct{}{})
	case action == chicle.ActionAccept:
		m.choose()
	case action == inward && m.hasSubmenu():
		m.enter()
	case action == chicle.ActionNext, action == chicle.ActionPrevious:
		m.leave()
		return false
	case m.parent == nil:
		if along.step(action) != 0 {
			m.Close()
		}
		return false
	case along.step(action) != 0:
		m.focusSibling(int(along.step(action)))
	case action == chicle.ActionCancel, action == chicle.ActionLeft && m.parent.parent != nil:
		m.parent.node.Focus()
		m.parent.Close()
	case across.step(action) != 0:
		m.leave()
		if next := m.top().focusSibling(int(across.step(action))); next.hasSubmenu() {
			next.enter()
		}
	default:
		return down.step(action) != 0
	}
	return true
}

// focusSibling goes round to the next item that can have the focus, and returns it.
func (m *MenuItem) focusSibling(step int) *MenuItem {
	siblings := slices.Collect(menuItemsIn(m.node.Parent()))
	at := slices.Index(siblings, m)
	for range siblings {
		if at = (at + step + len(siblings)) % len(siblings); siblings[at].node.Focus() {
			m.Close()
			return siblings[at]
		}
	}
	return m
}
