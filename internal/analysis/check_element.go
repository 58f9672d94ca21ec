package analysis

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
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
		p := problem.New(problem.Unsupported, at, "%s is a %s, which Chicle cannot draw: it keeps its box and shows nothing",
			name, strings.TrimPrefix(of.Layers[0].Source.Name, "Standards/"))
		p.Hint = "give the node a drawer with SetDrawer"
		c.report(p)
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
			p := problem.New(problem.ShadowedName, source.File.Place(saved.At), "the variable %q of %s is named like a built-in one, %s", name, e.Name, effect)
			p.Hint = "rename it"
			c.report(p)
		}
	}
}

func (c *checker) checkValue(state *blueprint.State, a blueprint.Assignment) {
	name, at := a.Value.Text(), func() problem.Place { return state.Source.File.Place(a.At) }
	switch category := a.Category(); {
	case name == "":
	case category != nil && category.State(name) == nil:
		c.report(c.suggest(problem.New(problem.MissingState, at(), "%s is skipped: %s has no such state as %q",
			a.Name(), a.Route.Element.Name, name), name, category.StateNames))
	case a.Slot == blueprint.Slot(schema.VarParent) && a.Route.Parent != nil:
		if owner := a.Route.Parent.Element; owner.Self.Find(name) == nil {
			if cause := c.unknown(owner, name+"."); cause != nil {
				p := problem.New(problem.MissingParent, at(), "%s stays in its element, as its Parent names nothing: %s", a.Route.Name(), cause.Message)
				p.Hint = cause.Hint
				c.report(p)
			}
		}
	}
}

// checkBehaviors compares an element with what the behaviors in its own file require.
func (c *checker) checkBehaviors(e *blueprint.Element) {
	source := sourceOf(e)
	for _, name := range source.Behaviors {
		at := source.File.Place(source.File.Mention(name))
		behavior, failure := c.Project().Behavior(name)
		if behavior == nil {
			isControl := slices.ContainsFunc(c.controls, func(t chicle.ControlType) bool { return t.Behavior == name })
			if failure == nil && !isControl {
				c.report(c.suggest(problem.New(problem.MissingBehavior, at, "the behavior %q of %s is not in the project", name, e.Name),
					name, c.Project().BehaviorNames))
			}
			continue
		}
		lacks := func(kind, part string, candidates func() []string) {
			c.report(c.suggest(problem.New(problem.MissingPart, at, "%s lacks the %s %q that %s requires", e.Name, kind, part, name), part, candidates))
		}
		for _, required := range behavior.Instances {
			if index, ok := e.InstanceIndex(required.Name); ok {
				c.checkPart(e.Instances[index], required, name)
			} else if !e.LeftOut(required.Name) {
				lacks("instance", required.Name, e.InstanceNames)
			}
		}
		for _, required := range behavior.Variables {
			t := e.Resolve(required.Name)
			if typ, known := schema.TypeNamed(required.Type); !t.Exists() {
				lacks("variable", required.Name, e.Names)
			} else if known && (typ.Kind != t.Type().Kind || typ.Enum != t.Type().Enum) {
				c.report(problem.New(problem.MissingPart, at, "%s requires %q to be of type %s, and in %s it is %s", name, required.Name, typ, e.Name, t.Type()))
			}
		}
		for _, required := range behavior.Categories {
			if e.Category(required.Name) == nil {
				lacks("category", required.Name, func() []string { return categoryNames(e) })
			}
		}
		for _, required := range behavior.Animations {
			if names := c.AnimationNames(e); !slices.Contains(names, required) {
				lacks("animation", required, func() []string { return names })
			}
		}
	}
}

func (c *checker) checkPart(instance blueprint.Instance, required gumfile.RequiredInstance, behavior string) {
	misfit := func(what string) {
		c.report(problem.New(problem.MissingPart, instance.File.Place(instance.At), "%s requires %q to %s, and it is a %s",
			behavior, instance.Name, what, instance.Element.Name))
	}
	if base := c.Project().Resolve(required.BaseType); base != "" && !instance.Element.Inherits(base) {
		misfit("be a " + required.BaseType)
	}
	for _, name := range required.Behaviors {
		if !slices.Contains(instance.Element.Behaviors, name) {
			misfit("have " + name)
		}
	}
}

func categoryNames(e *blueprint.Element) (names []string) {
	for _, category := range e.Categories {
		names = append(names, category.Name)
	}
	return names
}
