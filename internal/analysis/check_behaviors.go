package analysis

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A claim is a behavior that an element's own file names.
type claim struct {
	element  *blueprint.Element
	behavior string
	at       problem.Place
}

// checkBehaviors compares an element with what its behaviors' files require, and with what its control needs.
func (c *checker) checkBehaviors(e *blueprint.Element) {
	source := sourceOf(e)
	driver := slices.IndexFunc(c.controls, func(t chicle.ControlType) bool { return slices.Contains(e.Behaviors, t.Behavior) })
	for _, name := range source.Behaviors {
		cl := claim{e, name, source.File.Place(source.File.Mention(name))}
		control := slices.IndexFunc(c.controls, func(t chicle.ControlType) bool { return t.Behavior == name })
		if control >= 0 && control == driver {
			for _, part := range c.controls[control].Parts {
				c.checkInstance(cl, gumfile.RequiredInstance{Name: part})
			}
		}
		if behavior, failure := c.Project().Behavior(name); behavior != nil {
			c.checkRequired(cl, behavior)
		} else if failure == nil && control < 0 { // a control needs only the name
			c.reportWithHint(problem.New(problem.MissingBehavior, cl.at, "the behavior %q of %s is not in the project", name, e.Name),
				c.hint(name, c.Project().BehaviorNames))
		}
	}
}

func (c *checker) reportLack(cl claim, kind, name string, candidates func() []string) {
	c.reportWithHint(problem.New(problem.MissingPart, cl.at, "%s lacks the %s %q that %s requires", cl.element.Name, kind, name, cl.behavior),
		c.hint(name, candidates))
}

func (c *checker) checkRequired(cl claim, behavior *gumfile.Behavior) {
	e := cl.element
	for _, required := range behavior.Instances {
		c.checkInstance(cl, required)
	}
	for _, required := range behavior.Variables {
		t := e.Resolve(required.Name)
		if typ, known := schema.TypeNamed(required.Type); !t.Exists() {
			c.reportLack(cl, "variable", required.Name, e.Names)
		} else if known && (typ.Kind != t.Type().Kind || typ.Enum != t.Type().Enum) {
			c.report(problem.New(problem.MissingPart, cl.at, "%s requires %q to be of type %s, and in %s it is %s",
				cl.behavior, required.Name, typ, e.Name, t.Type()))
		}
	}
	for _, required := range behavior.Categories {
		if e.Category(required.Name) == nil {
			c.reportLack(cl, "category", required.Name, func() []string { return categoryNames(e) })
		}
	}
	for _, required := range behavior.Animations {
		if names := c.AnimationNames(e); !slices.Contains(names, required) {
			c.reportLack(cl, "animation", required, func() []string { return names })
		}
	}
}

func (c *checker) checkInstance(cl claim, required gumfile.RequiredInstance) {
	route := cl.element.Self.Find(required.Name)
	if route == nil && !cl.element.LeftOut(required.Name) {
		c.reportLack(cl, "instance", required.Name, func() []string { return misspellingsOf(required.Name, cl.element) })
	}
	if route == nil || route.Parent == nil {
		return
	}
	instance := route.Parent.Element.Instances[route.Index]
	misfit := func(what string) {
		c.report(problem.New(problem.MissingPart, instance.File.Place(instance.At), "%s requires %q to %s, and it is a %s",
			cl.behavior, instance.Name, what, instance.Element.Name))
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

// misspellingsOf leaves out other parts, which are near a part's name only because Gum ends them all in "Instance".
func misspellingsOf(part string, e *blueprint.Element) (names []string) {
	const slip = 2
	for _, name := range e.InstanceNames() {
		if !strings.HasSuffix(name, "Instance") || levenshtein.ComputeDistance(name, part) <= slip {
			names = append(names, name)
		}
	}
	return names
}

func categoryNames(e *blueprint.Element) (names []string) {
	for _, category := range e.Categories {
		names = append(names, category.Name)
	}
	return names
}
