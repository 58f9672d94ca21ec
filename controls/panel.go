package controls

import "github.com/chicle-ui/chicle"

// A Panel drives a component with PanelBehavior: a container that can be disabled with all that it holds.
type Panel struct{ Base }

// PanelOf returns a node's panel.
func PanelOf(n *chicle.Node) *Panel { return chicle.ControlOf(n, create[Panel]) }

func panelType() chicle.ControlType { return controlType("PanelBehavior", create[Panel]) }

// A StackPanel drives a component with StackPanelBehavior, which stacks its children.
type StackPanel struct {
	Base
	stacking stacking
	spacing  float64
}

// StackPanelOf returns a node's stack panel.
func StackPanelOf(n *chicle.Node) *StackPanel { return chicle.ControlOf(n, create[StackPanel]) }

func stackPanelType() chicle.ControlType {
	return controlType("StackPanelBehavior", create[StackPanel], orientationProperty(Vertical), property("Spacing", float32(0)))
}

// SetOrientation sets the direction in which the children are stacked.
func (p *StackPanel) SetOrientation(o Orientation) { p.set("Orientation", o) }

// SetSpacing sets the gap between the children.
func (p *StackPanel) SetSpacing(pixels float32) { p.set("Spacing", pixels) }

func (p *StackPanel) update() {
	p.stacking.follow(&p.Base, p.node)
	before := p.spacing
	if p.spacing = p.number("Spacing"); p.spacing != 0 || before != 0 && !p.rebinding {
		p.node.Adjust("StackSpacing", p.spacing)
	}
}
