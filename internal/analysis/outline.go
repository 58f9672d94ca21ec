package analysis

import (
	"slices"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// An Outline is the names that an element offers a game, with those of its bases.
type Outline struct {
	Name       string           `json:"name"`
	Base       string           `json:"base,omitempty"`
	Nodes      int              `json:"nodes"` // that it expands to
	Instances  []Member         `json:"instances,omitempty"`
	Variables  []Member         `json:"variables,omitempty"` // custom and exposed ones, and a control's properties
	States     []string         `json:"states,omitempty"`
	Animations []string         `json:"animations,omitempty"`
	Behaviors  []string         `json:"behaviors,omitempty"`
	Problem    *problem.Problem `json:"problem,omitempty"` // why it cannot be built
}

// A Member is an instance or a variable.
type Member struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// Outlines returns the outline of each element of a UI's project, in the project's order.
func Outlines(ui *chicle.UI) []Outline {
	project := sceneOf(ui).Project()
	project.PrefetchAll()
	outlines := make([]Outline, len(project.Names()))
	for i, name := range project.Names() {
		outlines[i] = OutlineOf(ui, name)
	}
	return outlines
}

// OutlineOf returns one element's outline.
func OutlineOf(ui *chicle.UI, element string) Outline {
	s := sceneOf(ui)
	e, failure := s.World.Library().Element(element)
	if failure != nil {
		return Outline{Name: element, Problem: failure}
	}
	o := Outline{
		Name: e.Name, Nodes: e.Nodes, Variables: addedVariables(e), States: e.StatePaths(),
		Animations: s.AnimationNames(e), Behaviors: slices.Clone(e.Behaviors),
	}
	if len(e.Layers) > 1 {
		o.Base = e.Layers[len(e.Layers)-2].Source.Name
	}
	for _, instance := range e.Instances {
		o.Instances = append(o.Instances, Member{instance.Name, instance.Element.Name})
	}
	return o
}

func addedVariables(e *blueprint.Element) (variables []Member) {
	for _, name := range e.Names() {
		v, builtIn := schema.Lookup(name)
		t := e.Resolve(name)
		if t.Route != e.Self || t.Category() == nil && (!builtIn || !e.Standard.Has(v)) {
			variables = append(variables, Member{name, t.Type().String()})
		}
	}
	return variables
}
