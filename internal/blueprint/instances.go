package blueprint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

type savedInstance struct {
	*gumfile.Instance
	file *gumfile.File
}

func (c *compiler) compileInstances() *problem.Problem {
	saved := c.mergeInstances()
	if len(saved) == 0 {
		return nil
	}
	if len(c.library.stack) > limits.Nesting {
		return c.overLimit("lies more than %d components deep", limits.Nesting)
	}
	c.instanceIndex = make(map[string]int32, len(saved))
	c.Instances = make([]Instance, 0, len(saved))
	needed := map[*Element]bool{}
	for _, instance := range saved {
		inner, failure := c.compileInstance(instance)
		if failure != nil {
			c.report(failure)
			if c.needs.unsound = true; c.leftOut == nil {
				c.leftOut = map[string]bool{}
			}
			c.leftOut[instance.Name] = true
			if failure.Code == problem.ElementLoop {
				c.loop = failure
			}
			continue
		}
		c.loop = cmp.Or(c.loop, inner.loop)
		c.instanceIndex[instance.Name] = int32(len(c.Instances))
		c.Instances = append(c.Instances, Instance{instance.Name, inner, instance.file, instance.At})
		if !needed[inner] {
			needed[inner] = true
			c.needs.elements = append(c.needs.elements, inner)
		}
		c.depth, c.liveRows = max(c.depth, inner.depth+1), c.liveRows+inner.liveRows
		if c.Nodes += inner.Nodes; c.Nodes > limits.Nodes {
			return c.overLimit("expands to more than %d nodes", limits.Nodes)
		}
	}
	if c.depth > limits.Nesting {
		return c.overLimit("nests more than %d components", limits.Nesting)
	}
	return nil
}

// mergeInstances lists the instances of all bases. A derived file repeats its base's instances, and its order
// holds; those that it does not know of yet come first.
func (c *compiler) mergeInstances() (merged []savedInstance) {
	for _, file := range c.needs.files {
		if len(file.Instances) == 0 {
			continue
		}
		own := make([]savedInstance, 0, len(file.Instances))
		index := make(map[string]int, len(file.Instances))
		for i := range file.Instances {
			instance := &file.Instances[i]
			if _, repeated := index[instance.Name]; repeated {
				c.report(problem.New(problem.DuplicateName, file.File.Place(instance.At),
					"%s has two instances named %q; the second is left out", file.Name, instance.Name))
				continue
			}
			index[instance.Name] = len(own)
			own = append(own, savedInstance{instance, file.File})
		}
		merged = slices.DeleteFunc(merged, func(inherited savedInstance) bool {
			i, repeated := index[inherited.Name]
			if repeated && own[i].BaseType == inherited.BaseType {
				own[i] = inherited // so that a problem with it is the base's alone
			}
			return repeated
		})
		merged = append(merged, own...)
	}
	return merged
}

func (c *compiler) compileInstance(instance savedInstance) (*Element, *problem.Problem) {
	name, retyped := c.retyped[instance.Name]
	if !retyped {
		name = c.typeNamed(instance.BaseType)
	}
	if name == "" {
		return nil, c.library.suggestElement(instance.BaseType, problem.New(problem.MissingElement, instance.file.Place(instance.At),
			"instance %q is left out: its type %q is not in the project", instance.Name, instance.BaseType))
	}
	var inner *Element
	var failure *problem.Problem
	if retyped || !c.library.closesLoop(name) {
		inner, failure = c.library.Variant(name, c.retypedInside(instance.Name))
	}
	if loop := c.cycle; loop != nil {
		c.cycle = nil
		return nil, problem.New(problem.ElementLoop, instance.file.Place(instance.At),
			"instance %q is left out: it makes %s contain itself: %s", instance.Name, c.Name, strings.Join(loop, " → "))
	}
	return inner, failure
}

func (c *compiler) retypedInside(instance string) (inside map[string]string) {
	for path, name := range c.retyped {
		if rest, ok := strings.CutPrefix(path, instance+"."); ok {
			if inside == nil {
				inside = map[string]string{}
			}
			inside[rest] = name
		}
	}
	return inside
}

// closesLoop reports whether the named element is being compiled. If so, every element on the way back to it
// leaves out its instance, so that the outcome does not depend on which of them was needed first.
func (l *Library) closesLoop(name string) bool {
	start := slices.IndexFunc(l.stack, func(c *compiler) bool { return c.Name == name && c.retyped == nil })
	if start < 0 {
		return false
	}
	members := l.stack[start:]
	for i, member := range members {
		member.cycle = nil
		for step := range len(members) + 1 {
			member.cycle = append(member.cycle, members[(i+step)%len(members)].Name)
		}
	}
	return true
}

// Loop returns the problem of an element that contains or inherits from itself, if the named one is or holds one.
func (l *Library) Loop(name string) *problem.Problem {
	e, failure := l.Element(name)
	if e != nil {
		return e.loop
	}
	if failure.Code == problem.ElementLoop {
		return failure
	}
	return nil
}

// typeNamed returns the element that a saved type name means, or "".
func (c *compiler) typeNamed(saved string) string {
	name, ok := c.needs.types[saved]
	if !ok {
		name = c.library.Project.Resolve(saved)
		c.needs.types[saved] = name
	}
	return name
}
