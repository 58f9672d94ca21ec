package chicle

import (
	"iter"
)

// An Explanation says where the value of a variable comes from, and who reads it. Its String is for people.
type Explanation struct {
	// Variable is the variable's path from the top of its tree, such as "Ok.Label.Red", and Element is the
	// element at that top.
	Element, Variable string
	// Value is what the variable holds. It is the zero Value for a Secret one, and for a name that means nothing.
	Value Value
	// Secret is set for a variable named Password, and for what rows make of one. No value of it is given.
	Secret bool
	// Steps are the writes to the variable, the earliest first.
	Steps []ExplanationStep
	// Abridged is set, and Steps are left out, for an input that is explained at another place in the same
	// answer, or that lies more than 32 rows away.
	Abridged bool
	// Readers are the rows that read the variable: its live ones, and those of other elements in use that read
	// its authored value. Inputs have none listed.
	Readers []ReadingRow
}

// Standing returns the step that gave the variable its value, or nil if the explanation has no steps.
func (e *Explanation) Standing() *ExplanationStep {
	for i := range e.Steps {
		if e.Steps[i].Stands {
			return &e.Steps[i]
		}
	}
	return nil
}

// An ExplanationStep is one write to a variable.
type ExplanationStep struct {
	Kind StepKind
	// Value is what it wrote, or the zero Value if it wrote nothing. For a row, it is what the row gives now.
	Value Value
	// Stands is set on the one step that gave the variable its value.
	Stands bool
	// Element is the one whose file or style it comes from, and State such as "Look/Hot", or "" for the default one.
	Element, State string
	// File and Line are where it is saved, relative to the project's folder.
	File string
	Line int
	// Row is the text of a row, and Inputs explain the variables that it reads.
	Row    string
	Inputs []*Explanation
	// Note is anything else worth knowing, such as the time of an animation, or that a row is part of a loop.
	Note string
	// ChosenBy is the write that applied State.
	ChosenBy *ExplanationStep
}

// A StepKind says what made an [ExplanationStep].
type StepKind string

// The kinds of step.
const (
	StepDefault   StepKind = "default"   // what a variable holds before any file is read
	StepStandard  StepKind = "standard"  // a value in a standard element's file
	StepBase      StepKind = "base"      // in a base of the node's element
	StepElement   StepKind = "element"   // in the node's own element
	StepContainer StepKind = "container" // in an element that holds the node
	StepState     StepKind = "state"     // in a state other than the default one
	StepRow       StepKind = "row"
	StepStyle     StepKind = "style" // by [UI.SetStyle] or a theme
	StepCode      StepKind = "code"
	StepControl   StepKind = "control"
	StepAnimation StepKind = "animation"
	StepLayout    StepKind = "layout"  // a laid-out value, an index or the language
	StepEarlier   StepKind = "earlier" // a write of which the UI keeps no record, such as an earlier pose
)

// A ReadingRow is a row that reads a variable.
type ReadingRow struct {
	// Element and State are where the row is saved, as in an [ExplanationStep], and Variable is what it sets there.
	Element, State, Variable string
	Row                      string
	File                     string
	Line                     int
}

// Explain is short for [Node.Explain] on [UI.Screen]. With no screen shown it is an error.
func (ui *UI) Explain(path string) (*Explanation, error) {
	if ui.Screen() == nil {
		return nil, badCall("%s cannot be explained, as no screen is shown", path)
	}
	return ui.Screen().Explain(path)
}

// Explain says why a variable, by a path as for [Node.Get], has its value. It changes nothing, and is meant for
// debugging rather than for every frame.
func (n *Node) Explain(path string) (*Explanation, error) {
	p, name, failure := n.locate(path)
	if failure != nil {
		return nil, failure
	}
	t := p.Element().Resolve(name)
	if !t.Exists() {
		return nil, unknownVariable(p, name)
	}
	return newExplainer().answer(p.At(t.Route), t.Slot), nil
}

// ExplainAll yields each of [Node.Variables] with its explanation, for less work than a call of [Node.Explain] on
// each. The UI must not be changed meanwhile.
func (n *Node) ExplainAll() iter.Seq2[string, *Explanation] {
	return func(yield func(string, *Explanation) bool) {
		p, x := n.inner().Part(), newExplainer()
		for _, name := range p.Element().Names() {
			if t := p.Element().Resolve(name); !yield(name, x.answer(p.At(t.Route), t.Slot)) {
				return
			}
		}
	}
}
