package gumfile

import (
	"fmt"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A cursor walks a file as a tree of named values, so that one decoder serves XML and JSON. An XML attribute
// and a child element are both fields, which is all that separates Gum's format versions.
//
// After a fault, a cursor finds nothing more.
type cursor interface {
	// root moves to the outermost value, which XML must name as given.
	root(tag string)
	// enter returns the level to pass to next in order to visit the current value's children, or 0 if it has none.
	enter(as shape) int
	// next moves to the following child of the value at level, past whatever is unread. JSON's items have no name.
	next(level int) (name string, ok bool)
	// scalar reads the current value.
	scalar() scalar
	// finish checks that nothing follows the outermost value.
	finish()
}

type shape uint8

const (
	record shape = iota
	list
)

// A scalar is a value as it was saved.
type scalar struct {
	text string
	kind string // XML's xsi:type without its prefix, if any
	at   Pos    // of the text
	null bool
}

// progress is what a decoder and its cursor share.
type progress struct {
	file  *File
	at    Pos // of the current value
	fault *problem.Problem
}

func (p *progress) fail(at int, format string, args ...any) {
	p.failWith(problem.MalformedFile, at, fmt.Sprintf(format, args...))
}

func (p *progress) failTooDeep(at int) {
	p.failWith(problem.OverLimit, at, fmt.Sprintf("the nesting is over the limit of %d levels", limits.Nesting))
}

// failWith keeps the first fault, since later ones follow from it.
func (p *progress) failWith(code problem.Code, at int, message string) {
	if p.fault == nil {
		p.fault = &problem.Problem{Code: code, Message: message, Place: p.file.Place(Pos(at))}
	}
}

// excerpt shortens a file's text for a message.
func excerpt(text string) string { return fmt.Sprintf("%.60s", text) }
