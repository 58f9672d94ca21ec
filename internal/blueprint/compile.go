package blueprint

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A compiler is the work on one element.
type compiler struct {
	*Element
	library *Library
	retyped map[string]string // see Library.Variant
	cycle   []string          // set while the instance being compiled leads back to this element
}

func (l *Library) compile(name string, retyped map[string]string) (*Element, *problem.Problem) {
	e := &Element{Name: name, Nodes: 1, needs: needs{types: map[string]string{}}}
	e.Self = &Route{Element: e}
	c := &compiler{Element: e, library: l, retyped: retyped}
	l.stack = append(l.stack, c)
	defer func() { l.stack = l.stack[:len(l.stack)-1] }()

	if failure := c.findBases(); failure != nil {
		return nil, failure
	}
	if failure := c.compileInstances(); failure != nil {
		return nil, failure
	}
	c.declareVariables()
	c.compileStates()
	if e.liveRows > limits.LiveRows {
		return nil, c.overLimit("has more than %d live rows", limits.LiveRows)
	}
	c.compileLive()
	return e, nil
}

func (c *compiler) own() *gumfile.Element { return c.needs.files[len(c.needs.files)-1] }

func (c *compiler) report(p *problem.Problem) { c.Problems = append(c.Problems, p) }

func (c *compiler) overLimit(what string, limit int) *problem.Problem {
	return problem.New(problem.OverLimit, c.own().File.Place(c.own().At), "%s "+what+", which is the limit", c.Name, limit)
}

// findBases lists the element's files, from its standard element to itself.
func (c *compiler) findBases() *problem.Problem {
	met := map[string]int{} // the index of each in files
	for name := c.Name; ; {
		file, failure := c.library.file(name)
		if failure != nil {
			return failure
		}
		met[name], c.needs.files = len(c.needs.files), append(c.needs.files, file)
		if short, isStandard := strings.CutPrefix(name, "Standards/"); isStandard {
			c.Standard, _ = schema.StandardNamed(short)
			break
		}
		if file.BaseType == "" {
			if strings.HasPrefix(name, "Screens/") {
				c.Standard = schema.StandardScreen
			}
			break
		}
		if name = c.library.Project.ResolveBase(file); name == "" {
			return c.library.suggestElement(file.BaseType,
				problem.New(problem.MissingElement, file.File.Place(file.At), "the base of %s, %q, is not in the project", file.Name, file.BaseType))
		}
		if start, loops := met[name]; loops {
			return inheritanceLoop(c.needs.files[start:])
		}
		if len(c.needs.files) > limits.Nesting {
			return problem.New(problem.OverLimit, file.File.Place(file.At), "%s has more than %d bases, which is the limit", c.Name, limits.Nesting)
		}
	}
	slices.Reverse(c.needs.files)
	return nil
}

// inheritanceLoop gives the same problem from wherever the loop is entered.
func inheritanceLoop(files []*gumfile.Element) *problem.Problem {
	first := slices.Index(files, slices.MinFunc(files, func(a, b *gumfile.Element) int { return strings.Compare(a.Name, b.Name) }))
	var names []string
	for i := range len(files) + 1 {
		names = append(names, files[(first+i)%len(files)].Name)
	}
	at := files[first].File.Place(files[first].At)
	return problem.New(problem.ElementLoop, at, "%s inherits from itself: %s", names[0], strings.Join(names, " → "))
}
