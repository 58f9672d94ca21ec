package controls_test

import (
	"testing"

	"github.com/chicle-ui/chicle"
)

// A counter is a game's own control, which counts clicks and hides its Background while it is disabled.
type counter struct {
	node *chicle.Node
	stop func()
}

func (c *counter) Rebind() {
	if count := c.node.Variable("Count"); c.stop == nil {
		c.stop = c.node.OnClick(func(*chicle.PointerEvent) { count.SetInt(count.Get().Int() + 1) })
	}
	c.Changed()
}

func (c *counter) Changed() {
	c.node.Find("Background").Derive("Visible", c.node.InputEnabled())
}

func (c *counter) Detach() {
	c.stop()
	c.stop = nil
}

func TestAControlOfTheGamesOwn(t *testing.T) {
	files := kit()
	component := control(files, "Counter", 100, 20, "").Row("", "Height = Count * 10")
	files.Screen("S").Instance("C", "Counter").Set("C.Count", 3)
	p := play(t, files, chicle.ControlType{
		Behavior:   "CounterBehavior",
		Properties: []chicle.Property{{Name: "Count", Default: 0}},
		New:        func(n *chicle.Node) chicle.Control { return &counter{node: n} },
	})
	p.click(5, 5)
	p.node.SetInputEnabled(false)
	p.has("C.Height", 40, "C.Background.Visible", false)

	component.DropRows().Behaviors = nil
	p.reload()
	p.problems = nil // the screen still sets Count
	p.node.SetInputEnabled(true)
	p.click(5, 5)
	p.has("C.Background.Visible", true)

	component.Behavior("CounterBehavior")
	p.reload()
	p.click(5, 5)
	p.has("C.Count", 5)
}
