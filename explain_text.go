package chicle

import (
	"fmt"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
)

const (
	withheld    = "(secret)"
	indentation = "    "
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

// Brief is [Explanation.String] with only the steps that stand, and no readers. It follows the inputs of rows
// until it is depth steps deep.
func (e *Explanation) Brief(depth int) string {
	var b strings.Builder
	e.printBrief(&b, "", "", depth)
	return strings.TrimSuffix(b.String(), "\n")
}

// ValueString prints the variable's value as [Explanation.String] does: text is quoted and cut short, and a secret
// is withheld.
func (e *Explanation) ValueString() string { return e.show(e.Value) }

func (e *Explanation) print(b *strings.Builder, indent, within string) {
	if b.WriteString(indent + e.headline(within)); e.Abridged {
		b.WriteString(" …")
	}
	b.WriteByte('\n')
	for _, s := range e.Steps {
		mark := ' '
		if s.Stands {
			mark = '*'
		}
		printLine(b, indent, "%c %-9s %s  %s", mark, s.Kind, e.show(s.Value), s.where())
		for cause := &s; cause != nil; cause = cause.ChosenBy {
			if cause != &s {
				printLine(b, indent+indentation, "chosen by %s  %s", cause.Kind, cause.where())
			}
			for _, input := range cause.Inputs {
				input.print(b, indent+indentation, e.Element)
			}
		}
	}
}

func (e *Explanation) printBrief(b *strings.Builder, indent, within string, depth int) {
	printLine(b, indent, "%s", e.headline(within))
	s := e.Standing()
	if s == nil || depth < 1 {
		return
	}
	if printLine(b, indent, "  %s  %s", s.Kind, s.where()); depth > 1 {
		for _, input := range s.Inputs {
			input.printBrief(b, indent+indentation, e.Element, depth-1)
		}
	}
}

func printLine(b *strings.Builder, indent, format string, args ...any) {
	b.WriteString(indent + strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

// headline prints the variable and its value. It names the element too, unless that is within.
func (e *Explanation) headline(within string) string {
	switch e.Element {
	case "":
		return e.Variable + " names nothing"
	case within:
		return e.Variable + " = " + e.ValueString()
	}
	return e.Element + "." + e.Variable + " = " + e.ValueString()
}

func (e *Explanation) show(v Value) string {
	if e.Secret {
		return withheld
	}
	return blueprint.Excerpt(v.v.Quoted())
}

// where prints the step's row, state, file, line and note, as far as it has them.
func (s *ExplanationStep) where() string {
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
