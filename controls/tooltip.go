package controls

import (
	"image/color"

	"github.com/chicle-ui/chicle"
)

// Gum's times for a tooltip, in seconds, and its distance from the pointer.
const (
	tipDelay    = 0.5
	tipDuration = 5.0
	tipOffsetX  = 12
	tipOffsetY  = 20
)

// A Tooltip drives a component with TooltipBehavior, whose TextInstance shows a control's ToolTip. The controls
// build it when they need it; in a project that has none they show a plain dark box.
type Tooltip struct{ Label }

// TooltipOf returns a node's tooltip.
func TooltipOf(n *chicle.Node) *Tooltip { return chicle.ControlOf(n, create[Tooltip]) }

func tooltipType() chicle.ControlType {
	return needing(controlType("TooltipBehavior", create[Tooltip], property("Text", "")), "TextInstance")
}

// A tip shows one control's ToolTip while the pointer or the focus rests on it.
type tip struct {
	owner    *Base
	handlers stops
	timing   stops
	elapsed  float64
	x, y     float32
	shown    *chicle.Node
	text     *chicle.Node // in shown
}

func (c *Base) followToolTip() {
	switch text := c.text("ToolTip"); {
	case text == "":
		c.tip.end()
		c.tip = nil
	case c.tip == nil:
		c.tip = &tip{owner: c}
		c.tip.listen()
	case c.tip.shown != nil:
		c.tip.text.Derive("Text", text)
	}
}

func (t *tip) listen() {
	n := t.owner.node
	hide := func(*chicle.PointerEvent) { t.hide() }
	t.handlers.add(n.OnMove(t.pointerMoved), n.OnLeave(hide), n.OnPress(hide),
		n.OnBlur(func(chicle.FocusEvent) { t.hide() }),
		n.OnFocus(func(e chicle.FocusEvent) {
			if e.Target == n && !e.ByPointer {
				t.wait(n.ToCanvas(0, n.Box().Height+tipOffsetY/4))
			}
		}))
}

func (t *tip) pointerMoved(e *chicle.PointerEvent) {
	for n := e.Target; n != nil && n != t.owner.node; n = n.Parent() {
		if inner := baseOf(n); inner != nil && inner.tip != nil {
			t.hide()
			return
		}
	}
	if t.shown == nil && !e.Touch && !t.owner.node.Pressed() {
		t.wait(e.X+tipOffsetX, e.Y+tipOffsetY)
	}
}

func (t *tip) wait(x, y float32) {
	if t.x, t.y, t.elapsed = x, y, 0; len(t.timing) == 0 {
		t.timing.everyUpdate(t.owner.node, t.tick)
	}
}

func (t *tip) tick(seconds float64) {
	switch t.elapsed += seconds; {
	case !t.owner.node.Shown(), t.shown != nil && t.elapsed >= tipDuration:
		t.hide()
	case t.shown == nil && t.elapsed >= tipDelay:
		t.show()
	}
}

func (t *tip) show() {
	n := t.owner.node
	ui := n.UI()
	if t.shown, t.text = buildTip(n); t.shown == nil {
		t.hide()
		return
	}
	t.elapsed = 0
	t.text.Derive("Text", n.Property("ToolTip"))
	t.shown.Derive("HasEvents", false)
	t.shown.Derive("ExposeChildrenEvents", false)
	ui.OverlayRoot().AddChild(t.shown)
	x, y := withinCanvas(ui, t.x, t.y, t.shown.Box())
	pin(t.shown, x, y)
}

func (t *tip) hide() {
	if t.timing.run(); t.shown != nil {
		t.shown.Remove()
	}
	t.shown, t.text = nil, nil
}

func (t *tip) end() {
	t.handlers.run()
	t.hide()
}

func buildTip(near *chicle.Node) (box, text *chicle.Node) {
	ui := near.UI()
	if element, ok := ui.Project().ComponentFor("TooltipBehavior", near.Element()); ok {
		if box, err := ui.Build(element); err == nil {
			return box, textOf(box)
		}
	}
	const padding, widest = 6, 320
	box, text = buildPlain(ui, "Standards/Rectangle"), buildPlain(ui, "Standards/Text")
	if box == nil || text == nil {
		return nil, nil
	}
	fitToChildren(box, padding)
	fitToChildren(text, 0)
	box.SetIsFilled(true)
	box.SetFillColor(color.NRGBA{24, 24, 28, 240})
	box.SetStrokeColor(color.NRGBA{128, 128, 136, 255})
	box.SetStrokeWidth(1)
	pin(text, padding, padding)
	text.SetMaxWidth(widest)
	text.SetColor(color.White)
	box.AddChild(text)
	return box, text
}
