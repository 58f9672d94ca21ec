package analysis

import (
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

func placeOf(e *blueprint.Element) problem.Place { return sourceOf(e).File.Place(sourceOf(e).At) }

// checkElement looks at the instances, names and values in an element's own file.
func (c *checker) checkElement(e *blueprint.Element) {
	c.checkDrawing(e)
	c.checkNames(e)
	for _, state := range ownStates(e) {
		for _, a := range state.Assignments {
			c.checkValue(state, a)
		}
	}
}

// checkDrawing reports a standard element that has no drawing where it is first put to use.
func (c *checker) checkDrawing(e *blueprint.Element) {
	undrawn := func(at problem.Place, name string, of *blueprint.Element) {
		c.reportWithHint(problem.New(problem.Unsupported, at, "%s is a %s, which Chicle cannot draw: it keeps its box and shows nothing",
			name, strings.TrimPrefix(of.Layers[0].Source.Name, "Standards/")),
			"give the node a drawer with SetDrawer")
	}
	if !e.Standard.Drawable() && len(e.Layers) == 2 {
		undrawn(placeOf(e), e.Name, e)
	}
	for _, instance := range e.Instances {
		if inner := instance.Element; !inner.Standard.Drawable() && len(inner.Layers) == 1 {
			undrawn(instance.File.Place(instance.At), schema.String(instance.Name).Quoted(), inner)
		}
	}
}

// checkNames finds the custom and exposed variables that are named like one that the element has anyway.
func (c *checker) checkNames(e *blueprint.Element) {
	source := sourceOf(e)
	isBuiltIn := func(name string) bool {
		v, known := schema.Lookup(name)
		return known && e.Standard.Has(v)
	}
	for _, saved := range source.Default.Variables {
		name, effect := saved.Name, ""
		switch {
		case saved.Custom && isBuiltIn(name):
			effect = "so the two are one variable"
		case saved.Custom && blueprint.IsAmbientName(name):
			effect = "and hides it"
		case isBuiltIn(saved.ExposedAs) || blueprint.IsAmbientName(saved.ExposedAs):
			name, effect = saved.ExposedAs, "and hides it"
		}
		if effect != "" && !strings.HasPrefix(e.Name, "Standards/") {
			c.reportWithHint(problem.New(problem.ShadowedName, source.File.Place(saved.At), "the variable %q of %s is named like a built-in one, %s", name, e.Name, effect),
				"rename it")
		}
	}
}

func (c *checker) checkValue(state *blueprint.State, a blueprint.Assignment) {
	name, at := a.Value.Text(), func() problem.Place { return state.Source.File.Place(a.At) }
	switch category := a.Category(); {
	case name == "":
	case category != nil && category.State(name) == nil:
		c.reportWithHint(problem.New(problem.MissingState, at(), "%s is skipped: %s has no such state as %q",
			a.Name(), a.Route.Element.Name, name), c.hint(name, category.StateNames))
	case a.Slot == blueprint.Slot(schema.VarParent) && a.Route.Parent != nil:
		if owner := a.Route.Parent.Element; owner.Self.Find(name) == nil {
			if cause := c.unknown(owner, name+"."); cause != nil {
				c.reportWithHint(problem.New(problem.MissingParent, at(), "%s stays in its element, as its Parent names nothing: %s", a.Route.Name(), cause.Message),
					cause.Hint)
			}
		}
	}
}
