package gen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
)

// An element is a screen or a component. Here and below, Name is the project's and the other strings are Go.
//
// Its type has the node as a field. Embedding it would have the compiler wrap hundreds of methods for each element,
// which takes about half a second.
type element struct {
	Name       string
	Type       string
	Of         string
	Verb       string   // Show for a screen, and Build for a component
	Make, Add  string   // Make starts with Verb
	Control    *control // or nil
	Instances  []*instance
	Variables  []*variable
	Categories []*category
	Animations []*animation

	compiled *blueprint.Element
}

type instance struct {
	Name, Field string
	Element     *element // nil for a standard one
}

type variable struct {
	Name            string
	Get, Set, Clear string // only a nullable one has Clear
	valueType
}

type category struct {
	Name, Type string
	States     []*state
}

type state struct{ Name, Constant string }

type animation struct{ Name, Constant, Play string }

func (d *describer) addElement(compiled *blueprint.Element) {
	if isStandard(compiled.Name) {
		return
	}
	e := &element{Name: compiled.Name, Verb: "Build", compiled: compiled}
	d.Elements, d.elements[compiled] = append(d.Elements, e), e
	if name := ownName(compiled); strings.HasPrefix(e.Name, "Screens/") {
		e.Verb = "Show"
		d.names.want(&e.Type, rankFirst, name, exported(name), "Screen")
	} else {
		d.names.want(&e.Type, rankSecond, name, exported(name), "Component")
	}
	for _, c := range d.controls {
		if slices.Contains(compiled.Behaviors, c.Behavior) {
			e.Control, d.UsesControls = c, true
			break
		}
	}
}

// categoryWords returns what stands for a category in identifiers.
func categoryWords(c *blueprint.Category) string {
	return words(cmp.Or(c.Name, "Uncategorized"))
}

func (d *describer) addCategories(e *element) {
	for _, compiled := range e.compiled.Categories {
		if !d.reachable(e.compiled, compiled.Name+"State") {
			continue
		}
		c := &category{Name: compiled.Name}
		e.Categories, d.categories[compiled] = append(e.Categories, c), c
		d.names.want(&c.Type, rankDerived, c.Name, e.Type+categoryWords(compiled), "State")
	}
}

func (d *describer) addMembers(e *element) *problem.Problem {
	d.names.want(&e.Of, rankFirst, e.Type, e.Type+"Of", "Node")
	d.names.want(&e.Make, rankFirst, e.Type, e.Verb+e.Type, "Node")
	d.names.want(&e.Add, rankFirst, e.Type, "Add"+e.Type, "Node")

	members := newScope(append(vetted(), "Node")...)
	if e.Control != nil {
		members.taken[e.Control.Type] = true
	}
	d.addInstances(e, members)
	d.addVariables(e, members)
	failure := d.addAnimations(e, members)
	members.settle()
	return failure
}

func (d *describer) addInstances(e *element, members *scope) {
	for _, compiled := range e.compiled.Instances {
		if d.reachable(e.compiled, compiled.Name) {
			i := &instance{Name: compiled.Name, Element: d.elements[compiled.Element]}
			e.Instances = append(e.Instances, i)
			members.want(&i.Field, rankFirst, i.Name, exported(i.Name), "Instance")
		}
	}
	slices.SortFunc(e.Instances, func(a, b *instance) int { return cmp.Compare(a.Name, b.Name) })
}

func (d *describer) addVariables(e *element, members *scope) {
	for _, name := range declaredVariables(e.compiled) {
		t := e.compiled.Resolve(name)
		isOwnState := t.Route == e.compiled.Self && t.Category() != nil
		if d.reachable(e.compiled, name) && t.Exists() && !isOwnState && !e.Control.hasProperty(name) {
			e.addVariable(members, name, name, d.typeOf(t))
		}
	}
	for _, compiled := range e.compiled.Categories {
		if c := d.categories[compiled]; c != nil {
			e.addVariable(members, c.Name+"State", categoryWords(compiled)+"State", stateType(c))
			d.addStates(c, compiled)
		}
	}
}

// declaredVariables returns the sorted names of an element's custom and exposed variables.
func declaredVariables(e *blueprint.Element) (names []string) {
	for _, layer := range ownLayers(e) {
		for _, saved := range layer.Source.Default.Variables {
			if saved.ExposedAs != "" {
				names = append(names, saved.ExposedAs)
			} else if saved.Custom {
				names = append(names, saved.Name)
			}
		}
	}
	return sortedSet(names)
}

func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}

func (e *element) addVariable(members *scope, name, label string, t valueType) {
	v := &variable{Name: name, valueType: t}
	e.Variables = append(e.Variables, v)
	members.want(&v.Get, rankDerived, name, exported(label), "Value")
	members.want(&v.Set, rankDerived, name, "Set"+words(label), "Value")
	if t.Nullable {
		members.want(&v.Clear, rankDerived, name, "Clear"+words(label), "Value")
	}
}

func (d *describer) addStates(c *category, compiled *blueprint.Category) {
	for _, name := range sortedSet(compiled.StateNames()) {
		s := &state{Name: name}
		c.States = append(c.States, s)
		d.names.want(&s.Constant, rankDerived, name, c.Type+words(name), "State")
	}
}

func (d *describer) addAnimations(e *element, members *scope) *problem.Problem {
	var names []string
	for _, layer := range e.compiled.Layers {
		saved, failure := d.library.Project.Animations(layer.Source.Name)
		if failure != nil {
			return failure
		}
		for i := 0; saved != nil && i < len(saved.List); i++ {
			names = append(names, saved.List[i].Name)
		}
	}
	for _, name := range sortedSet(names) {
		a := &animation{Name: name}
		e.Animations = append(e.Animations, a)
		d.names.want(&a.Constant, rankDerived, name, e.Type+words(name)+"Animation", "")
		members.want(&a.Play, rankDerived, name, "Play"+words(name), "Animation")
	}
	return nil
}
