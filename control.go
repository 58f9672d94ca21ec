package chicle

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// A ControlType makes the components that have a behavior work as a control. Of several types that fit a
// component, the first in [Options.Controls] is used.
type ControlType struct {
	// Behavior is the name of the behavior, such as "ButtonBehavior".
	Behavior string
	// Properties become variables of those components, unless the name already means one. So files and rows can
	// set them, rows can read them, and they last through reloads.
	Properties []Property
	// Attach makes the control for a node that was just built, after those of the nodes inside it.
	Attach func(*Node) Control
}

// A Property is a variable that a control adds to its component.
type Property struct {
	Name string
	// Default gives the property its type too: a bool, int, float32, float64 or string.
	Default  Value
	Nullable bool
}

// A Control drives a node.
type Control interface {
	// Rebind is called after a reload, a style or a reset has worked out the node's values again. Its instances
	// may have come, gone or changed their types, so the control finds its parts and derives their values anew.
	Rebind()
	// Detach is called when a reload has taken the behavior away. The control stops its handlers.
	Detach()
}

type controlTypes []ControlType

func (types controlTypes) properties(behavior string) (variables []blueprint.Variable) {
	for _, t := range types {
		if t.Behavior != behavior {
			continue
		}
		for _, p := range t.Properties {
			typ := schema.Type{Kind: p.Default.v.Kind(), Enum: p.Default.v.Enum(), Nullable: p.Nullable}
			variables = append(variables, blueprint.Variable{Name: p.Name, Type: typ, Initial: p.Default.v})
		}
	}
	return variables
}

func (types controlTypes) fitting(behaviors []string) *ControlType {
	for i := range types {
		if slices.Contains(behaviors, types[i].Behavior) {
			return &types[i]
		}
	}
	return nil
}

// Control returns the control that drives the node, or nil.
func (n *Node) Control() Control {
	n.inner().Part()
	if a := n.attached(); a != nil {
		return a.control
	}
	return nil
}

// HasControls reports whether the UI was made with any [Options.Controls].
func (ui *UI) HasControls() bool { return len(ui.controls) > 0 }

// ReportMisuse reports a mistake in the game's use of a control, once.
func (ui *UI) ReportMisuse(message string) {
	ui.scene.Log.Report(problem.New(problem.BadCall, problem.Place{}, "%s", message))
}

// bindControl gives a node the control that its element calls for now.
func (n *Node) bindControl() {
	t := n.UI().controls.fitting(n.inner().Part().Element().Behaviors)
	a := n.attached()
	if a != nil && a.control != nil {
		if t == a.controlType {
			a.control.Rebind()
			return
		}
		a.control.Detach()
		a.control = nil
		n.inner().Part().Reset(sheet.FromControl)
		n.inner().Scene().World.Commit()
	}
	if t != nil && n.attach().control == nil {
		a = n.attach()
		a.controlType, a.control = t, t.Attach(n)
	}
}
