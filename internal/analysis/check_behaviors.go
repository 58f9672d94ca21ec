package analysis

import (
	"slices"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// checkBehaviors compares an element with what the behaviors in its own file require.
func (c *checker) checkBehaviors(e *blueprint.Element) {
	source := sourceOf(e)
	for _, name := range source.Behaviors {
		at := source.File.Place(source.File.Mention(name))
		behavior, failure := c.Project().Behavior(name)
		if behavior == nil {
			isControl := slices.ContainsFunc(c.controls, func(t chicle.ControlType) bool { return t.Behavior == name })
			if failure == nil && !isControl {
				c.reportWithHint(problem.New(problem.MissingBehavior, at, "the behavior %q of %s is not in the project", name, e.Name),
					c.hint(name, c.Project().BehaviorNames))
			}
			continue
		}
		lacks := func(kind, part string, candidates func() []string) {
			c.reportWithHint(problem.New(problem.MissingPart, at, "%s lacks the %s %q that %s requires", e.Name, kind, part, name), c.hint(part, candidates))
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
