package scene

import (
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
	"github.com/chicle-ui/chicle/internal/text"
	"github.com/chicle-ui/chicle/internal/visual"
)

func (s *stage) Shaped(p *sheet.Part) {
	Of(p).visual.Init(s.Env, p.Element().Standard, p.Values())
}

func (s *stage) Moved(p *sheet.Part) { Of(p).visual.Values = p.Values() }

func (s *stage) Changed(p *sheet.Part, v schema.Var) {
	if v == schema.VarParent {
		Of(p).followParent()
	} else {
		Of(p).visual.Changed(v)
	}
}

func (s *stage) Vet(p *sheet.Part, parent string) *problem.Problem { return Of(p).vetParent(parent) }

func (s *stage) Name(v *visual.Node) string { return OfBox(&v.Node).part.Name }

func (s *stage) Ambient(p *sheet.Part, slot blueprint.Slot) schema.Value {
	n := Of(p)
	if slot == blueprint.Index {
		return schema.Int(int32(n.Index()))
	}
	s.LayOut(p)
	width, height := n.visual.Size()
	switch slot {
	case blueprint.AbsoluteWidth:
		return schema.Float(width)
	case blueprint.AbsoluteHeight:
		return schema.Float(height)
	}
	left, top, _ := n.visual.Absolute()
	switch slot {
	case blueprint.AbsoluteLeft:
		return schema.Float(left)
	case blueprint.AbsoluteTop:
		return schema.Float(top)
	case blueprint.AbsoluteRight:
		return schema.Float(left + width)
	case blueprint.AbsoluteBottom:
		return schema.Float(top + height)
	case blueprint.AbsoluteX:
		return schema.Float(left + width*float32(n.part.Values().Box.XOrigin)/2)
	}
	if origin := n.part.Values().Box.YOrigin; origin != schema.VerticalTextBaseline {
		return schema.Float(top + height*float32(origin)/2)
	}
	descent, _ := n.visual.Descent()
	return schema.Float(top + height - descent)
}

// StateSettings serves markup that names a state, with or without its category.
func (s *stage) StateSettings(v *visual.Node, name string) (settings []text.Setting) {
	n := OfBox(&v.Node)
	n.marksUp = true
	e := n.part.Element()
	state := e.State(name)
	for i := 0; state == nil && i < len(e.Categories); i++ {
		state = e.Categories[i].State(name)
	}
	if state != nil {
		n.part.StateValues(state, func(t blueprint.Target, v schema.Value) {
			if t.Route == e.Self && t.Slot < blueprint.FirstCustom {
				settings = append(settings, text.Setting{Var: schema.Var(t.Slot), Value: v})
			}
		})
	}
	return settings
}
