package inspector

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
)

// deepestCause is how many rows back a value is followed before it is opened.
const deepestCause = 3

// A tone is the part that a line plays, which decides its colour.
type tone uint8

const (
	titleTone tone = iota
	valueTone
	causeTone
)

type line struct {
	text     string
	aside    string // at the right
	tone     tone
	variable string // that a click on it opens
}

// describe returns the panel's text. Every value in it comes through an Explanation, which withholds passwords.
func describe(n *chicle.Node, pinned bool, opened map[string]bool) []line {
	if n == nil {
		return []line{{text: "Inspector"}, {text: "Point at a node.", tone: causeTone}}
	}
	help := "Click to pin it and see more. Right-click for the parent."
	if pinned {
		help = "Pinned. Click again to go beneath, on a value for its history, or away."
	}
	box := n.Box()
	place := fmt.Sprintf("%.6g × %.6g at %.6g, %.6g", box.Width, box.Height, box.X, box.Y)
	if box.Rotation != 0 {
		place += fmt.Sprintf(", turned %.6g°", box.Rotation)
	}
	lines := []line{
		{text: cmp.Or(n.Path(), n.Element())},
		{text: n.Element() + "   " + place, tone: valueTone},
		{text: help, tone: causeTone},
		{},
	}
	for _, v := range variablesOf(n) {
		headline := v.name + " = " + v.ValueString()
		if !pinned { // the panel cannot be scrolled yet, so each value gets one line
			lines = append(lines, line{text: headline, aside: origin(v.Standing()), tone: valueTone})
			continue
		}
		lines = append(lines, line{text: headline, tone: valueTone, variable: v.name})
		causes := v.Brief(deepestCause)
		if opened[v.name] {
			causes = v.String()
		}
		for _, cause := range strings.Split(causes, "\n")[1:] {
			// A row and its file are too long for one line.
			row, file, long := strings.Cut(cause, "`  ")
			if long {
				cause = row[:len(row)-len(strings.TrimLeft(row, " "))] + "    " + file
				lines = append(lines, line{text: "    " + row + "`", tone: causeTone, variable: v.name})
			}
			lines = append(lines, line{text: "    " + cause, tone: causeTone, variable: v.name})
		}
	}
	return lines
}

// origin says briefly what gave a value.
func origin(step *chicle.ExplanationStep) string {
	words := []string{string(step.Kind)}
	if step.State != "" {
		words = append(words, path.Base(step.State))
	}
	if step.File != "" {
		words = append(words, fmt.Sprint(path.Base(step.File), ":", step.Line))
	}
	return strings.Join(words, "  ")
}

type variable struct {
	name string
	*chicle.Explanation
}

// variablesOf returns the node's states, and then the other variables that are not as its standard element has them.
func variablesOf(n *chicle.Node) []variable {
	var states, others []variable
	categories := n.Categories()
	for name, e := range n.ExplainAll() {
		if category, chooses := strings.CutSuffix(name, "State"); chooses && slices.Contains(categories, category) {
			states = append(states, variable{name, e})
		} else if kind := e.Standing().Kind; kind != chicle.StepDefault && kind != chicle.StepStandard {
			others = append(others, variable{name, e})
		}
	}
	return append(states, others...)
}
