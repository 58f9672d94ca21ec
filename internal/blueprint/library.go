package blueprint

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Library compiles the elements of one revision of a project, each when it is first needed.
// It belongs to one goroutine.
type Library struct {
	Project *gumfile.Project

	workshop   *Workshop
	properties Properties
	compiled   map[string]outcome
	stack      []*compiler // the elements being compiled, outermost first
	traced     map[variable]bool
	hints      map[string]string // by the name of a missing element

	// Scratch.
	assignments []Assignment
	rowOf       map[Target]*Row
}

// Properties returns the variables that a control adds to the components that have a behavior.
type Properties func(behavior string) []Variable

type outcome struct {
	element *Element
	failure *problem.Problem
}

// needs is what an element was compiled from. While all of it stands, so does the element.
type needs struct {
	files     []*gumfile.Element
	types     map[string]string // saved type name to element name
	behaviors map[string]*gumfile.Behavior
	elements  []*Element
	unsound   bool // something was missing or broken, which any later revision may mend
}

// NewLibrary returns an empty library. properties may be nil.
func NewLibrary(project *gumfile.Project, properties Properties) *Library {
	return (&Workshop{properties: properties, known: map[string]bool{}}).library(project)
}

func (w *Workshop) library(project *gumfile.Project) *Library {
	return &Library{Project: project, workshop: w, properties: w.properties, compiled: map[string]outcome{}, traced: map[variable]bool{}, hints: map[string]string{}}
}

// Element returns the element with a name such as "Screens/Title", or the reason why it cannot be built.
func (l *Library) Element(name string) (element *Element, failure *problem.Problem) {
	if known, ok := l.compiled[name]; ok {
		return known.element, known.failure
	}
	if len(l.stack) == 0 {
		l.Project.Prefetch(name, func() { element, failure = l.compile(name, nil) })
	} else {
		element, failure = l.compile(name, nil)
	}
	if failure == nil || failure.Code != problem.UnknownName {
		l.compiled[name] = outcome{element, failure}
		l.workshop.note(name)
	}
	return element, failure
}

// Variant is Element with other types for some instances, by their paths. It is compiled anew on each call.
func (l *Library) Variant(name string, types map[string]string) (*Element, *problem.Problem) {
	if len(types) == 0 {
		return l.Element(name)
	}
	return l.compile(name, types)
}

// Holds reports whether e is this library's element of that name.
func (l *Library) Holds(e *Element) bool { return l.compiled[e.Name].element == e }

// Next returns the library of a later revision. It keeps the elements that the changes do not reach.
func (l *Library) Next(project *gumfile.Project) *Library {
	next := l.workshop.library(project)
	stands := make(map[*Element]bool, len(l.compiled))
	for name, known := range l.compiled {
		if known.element != nil && next.stands(known.element, stands) {
			next.compiled[name] = known
		}
	}
	return next
}

func (l *Library) stands(e *Element, known map[*Element]bool) bool {
	stands, ok := known[e]
	if !ok {
		stands = l.sameFiles(e.needs) && !slices.ContainsFunc(e.needs.elements, func(inner *Element) bool { return !l.stands(inner, known) })
		known[e] = stands
	}
	return stands
}

func (l *Library) sameFiles(n needs) bool {
	for i, file := range n.files {
		if i > 0 && l.Project.ResolveBase(file) != n.files[i-1].Name {
			return false
		}
		if now, _ := l.Project.Element(file.Name); now != file && (now != nil || file.File.Name != "") {
			return false
		}
	}
	for saved, name := range n.types {
		if l.Project.Resolve(saved) != name {
			return false
		}
	}
	for name, behavior := range n.behaviors {
		if now, _ := l.Project.Behavior(name); now != behavior {
			return false
		}
	}
	return !n.unsound
}

// file returns an element's file. A standard element that the project does not list gets an empty one.
func (l *Library) file(name string) (*gumfile.Element, *problem.Problem) {
	file, failure := l.Project.Element(name)
	if file != nil || failure != nil {
		return file, failure
	}
	if short, ok := strings.CutPrefix(name, "Standards/"); ok {
		if _, known := schema.StandardNamed(short); known {
			return &gumfile.Element{Name: name, File: &gumfile.File{}, Default: &gumfile.State{Name: "Default"}}, nil
		}
	}
	return nil, l.suggestElement(name, problem.New(problem.UnknownName, problem.Place{}, "the project has no element %q", name))
}

// mostHints is how many missing names get a hint, each of which takes a search of all elements.
const mostHints = 200

// suggestElement searches once for each name, since one renamed file can leave thousands of instances without a type.
func (l *Library) suggestElement(name string, p *problem.Problem) *problem.Problem {
	hint, known := l.hints[name]
	if !known && len(l.hints) < mostHints {
		hint = problem.Hint(name, l.Project.Names())
		l.hints[name] = hint
	}
	p.Hint = hint
	return p
}

// Blank returns an element with nothing in it, to stand in for one that does not exist.
func Blank() *Element {
	e := &Element{Name: "Standards/Container", Standard: schema.StandardScreen, Nodes: 1}
	e.Self = &Route{Element: e}
	return e
}
