package graph

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/analysis"
	"github.com/chicle-ui/chicle/internal/blueprint"
)

const (
	loopColor  = "#d02020"
	focusColor = "#ffe9a8"
)

// clusters yields, for each element, where its variables start and end in the graph.
func clusters(g *analysis.Graph) func(yield func(start, end int) bool) {
	return func(yield func(start, end int) bool) {
		for start, end := 0, 0; start < len(g.Variables); start = end {
			for end < len(g.Variables) && g.Variables[end].Element == g.Variables[start].Element {
				end++
			}
			if !yield(start, end) {
				return
			}
		}
	}
}

// An arrow stands for all the edges between two variables.
type arrow struct {
	from, to int
	loop     bool
	states   []string
}

func arrows(g *analysis.Graph) (all []*arrow) {
	byEnds := map[[2]int]*arrow{}
	for _, e := range g.Edges {
		a := byEnds[[2]int{e.From, e.To}]
		if a == nil {
			a = &arrow{from: e.From, to: e.To}
			byEnds[[2]int{e.From, e.To}], all = a, append(all, a)
		}
		a.loop, a.states = a.loop || e.Loop, append(a.states, e.State)
	}
	return all
}

// label names the states that have the row, unless a default state is among them. A loop says so, for those who
// cannot tell it by its colour.
func (a *arrow) label() string {
	var words []string
	if a.loop {
		words = []string{"loop"}
	}
	if !slices.Contains(a.states, "") {
		words = append(words, slices.Compact(a.states)...)
	}
	return strings.Join(words, ", ")
}

func label(v analysis.Variable) string {
	if v.Missing {
		return v.Path + " (missing)"
	}
	return v.Path
}

// legible cuts a text to what both formats can hold, on one line.
func legible(text string) string { return cli.Printable(blueprint.Excerpt(text)) }
