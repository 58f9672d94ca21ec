package graph

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/chicle-ui/chicle/internal/analysis"
)

func mermaid(g *analysis.Graph) string {
	var b, styles strings.Builder
	b.WriteString("flowchart LR\n")
	for start, end := range clusters(g) {
		fmt.Fprintf(&b, "  subgraph e%d [%s]\n", start, quoteForMermaid(g.Variables[start].Element))
		for i := start; i < end; i++ {
			v := g.Variables[i]
			fmt.Fprintf(&b, "    v%d[%s]\n", i, quoteForMermaid(label(v)))
			if v.Missing {
				fmt.Fprintf(&styles, "  style v%d stroke-dasharray:4\n", i)
			} else if v.Focus {
				fmt.Fprintf(&styles, "  style v%d color:black,fill:%s\n", i, focusColor)
			}
		}
		b.WriteString("  end\n")
	}
	var loops []string
	for i, a := range arrows(g) {
		text := ""
		if a.label() != "" {
			text = "|" + quoteForMermaid(a.label()) + "|"
		}
		if fmt.Fprintf(&b, "  v%d -->%s v%d\n", a.from, text, a.to); a.loop {
			loops = append(loops, strconv.Itoa(i))
		}
	}
	if loops != nil {
		fmt.Fprintf(&styles, "  linkStyle %s stroke:%s,stroke-width:2px\n", strings.Join(loops, ","), loopColor)
	}
	return b.String() + styles.String()
}

// quoteForMermaid writes all but the plainest characters by their numbers, since a label may be read as HTML,
// Markdown, a formula or an icon's name.
func quoteForMermaid(text string) string {
	text = legible(text)
	var b strings.Builder
	for i, r := range text {
		// Markdown makes a list of "1. a", and a link of "www.a".
		plainDot := r == '.' && !strings.HasPrefix(text[i:], ". ") && i+1 < len(text) && !strings.HasSuffix(strings.ToLower(text[:i]), "www")
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' || r == ',' || r == ' ' && i > 0 || plainDot {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return `"` + b.String() + `"`
}
