package controls

import (
	"iter"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A MenuItem drives a component with MenuItemBehavior. The items in its SubItemContainerInstance are its submenu.
type MenuItem struct {
	Base
	header   caption
	parent   *MenuItem
	made     *chicle.Node // the submenu's container, for a component that has none
	selected bool         // its submenu is open, or it is the current item of one
	unasked  bool         // the mouse opened it in passing, so a click does not yet mean to close it
	popup    *Popup
	clicks   event.List[struct{}]
}

// MenuItemOf returns a node's menu item.
func MenuItemOf(n *chicle.Node) *MenuItem { return chicle.ControlOf(n, create[MenuItem]) }

func menuItemType() chicle.ControlType {
	return controlType("MenuItemBehavior", create[MenuItem], property("Header", ""),
		property("IsSelected", false), property("IsHighlighted", false), property("IsPopupVisible", false))
}

// Header returns the item's text.
func (m *MenuItem) Header() string { return m.caption() }

// SetHeader sets the item's text.
func (m *MenuItem) SetHeader(text string) { m.setCaption("Header", text) }

// OnClick calls f when the item is chosen. If it has no submenu, the menu has closed by then.
func (m *MenuItem) OnClick(f func()) (stop func()) { return addPlain(&m.clicks, f) }

// Add builds the project's MenuItem, and appends it to this item's submenu.
func (m *MenuItem) Add(header string) *MenuItem {
	if m.submenu() == nil {
		m.made = buildSubmenu(m.node)
	}
	item := addMenuItem(m.node, m.submenu(), header)
	m.adoptItems()
	return item
}

func buildSubmenu(item *chicle.Node) *chicle.Node {
	n := buildPlain(item.UI(), "Standards/Container")
	if n == nil {
		return item.Find("SubItemContainerInstance")
	}
	fitToChildren(n, 0)
	n.SetChildrenLayout(chicle.LayoutTopToBottomStack)
	n.Derive("Visible", false)
	item.AddChild(n)
	return n
}

// IsOpen reports whether the item's submenu shows.
func (m *MenuItem) IsOpen() bool { return m.popup != nil }

// Open shows the item's submenu, if it has one and is shown itself.
func (m *MenuItem) Open() { m.set("IsPopupVisible", true) }

// Close hides the item's submenu.
func (m *MenuItem) Close() { m.setSelected(false) }

func (m *MenuItem) submenu() *chicle.Node {
	if m.made != nil {
		return m.made
	}
	return m.part("SubItemContainerInstance")
}

func menuItemsIn(container *chicle.Node) iter.Seq[*MenuItem] {
	return func(yield func(*MenuItem) bool) {
		for i := 0; container != nil && i < container.ChildCount(); i++ {
			if item, ok := container.Child(i).Control().(*MenuItem); ok && !yield(item) {
				return
			}
		}
	}
}

func (m *MenuItem) closeSiblings() {
	for sibling := range menuItemsIn(m.node.Parent()) {
		if sibling != m && sibling.selected {
			sibling.Close()
		}
	}
}

func (m *MenuItem) hasSubmenu() bool {
	container := m.submenu()
	return container != nil && container.ChildCount() > 0
}

func (m *MenuItem) top() *MenuItem {
	for m.parent != nil {
		m = m.parent
	}
	return m
}

func (m *MenuItem) attach() { m.takeInput(chicle.FocusByKeys) }

func (m *MenuItem) bind() {
	if container := m.submenu(); m.popup != nil && (m.popup.content != container || !m.hasSubmenu()) {
		m.Close()
	} else if container != nil {
		container.Derive("Visible", m.popup != nil)
	}
	m.findParent()
	m.adoptItems()
}

func (m *MenuItem) detach() { m.Close() }

// adoptItems is for the items that were bound before this one, or that the game has put in its submenu.
func (m *MenuItem) adoptItems() {
	for item := range menuItemsIn(m.submenu()) {
		item.setParent(m)
	}
	m.setParent(m.parent)
}

func (m *MenuItem) findParent() {
	container := m.node.Parent()
	if m.parent != nil && m.parent.submenu() == container {
		return
	}
	if m.parent = nil; container != nil && container.Owner() != nil {
		if owner, ok := container.Owner().Control().(*MenuItem); ok && owner.submenu() == container {
			m.parent = owner
		}
	}
}

func (m *MenuItem) setParent(parent *MenuItem) {
	mode := chicle.FocusByKeys
	if m.parent = parent; parent != nil {
		mode = chicle.FocusByCode
	}
	m.node.SetFocusMode(mode)
	if arrow := m.part("SubmenuIndicatorInstance"); arrow != nil {
		arrow.Adjust("Visible", parent != nil && m.hasSubmenu())
	}
}

func (m *MenuItem) update() {
	m.header.follow(&m.Base, "Header")
	if selected := m.flag("IsSelected"); selected != m.selected {
		m.setSelected(selected)
	} else if open := m.flag("IsPopupVisible"); open != (m.popup != nil) {
		m.setSelected(open)
	}
}

func (m *MenuItem) restyle() { m.showRowState("MenuItemCategoryState", m.selected, m.focused) }

// setSelected makes the item the current one among its siblings and opens its submenu, or the reverse.
func (m *MenuItem) setSelected(selected bool) {
	m.node.UI().Batch(func() {
		m.selected, m.unasked = selected && m.node.Shown() && m.node.InputEnabled(), false
		if m.selected {
			m.closeSiblings()
			if m.popup == nil && m.hasSubmenu() {
				m.openSubmenu()
			}
		} else if popup := m.popup; popup != nil {
			m.popup = nil
			for item := range menuItemsIn(popup.content) {
				item.Close()
			}
			popup.Close()
			popup.content.Derive("Visible", false)
		}
		m.node.Derive("IsSelected", m.selected)
		m.node.Derive("IsPopupVisible", m.popup != nil)
		m.restyle()
	})
}

func (m *MenuItem) openSubmenu() {
	container := m.submenu()
	m.adoptItems()
	container.Derive("Visible", true)
	popup := &Popup{content: container, anchor: m.node, place: m.placeSubmenu}
	m.popup = popup
	popup.OnClose(func() {
		if m.popup == popup {
			m.Close()
		}
	})
	if popup.lift(); popup.frame != nil {
		evenOut(menuItemsIn(container))
		addBackdrop(popup, m.node.Element())
	}
}

// placeSubmenu puts it beside an item that is in a column, and else below.
func (m *MenuItem) placeSubmenu(submenu chicle.Box) (x, y float32) {
	b := m.node.Box()
	if parent := m.node.Parent(); parent == nil || parent.ChildrenLayout() != chicle.LayoutTopToBottomStack {
		return b.X, b.Y + b.Height
	}
	if width, _ := m.node.UI().Size(); b.X+b.Width+submenu.Width > width {
		return b.X - submenu.Width, b.Y
	}
	return b.X + b.Width, b.Y
}

// evenOut widens the items that fit their text to the widest, so that the pointer finds no gaps beside them.
func evenOut(items iter.Seq[*MenuItem]) {
	widest := 0.0
	for item := range items {
		widest = max(widest, across.size(item.node))
	}
	for item := range items {
		if item.node.WidthUnits() == chicle.SizeRelativeToChildren {
			item.node.Derive("MinWidth", widest)
		}
	}
}

// addBackdrop puts an empty Menu behind a submenu, whose container draws nothing, so that it looks like the bar.
func addBackdrop(p *Popup, near string) {
	element, ok := p.frame.UI().Project().ComponentFor("MenuBehavior", near)
	if !ok {
		return
	}
	if p.backdrop = buildPlain(p.frame.UI(), element); p.backdrop == nil {
		return
	}
	if panel, ok := p.backdrop.Lookup("InnerPanelInstance"); ok {
		panel.SetVisible(false)
	}
	p.backdrop.SetHasEvents(true)
	p.frame.InsertChild(0, p.backdrop)
	p.position()
}
