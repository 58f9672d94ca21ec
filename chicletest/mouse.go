package chicletest

import (
	"fmt"

	"github.com/chicle-ui/chicle"
)

// Hover moves the mouse to the middle of a node. It stops the test, and says why, if a user could not point there.
func (d *Driver) Hover(node *chicle.Node) {
	d.tb.Helper()
	d.moveTo(d.reach(node))
}

// Click is [Driver.Hover] and a click. Two with no [Driver.Wait] between them are a double click.
func (d *Driver) Click(node *chicle.Node) {
	d.tb.Helper()
	d.ClickAt(d.reach(node))
}

// ClickAt clicks at a point of the canvas, whatever is there.
func (d *Driver) ClickAt(x, y float32) {
	d.moveTo(x, y)
	d.hold(func() {})
}

// Drag is [Driver.Hover] and a drag by a distance on the canvas.
func (d *Driver) Drag(node *chicle.Node, dx, dy float32) {
	d.tb.Helper()
	x, y := d.reach(node)
	d.moveTo(x, y)
	d.hold(func() {
		d.moveTo(x+dx/2, y+dy/2)
		d.moveTo(x+dx, y+dy)
	})
}

// Wheel is [Driver.Hover] and a turn of the wheel. Positive notches scroll up.
func (d *Driver) Wheel(node *chicle.Node, notches float32) {
	d.tb.Helper()
	d.Hover(node)
	d.ui.Input().Wheel(0, notches)
	d.tick()
}

func (d *Driver) moveTo(x, y float32) {
	d.ui.Input().MoveMouse(d.ui.Viewport().ToFrame(x, y))
	d.tick()
}

func (d *Driver) hold(meanwhile func()) {
	d.ui.Input().PressMouse(chicle.MouseLeft)
	d.tick()
	meanwhile()
	d.ui.Input().ReleaseMouse(chicle.MouseLeft)
	d.tick()
}

// reach returns the middle of a node on the canvas.
func (d *Driver) reach(node *chicle.Node) (x, y float32) {
	d.tb.Helper()
	box := node.Box()
	x, y = node.ToCanvas(box.Width/2, box.Height/2)
	if reason := d.obstacle(node, x, y); reason != "" {
		d.tb.Fatalf("cannot point at %q: %s", node.Path(), reason)
	}
	return x, y
}

// obstacle says what keeps the mouse at a point from a node, or returns "".
func (d *Driver) obstacle(node *chicle.Node, x, y float32) string {
	switch {
	case !node.Exists():
		return "it does not exist"
	case !node.Attached():
		return "it is not in what the UI shows"
	case !node.Shown():
		return "it is hidden"
	}
	for outer := node.Parent(); outer != nil; outer = outer.Parent() {
		localX, localY := outer.ToLocal(x, y)
		if box := outer.Box(); localX >= 0 && localY >= 0 && localX < box.Width && localY < box.Height {
			continue
		}
		if outer.Parent() == nil {
			return fmt.Sprintf("its middle, at %g,%g, is off the canvas", x, y)
		} else if outer.ClipsChildren() {
			return fmt.Sprintf("its middle is clipped away by %q", outer.Path())
		}
	}
	switch hit := d.ui.NodeAt(x, y); {
	case hit == nil:
		return "nothing takes the pointer at its middle"
	case !node.Contains(hit) && !hit.Contains(node):
		return fmt.Sprintf("%q takes the pointer at its middle", hit.Path())
	}
	return ""
}
