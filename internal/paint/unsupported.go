package paint

import (
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// unsupported identifies what has been reported, so that repainting does not build the problem again.
type unsupported struct {
	standard schema.Standard
	name     string
}

func (p *Painter) isNew(what unsupported) bool {
	if p.reported[what] {
		return false
	}
	p.reported[what] = true
	return true
}

func (p *Painter) reportUndrawn(n *visual.Node) {
	if name := n.Owner.Name(); p.isNew(unsupported{n.Standard, name}) {
		report := problem.New(problem.Unsupported, problem.Place{}, "%q (%s) has no built-in drawing, so it keeps its box and shows nothing", name, n.Standard)
		report.Hint = "give the node a drawer"
		p.env.Report(report)
	}
}

func (p *Painter) reportShader(n *visual.Node) {
	if file := n.Values.Image.SourceShaderFile; file != "" && p.isNew(unsupported{schema.StandardContainer, file}) {
		p.env.Report(problem.New(problem.Unsupported, problem.Place{}, "the shader %q is not run, so %q is drawn without it", file, n.Owner.Name()))
	}
}
