package controls

import (
	"errors"

	"github.com/chicle-ui/chicle"
)

// A Menu drives a component with MenuBehavior: a bar whose InnerPanelInstance holds [MenuItem]s.
type Menu struct{ Base }

// MenuOf returns a node's menu.
func MenuOf(n *chicle.Node) *Menu { return chicle.ControlOf(n, create[Menu]) }

func menuType() chicle.ControlType {
	return needing(controlType("MenuBehavior", create[Menu]), "InnerPanelInstance")
}

// Add builds the project's MenuItem, and appends it to the bar.
func (m *Menu) Add(header string) *MenuItem {
	return addMenuItem(m.node, m.node.Find("InnerPanelInstance"), header)
}

func (m *Menu) restyle() { m.showState("MenuCategoryState", m.quietLook()) }

func addMenuItem(owner, container *chicle.Node, header string) *MenuItem {
	ui := owner.UI()
	element, _ := ui.Project().ComponentFor("MenuItemBehavior", owner.Element())
	n, err := ui.Build(element)
	if err != nil {
		ui.Report(errors.New("a menu cannot add an item: the project has no usable component with MenuItemBehavior"))
		return create[MenuItem](owner.Find("MenuItem"))
	}
	item := MenuItemOf(n)
	item.SetHeader(header)
	container.AddChild(n)
	return item
}
