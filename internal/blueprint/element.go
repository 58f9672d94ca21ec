// Package blueprint compiles an element: its bases are flattened, its names become small integers,
// and its rows are resolved and put in order. What a row reads is decided here and nowhere else.
package blueprint

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// An Element is a compiled screen, component or standard element.
type Element struct {
	Name        string
	Standard    schema.Standard
	Layers      []*State // the default states: the standard element's first, this element's last
	Instances   []Instance
	Variables   []Variable // those beyond the built-in ones
	Categories  []*Category
	Behaviors   []string // the nearest first
	Rows        []*Row   // of every layer and state
	Live        *Live    // nil if no row has a live input
	DefaultSlot string   // the instance that the editor puts children into
	Self        *Route
	Nodes       int // how many it expands to
	Problems    []*problem.Problem

	instanceIndex map[string]int32
	leftOut       map[string]bool
	names         map[string]Target // custom, exposed and state variables
	exposedStrays map[string]stray
	shadowed      [schema.VarCount]bool
	depth         int
	liveRows      int // at any depth
	needs         needs
	loop          *problem.Problem // see Library.Loop
	defaults      map[Target]*Row  // see defaultWriter
}

// An Instance is an element placed inside another.
type Instance struct {
	Name    string
	Element *Element
	File    *gumfile.File
	At      gumfile.Pos
}

// A Variable is a custom variable, a control's property, or the variable that chooses a category's state.
type Variable struct {
	Name     string
	Type     schema.Type
	Initial  schema.Value
	Category *Category // set if it chooses a state
	Choices  []string  // of a control's enum, which is text here and a number in files
}

// A Category is a set of states of which one is current. The one with no name holds the uncategorized states.
type Category struct {
	Name   string
	Slot   Slot
	States []*State
}

// A State is a set of values and rows that is applied as one batch.
type State struct {
	Name        string
	Category    *Category // nil for a default state
	Source      *gumfile.Element
	Layer       int          // the index in Layers of the element that declares it
	Assignments []Assignment // those that choose states come first
	Rows        []*Row       // likewise
}

// An Assignment is a saved value.
type Assignment struct {
	Target
	Value schema.Value
	At    gumfile.Pos
}

// A Row is a resolved row, or one channel of a composite one.
type Row struct {
	Target
	Type  schema.Type
	Expr  *expr.Row
	Reads []Read // in the order of Expr.Reads
	// Stored is the value that the file saved beside the row. It counts only where the row gives none.
	Stored schema.Value
	State  *State
	Saved  *gumfile.Row
	Index  int32 // in Element.Rows
	IsLive bool  // it reads its own element or the language, and not only other elements

	firstRead [1]Read // backs Reads, so that most rows are one allocation
}

// A Read is one input of a row: a variable of its own element, one of another element, or neither if it names nothing.
type Read struct {
	Target
	Foreign Address
}

// An Address names a variable of an element, as authored.
type Address struct{ Element, Path string }

// A Formula is what it takes to run a row.
type Formula struct {
	Code expr.Code
	Type schema.Type // of its target
}

// Formula returns what it takes to run the row.
func (r *Row) Formula() Formula { return Formula{r.Expr.Code(), r.Type} }

// Place returns where the row is saved.
func (r *Row) Place() problem.Place { return r.State.Source.File.Place(r.Saved.At) }

// State returns the state with that name, or nil.
func (c *Category) State(name string) *State {
	for _, s := range c.States {
		if s.Name == name {
			return s
		}
	}
	return nil
}

// StateNames returns the names of the category's states.
func (c *Category) StateNames() []string {
	names := make([]string, len(c.States))
	for i, s := range c.States {
		names[i] = s.Name
	}
	return names
}

// Category returns the category with that name, or nil.
func (e *Element) Category(name string) *Category {
	if i := slices.IndexFunc(e.Categories, func(c *Category) bool { return c.Name == name }); i >= 0 {
		return e.Categories[i]
	}
	return nil
}

// InstanceIndex returns the place of an instance in Instances.
func (e *Element) InstanceIndex(name string) (int32, bool) {
	index, ok := e.instanceIndex[name]
	return index, ok
}

// LeftOut reports whether a saved instance is missing from Instances, for a reason that is among Problems.
func (e *Element) LeftOut(name string) bool { return e.leftOut[name] }

// Inherits reports whether the element is the named one or derives from it.
func (e *Element) Inherits(name string) bool {
	return slices.ContainsFunc(e.Layers, func(layer *State) bool { return layer.Source.Name == name })
}

// State finds a state by "Category/Name", or an uncategorized one by its name. It returns nil if there is none.
func (e *Element) State(path string) *State {
	categoryName, name, categorized := strings.Cut(path, "/")
	if !categorized {
		categoryName, name = "", path
	}
	if category := e.Category(categoryName); category != nil {
		return category.State(name)
	}
	if last := len(e.Layers) - 1; last >= 0 && path == e.Layers[last].Name {
		return e.Layers[last]
	}
	return nil
}

// Path returns the name by which Element.State finds the state, or "" for a default one.
func (s *State) Path() string {
	if s.Category == nil {
		return ""
	}
	return strings.TrimPrefix(s.Category.Name+"/"+s.Name, "/")
}

// StatePaths returns the names by which State finds the states other than the default one.
func (e *Element) StatePaths() (paths []string) {
	e.eachState(func(s *State) {
		if s.Category != nil {
			paths = append(paths, s.Path())
		}
	})
	return paths
}
