package chicle

import (
	"fmt"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
)

const (
	withheld    = "(secret)"
	explainStep = "    " // of indentation
)

// String prints the explanation as an indented list, in which "*" marks the step that stands.
func (e *Explanation) String() string {
	var b strings.Builder
	e.print(&b, "", "")
	if len(e.Readers) > 0 {
		b.WriteString("read by\n")
	}
	for _, r := range e.Readers {
		fmt.Fprintf(&b, "  %s  %s\n", r.Variable, describe(r.Row, r.State, r.File, r.Line))
	}
	return strings.TrimSuffix(b.String(), "\n")
}

// Headline prints the variable and its value. It names the element too, unless that is within.
func (e *Explanation) Headline(within string) string {
	switch e.Element {
	case "":
		return e.Variable + " names nothing"
	case within:
		return e.Variable + " = " + e.Show(e.Value)
	}
	return e.Element + "." + e.Variable + " = " + e.Show(e.Value)
}

func (e *Explanation) print(b *strings.Builder, indent, within string) {
	if b.WriteString(indent + e.Headline(within)); e.Abridged {
		b.WriteString(" …")
	}
	b.WriteByte('\n')
	for _, s := range e.Steps {
		mark := ' '
		if s.Stands {
			mark = '*'
		}
		fmt.Fprintf(b, "%s%c %s\n", indent, mark, strings.TrimSpace(fmt.Sprintf("%-9s %s  %s", s.Kind, e.Show(s.Value), s.Where())))
		for cause := &s; cause != nil; cause = cause.ChosenBy {
			if cause != &s {
				fmt.Fprintf(b, "%s%s%s\n", indent, explainStep, strings.TrimSpace(fmt.Sprintf("chosen by %s  %s", cause.Kind, cause.Where())))
			}
			for _, input := range cause.Inputs {
				input.print(b, indent+explainStep, e.Element)
			}
		}
	}
}

// Show prints the variable's value, or that of one of its steps, as [Explanation.String] does.
func (e *Explanation) Show(v Value) string {
	if e.Secret {
		return withheld
	}
	return blueprint.Excerpt(v.v.Quoted())
}

// Where prints the step's row, state, file, line and note, as far as it has them.
func (s *Step) Where() string {
	text := describe(s.Row, s.State, s.File, s.Line)
	if s.Kind == StepStyle {
		text = "of " + s.Element
	}
	if s.Note != "" {
		text += "  (" + s.Note + ")"
	}
	return strings.TrimSpace(text)
}

func describe(row, state, file string, line int) string {
	var parts []string
	if row != "" {
		parts = append(parts, "`"+blueprint.Excerpt(row)+"`")
	}
	if state != "" {
		parts = append(parts, "in "+state)
	}
	if file != "" {
		parts = append(parts, fmt.Sprintf("%s:%d", file, line))
	}
	return strings.Join(parts, "  ")
}
