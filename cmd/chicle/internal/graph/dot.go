package graph

import (
	"fmt"
	"strings"

	"github.com/chicle-ui/chicle/internal/analysis"
)

func dot(g *analysis.Graph) string {
	// In a label, Graphviz gives a meaning to backslashes and to HTML's entities.
	escaper := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")
	quote := func(text string) string { return `"` + escaper.Replace(legible(text)) + `"` }

	var b strings.Builder
	b.WriteString("digraph rows {\n  rankdir=LR\n  fontname=sans\n  node [shape=box, fontname=sans]\n  edge [fontname=sans, fontsize=10]\n")
	for start, end := range clusters(g) {
		fmt.Fprintf(&b, "  subgraph cluster%d {\n    label=%s\n", start, quote(g.Variables[start].Element))
		for i := start; i < end; i++ {
			v, style := g.Variables[i], ""
			if v.Missing {
				style = ", style=dashed"
			} else if v.Focus {
				style = `, style=filled, fillcolor="` + focusColor + `"`
			}
			fmt.Fprintf(&b, "    v%d [label=%s%s]\n", i, quote(label(v)), style)
		}
		b.WriteString("  }\n")
	}
	for _, a := range arrows(g) {
		fmt.Fprintf(&b, "  v%d -> v%d", a.from, a.to)
		if a.loop {
			fmt.Fprintf(&b, " [label=%s, color=%[2]q, fontcolor=%[2]q, penwidth=2]", quote(a.label()), loopColor)
		} else if a.label() != "" {
			fmt.Fprintf(&b, " [label=%s]", quote(a.label()))
		}
		b.WriteByte('\n')
	}
	b.WriteString("}\n")
	return b.String()
}
