package projecttest

import "slices"

// An Element describes a screen, a component or a standard element. Its methods return it, so that they chain.
type Element struct {
	Name, BaseType string
	Instances      []Instance
	States         []*State // the default one first
	Behaviors      []string
	Animations     []Animation

	kind    string
	current *State
}

// An Instance is an element placed in another.
type Instance struct{ Name, Type string }

// A State is named "Default", "Category/Name", or by a name alone if it has no category.
type State struct {
	Path      string
	Variables []Variable
	Rows      []Row
}

// A Variable is a saved value: a bool, int, float32, float64 (saved as a float), string, built-in enum or nil.
type Variable struct {
	Name      string
	Value     any
	Type      string // if it does not follow from the value
	Custom    bool
	ExposedAs string
}

// A Row belongs to an instance, or with no Owner to the element.
type Row struct{ Owner, Text string }

// An Animation has linear keys.
type Animation struct {
	Name   string
	Loops  bool
	Keys   []Key // of states
	Events []Key
}

// A Key is a name at a time.
type Key struct {
	Time float64
	Name string
}

// Base sets the element's base type.
func (e *Element) Base(name string) *Element {
	e.BaseType = name
	return e
}

// Instance adds an instance, or changes its type.
func (e *Element) Instance(name, typeName string) *Element {
	if i := slices.IndexFunc(e.Instances, func(in Instance) bool { return in.Name == name }); i >= 0 {
		e.Instances[i].Type = typeName
	} else {
		e.Instances = append(e.Instances, Instance{name, typeName})
	}
	return e
}

// DropInstance deletes an instance, and leaves its variables behind.
func (e *Element) DropInstance(name string) *Element {
	e.Instances = slices.DeleteFunc(e.Instances, func(in Instance) bool { return in.Name == name })
	return e
}

// State makes the calls that follow describe that state, which it adds if need be.
func (e *Element) State(path string) *Element {
	i := slices.IndexFunc(e.States, func(s *State) bool { return s.Path == path })
	if i < 0 {
		i, e.States = len(e.States), append(e.States, &State{Path: path})
	}
	e.current = e.States[i]
	return e
}

func (s *State) variable(name string) *Variable {
	i := slices.IndexFunc(s.Variables, func(v Variable) bool { return v.Name == name })
	if i < 0 {
		i, s.Variables = len(s.Variables), append(s.Variables, Variable{Name: name})
	}
	return &s.Variables[i]
}

// Set saves a value. An enum may be given by its name.
func (e *Element) Set(name string, value any) *Element {
	e.current.variable(name).Value = value
	return e
}

// Unset deletes a value.
func (e *Element) Unset(name string) *Element {
	e.current.Variables = slices.DeleteFunc(e.current.Variables, func(v Variable) bool { return v.Name == name })
	return e
}

// Var declares a custom variable of a type such as "float" or "string".
func (e *Element) Var(name, typeName string, value any) *Element {
	*e.States[0].variable(name) = Variable{Name: name, Value: value, Type: typeName, Custom: true}
	return e
}

// Expose gives an instance's variable a name on the element.
func (e *Element) Expose(name, as string) *Element {
	for i := range e.States[0].Variables {
		if v := &e.States[0].Variables[i]; v.ExposedAs == as {
			v.ExposedAs = ""
		}
	}
	e.States[0].variable(name).ExposedAs = as
	return e
}

// Row adds a row that an instance owns, or for "" the element.
func (e *Element) Row(owner, text string) *Element {
	e.current.Rows = append(e.current.Rows, Row{owner, text})
	return e
}

// DropRows deletes the state's rows.
func (e *Element) DropRows() *Element {
	e.current.Rows = nil
	return e
}

// Behavior adds a behavior, by name alone.
func (e *Element) Behavior(name string) *Element {
	e.Behaviors = append(e.Behaviors, name)
	return e
}

// Animate adds an animation.
func (e *Element) Animate(a Animation) *Element {
	e.Animations = append(e.Animations, a)
	return e
}
