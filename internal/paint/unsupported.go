package paint

import (
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// unsupported identifies what has been reported, so that repainting does not build the problem again.
type unsupported struct {
	feature, name string
}

func (p *Painter) isNew(what unsupported) bool {
	if p.reported[what] {
		return false
	}
	p.reported[what] = true
	return true
}

func (p *Painter) reportUndrawn(n *visual.Node) {
	if name := n.Name(); p.isNew(unsupported{n.Standard.String(), name}) {
		report := problem.New(problem.Unsupported, problem.Place{}, "%q (%s) has no built-in drawing, so it keeps its box and shows nothing", name, n.Standard)
		report.Hint = "give the node a drawer"
		p.env.Report(report)
	}
}

func (p *Painter) reportShader(n *visual.Node) {
	if file := n.Values.Image.SourceShaderFile; file != "" && p.isNew(unsupported{"shader", file}) {
		p.env.Report(problem.New(problem.Unsupported, problem.Place{}, "the shader %q is not run, so %q is drawn without it", file, n.Name()))
	}
}

func (p *Painter) reportTargetBlend(n *visual.Node) {
	if n.Values.Look.Blend != schema.BlendNormal && p.isNew(unsupported{"blend", n.Name()}) {
		report := problem.New(problem.Unsupported, problem.Place{}, "the Blend of the container %q has no effect, as in Gum's editor", n.Name())
		report.Hint = "show it through a Sprite's RenderTargetTextureSource, and set that Sprite's Blend"
		p.env.Report(report)
	}
}
