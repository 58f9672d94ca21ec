package chicle

import (
	"reflect"
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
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
	// Parts are the instances without which the control cannot work. chicle check reports a component that lacks one.
	Parts []string
	// New makes a control for a node. The control does nothing to the node until its first Rebind.
	New func(*Node) Control
}

// A Property is a variable that a control adds to its component.
type Property struct {
	Name string
	// Default gives the property its type too: a bool, int, float32, float64 or string. A default in the
	// behavior's file takes its place.
	Default any
	// Nullable lets the property be null as well.
	Nullable bool
	// Choices makes a string an enum: where a file saves the number N, the property gets Choices[N].
	Choices []string
}

// A Control drives a node.
type Control interface {
	// Rebind is called when the node was built, after the controls of its instances, and again when a reload,
	// a style or a reset has worked out its values anew. Instances may have come, gone or changed their types, so
	// the control finds its parts, reads its properties and derives what follows from them.
	Rebind()
	// Changed is called when a property may have a new value, once the write or batch is complete, and when
	// [Node.InputEnabled] has.
	Changed()
	// Detach is called when a reload has taken the behavior away. The control stops its handlers, and what it
	// derived is taken back. If the behavior returns, so does the same control, with a Rebind.
	Detach()
}

type controlTypes []ControlType

func (types controlTypes) properties(behavior string) (variables []blueprint.Variable) {
	if t := types.fitting([]string{behavior}); t != nil {
		for _, p := range t.Properties {
			initial := ValueOf(p.Default).v
			typ := schema.Type{Kind: initial.Kind(), Enum: initial.Enum(), Nullable: p.Nullable}
			variables = append(variables, blueprint.Variable{Name: p.Name, Type: typ, Initial: initial, Choices: p.Choices})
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
	if a := n.extrasIfAny(); a != nil {
		return a.control
	}
	return nil
}

// ControlOf returns the control of type C that drives a node. If there is none it reports that, and returns one
// that create makes, which drives nothing. If a reload makes the node such a control, it will be that one.
func ControlOf[C Control](n *Node, create func(*Node) C) C {
	if c, ok := n.Control().(C); ok {
		return c
	}
	n.reportNotA(reflect.TypeFor[C]())
	a := n.extras()
	for _, dormant := range a.dormant {
		if c, ok := dormant.(C); ok {
			return c
		}
	}
	c := create(n)
	a.dormant = append(a.dormant, c)
	return c
}

func (n *Node) reportNotA(wanted reflect.Type) {
	if wanted.Kind() == reflect.Pointer {
		wanted = wanted.Elem()
	}
	var failure *Problem
	switch behaviors := n.Behaviors(); {
	case !n.Exists(): // Find has reported it
		return
	case len(n.UI().controls) == 0:
		failure = badCall("%q is no %s, because the UI was made without controls", n.Path(), wanted.Name())
		failure.Hint = "pass &chicle.Options{Controls: controls.Standard()} to chicle.New"
	case len(behaviors) == 0:
		failure = badCall("%q is no %s: %s has no behavior", n.Path(), wanted.Name(), n.Element())
	default:
		failure = badCall("%q is no %s: %s has %s", n.Path(), wanted.Name(), n.Element(), behaviors[0])
	}
	n.report(failure)
}

// bindControl gives a node the control that its element calls for now.
func (n *Node) bindControl() {
	part := n.inner().Part()
	t := n.UI().controls.fitting(part.Element().Behaviors)
	if a := n.extrasIfAny(); a != nil && a.control != nil && t != a.controlType {
		leaving := a.control
		a.control, a.dormant = nil, append(a.dormant, leaving)
		leaving.Detach()
		part.Reset(sheet.FromControl)
		n.inner().Scene().World.Commit()
	}
	if t == nil {
		return
	}
	a := n.extras()
	if a.control == nil {
		a.controlType, a.control = t, a.waking(t.New(n))
		part.WatchCustom(a.propertyChanged)
	}
	a.control.Rebind()
}

// waking returns the dormant control of the same type as fresh, since the game may hold it, or else fresh.
func (a *nodeExtras) waking(fresh Control) Control {
	for i, dormant := range a.dormant {
		if reflect.TypeOf(dormant) == reflect.TypeOf(fresh) {
			a.dormant = slices.Delete(a.dormant, i, i+1)
			return dormant
		}
	}
	return fresh
}

func (a *nodeExtras) propertyChanged(schema.Value) {
	if a.control != nil {
		a.control.Changed()
	}
}
