package blueprint

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Slot is one variable of a node: a schema.Var, then from FirstCustom an index in Element.Variables.
type Slot int32

// FirstCustom is the slot of an element's first Variable.
const FirstCustom = Slot(schema.VarCount)

// The ambient slots, which can be read but not written: they follow from layout, order and language.
const (
	AbsoluteX Slot = -1 - iota
	AbsoluteY
	AbsoluteLeft
	AbsoluteTop
	AbsoluteRight
	AbsoluteBottom
	AbsoluteWidth
	AbsoluteHeight
	Index
	Language
)

var ambientNames = []string{
	"AbsoluteX", "AbsoluteY", "AbsoluteLeft", "AbsoluteTop", "AbsoluteRight", "AbsoluteBottom",
	"AbsoluteWidth", "AbsoluteHeight", "Index", "global::CurrentLanguage",
}

// IsAmbientName reports whether a name means an ambient slot, where no variable has it.
func IsAmbientName(name string) bool { return slices.Contains(ambientNames, name) }

// IsAmbient reports whether the slot follows from layout, order or language.
func (s Slot) IsAmbient() bool { return s < 0 }

// A Target is a variable of an element or of an instance inside it. The zero Target is none.
type Target struct {
	Route *Route
	Slot  Slot
}

// Exists reports whether t is a variable.
func (t Target) Exists() bool { return t.Route != nil }

// Type returns the variable's declared type.
func (t Target) Type() schema.Type { return t.Route.Element.Type(t.Slot) }

// Category returns the category whose state the variable chooses, or nil.
func (t Target) Category() *Category {
	if t.Slot < FirstCustom {
		return nil
	}
	return t.Route.Element.Variables[t.Slot-FirstCustom].Category
}

// Name returns the variable's path, such as "Label.Red".
func (t Target) Name() string { return JoinNames(t.Route.Name(), t.Route.Element.SlotName(t.Slot)) }

// Under returns the same variable as seen from the start of a route that leads to t's element.
func (t Target) Under(r *Route) Target { return Target{r.Join(t.Route), t.Slot} }

// Within is the inverse of Under: it returns the variable as seen from the element at a route that leads to it.
func (t Target) Within(scope *Route) Target { return Target{t.Route.below(scope), t.Slot} }

// Type returns the declared type of one of the element's own variables.
func (e *Element) Type(s Slot) schema.Type {
	switch {
	case s >= FirstCustom:
		return e.Variables[s-FirstCustom].Type
	case s >= 0:
		return schema.Var(s).Type()
	case s == Index || s == Language:
		return schema.Type{Kind: schema.KindInt}
	}
	return schema.Type{Kind: schema.KindFloat}
}

// SlotName returns the name of one of the element's own variables.
func (e *Element) SlotName(s Slot) string {
	switch {
	case s >= FirstCustom:
		return e.Variables[s-FirstCustom].Name
	case s >= 0:
		return schema.Var(s).String()
	}
	return ambientNames[-1-s]
}

// Resolve finds a variable by a path such as "Width" or "Ok.Label.Red", following exposed variables.
func (e *Element) Resolve(path string) Target { return e.Self.Resolve(path) }

// Resolve finds a variable by a path that starts at r.
func (r *Route) Resolve(path string) Target {
	if instance, name, nested := strings.CutLast(path, "."); nested {
		if r, path = r.Find(instance), name; r == nil {
			return Target{}
		}
	}
	e := r.Element
	if t, ok := e.names[path]; ok {
		return t.Under(r)
	}
	if v, ok := schema.Lookup(path); ok {
		if t := e.Builtin(v); t.Exists() {
			return t.Under(r)
		}
	}
	if i := slices.Index(ambientNames, path); i >= 0 {
		return Target{r, Slot(-1 - i)}
	}
	return Target{}
}

// Builtin finds what a built-in variable's name means on this element.
func (e *Element) Builtin(v schema.Var) Target {
	switch {
	case e.shadowed[v]:
		return e.names[v.String()]
	case !e.Standard.Has(v):
		return Target{}
	case v >= schema.VarRed && v <= schema.VarAlpha && e.Standard.Has(schema.VarStrokeRed):
		// Rectangles and circles had one colour, their outline's, before they could be filled.
		return Target{e.Self, Slot(schema.VarStrokeRed + v - schema.VarRed)}
	}
	return Target{e.Self, Slot(v)}
}

// Names returns the names of the element's own variables, the exposed ones included, in order.
func (e *Element) Names() []string {
	var names []string
	for v := range schema.VarCount {
		if e.Standard.Has(v) && !e.shadowed[v] {
			names = append(names, v.String())
		}
	}
	for name := range e.names {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// InstanceNames returns the names of the element's instances.
func (e *Element) InstanceNames() []string {
	names := make([]string, len(e.Instances))
	for i, instance := range e.Instances {
		names[i] = instance.Name
	}
	return names
}

// Unknown describes a path that Resolve does not find, with the nearest name at the step where it fails.
func (e *Element) Unknown(code problem.Code, at problem.Place, path string) *problem.Problem {
	for {
		name, rest, nested := strings.Cut(path, ".")
		if !nested {
			names := append(e.Names(), ambientNames[:-Index]...)
			failure := problem.New(code, at, "%s has no variable %q", e.Name, name)
			return problem.Suggest(failure, name, names)
		}
		index, ok := e.instanceIndex[name]
		if !ok {
			failure := problem.New(code, at, "%s has no instance %q", e.Name, name)
			return problem.Suggest(failure, name, e.InstanceNames())
		}
		e, path = e.Instances[index].Element, rest
	}
}

// Writes calls visit with each variable that choosing one of the category's states at t can write, through the
// states that those choose in turn.
func (t Target) Writes(visit func(Target)) {
	seen := map[Target]bool{t: true}
	for queue := []Target{t}; len(queue) > 0; queue = queue[1:] {
		category := queue[0].Category()
		if category == nil {
			continue
		}
		for _, state := range category.States {
			state.Targets(func(inner Target) {
				if written := inner.Under(queue[0].Route); !seen[written] {
					seen[written] = true
					queue = append(queue, written)
					visit(written)
				}
			})
		}
	}
}

// Targets calls visit with each variable that the state sets directly, by a value or by a row.
func (s *State) Targets(visit func(Target)) {
	for _, a := range s.Assignments {
		visit(a.Target)
	}
	for _, row := range s.Rows {
		visit(row.Target)
	}
}
