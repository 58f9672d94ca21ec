package gumfile

import (
	"sync"

	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/schema"
)

// An Element is a screen, a component or a standard element.
type Element struct {
	Name          string // qualified, as the project lists it: "Components/Ui/Button"
	BaseType      string // as saved, with forward slashes
	File          *File
	At            Pos      // of the base type, or else of the element
	Default       *State   // never nil
	States        []*State // the other uncategorized ones
	Categories    []*Category
	Instances     []Instance
	Behaviors     []string
	AnimationFile string // if it names one
}

// A Category is a set of states of which one is current.
type Category struct {
	Name   string
	States []*State
}

// An Instance is an element placed in another.
type Instance struct {
	Name, BaseType string
	DefinedByBase  bool
	At             Pos
}

// A State is a set of values and rows, in the file's order.
type State struct {
	Name      string
	Variables []Variable
	Rows      []Row
	At        Pos
}

// A Variable is a saved value. A polygon's points are one too, of type string: "0,0 32,0 32,32".
type Variable struct {
	Name       string // as saved: "Label.X Units"
	Type       string // as saved
	ExposedAs  string
	Value      schema.Value // of the kind that was saved, so enums are ints; null if absent, no value if unreadable
	Unreadable string       // the saved text, if it is unreadable
	At         Pos
	Custom     bool
	SetsValue  bool
}

// A Row is one line of variable references. Blank lines, comments and rows with design tokens are left out.
type Row struct {
	Owner  string // the instance, or "" for the element itself
	Text   string
	At     Pos
	parsed *parsedRow
}

type parsedRow struct {
	once sync.Once
	row  *expr.Row
	err  error
}

// Parsed returns the row's expression, which is parsed only once.
func (r *Row) Parsed() (*expr.Row, error) {
	p := r.parsed
	p.once.Do(func() { p.row, p.err = expr.Parse(r.Text) })
	return p.row, p.err
}

// AllStates yields the default state, the other uncategorized ones, and then those of each category.
func (e *Element) AllStates(yield func(*State) bool) {
	if !yield(e.Default) {
		return
	}
	for _, state := range e.States {
		if !yield(state) {
			return
		}
	}
	for _, category := range e.Categories {
		for _, state := range category.States {
			if !yield(state) {
				return
			}
		}
	}
}
