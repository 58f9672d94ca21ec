package gen

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A file is what the template prints.
type file struct {
	Package                  string
	Elements                 []*element
	Styles                   []*styleSet
	UsesControls, UsesColors bool
}

// A describer turns a project into a file.
type describer struct {
	file
	library    *blueprint.Library
	controls   []*control
	warnings   *problem.Log
	names      *scope // of the package
	elements   map[*blueprint.Element]*element
	categories map[*blueprint.Category]*category
}

func describe(project *gumfile.Project, options Options) (*file, *problem.Problem) {
	d := &describer{
		Package:    options.Package,
		library:    blueprint.NewLibrary(project, nil),
		names:      newScope("Style"),
		elements:   map[*blueprint.Element]*element{},
		categories: map[*blueprint.Category]*category{},
	}
	d.warnings = problem.NewLog(func(p *problem.Problem) {
		if options.OnWarning != nil {
			options.OnWarning(p)
		}
	})
	if !options.NoControls {
		for _, t := range controls.Standard() {
			d.controls = append(d.controls, describeControl(t))
		}
	}
	compiled, failure := d.compile()
	if failure != nil {
		return nil, failure
	}
	// Each round of names builds on those of the round before.
	for _, e := range compiled {
		d.addElement(e)
	}
	d.names.settle()
	for _, e := range d.Elements {
		d.addCategories(e)
	}
	d.names.settle()
	for _, e := range d.Elements {
		if failure := d.addMembers(e); failure != nil {
			return nil, failure
		}
	}
	d.addStyles(compiled)
	d.names.settle()
	return &d.file, nil
}

// compile returns the elements in the order of their names. A file that is not there is passed over, as the editor
// does. One that is broken is an error, since the game's code that uses it would stop compiling.
func (d *describer) compile() (compiled []*blueprint.Element, failure *problem.Problem) {
	for _, name := range slices.Sorted(slices.Values(d.library.Project.Names())) {
		e, failure := d.library.Element(name)
		switch {
		case failure == nil:
			compiled = append(compiled, e)
			for _, p := range e.Problems {
				if p.Code == problem.MissingElement || p.Code == problem.ElementLoop {
					d.warnings.Report(p)
				}
			}
		case failure.Code == problem.MissingFile || failure.Code == problem.MissingElement:
			d.warnings.Report(failure)
		default:
			return nil, failure
		}
	}
	return compiled, nil
}

// reachable reports whether a path can name something, and warns if not.
func (d *describer) reachable(e *blueprint.Element, name string) bool {
	if name != "" && !strings.Contains(name, ".") {
		return true
	}
	d.warnings.Report(problem.New(problem.BadValue, problem.Place{},
		"%q of %q is left out: a name that is empty or has a dot cannot be part of a path", name, e.Name))
	return false
}

// ownName returns an element's name without its kind: "Controls/Button" for "Components/Controls/Button".
func ownName(e *blueprint.Element) string {
	_, name, _ := strings.Cut(e.Name, "/")
	return name
}

// ownLayers returns the default states of an element and its bases, without that of a standard element under them.
func ownLayers(e *blueprint.Element) []*blueprint.State {
	return slices.DeleteFunc(slices.Clone(e.Layers), func(layer *blueprint.State) bool {
		return layer.Source.Name != e.Name && isStandard(layer.Source.Name)
	})
}

func isStandard(name string) bool { return strings.HasPrefix(name, "Standards/") }
