package scene

import (
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

// A host is a node as its part and its visual see it.
type host Node

func (h *host) Shaped() {
	h.visual.Init(h.scene.Env, h.part.Element().Standard, &h.part.Values, h)
}

func (h *host) Changed(v schema.Var) {
	if v == schema.VarParent {
		(*Node)(h).followParent()
	} else {
		h.visual.Changed(v)
	}
}

func (h *host) Vet(parent string) *problem.Problem { return (*Node)(h).vetParent(parent) }

func (h *host) Name() string { return h.part.Name }

func (h *host) Ambient(slot blueprint.Slot) schema.Value {
	n := (*Node)(h)
	if slot == blueprint.Index {
		return schema.Int(int32(n.Index()))
	}
	(*stage)(n.scene).LayOut(&n.part)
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
		return schema.Float(left + width*float32(n.part.Values.Box.XOrigin)/2)
	}
	if origin := n.part.Values.Box.YOrigin; origin != schema.VerticalTextBaseline {
		return schema.Float(top + height*float32(origin)/2)
	}
	descent, _ := n.visual.Descent()
	return schema.Float(top + height - descent)
}

// StateSettings serves markup that names a state, with or without its category.
func (h *host) StateSettings(name string) (settings []text.Setting) {
	h.marksUp = true
	e := h.part.Element()
	state := e.State(name)
	for i := 0; state == nil && i < len(e.Categories); i++ {
		state = e.Categories[i].State(name)
	}
	if state != nil {
		h.part.StateValues(state, func(t blueprint.Target, v schema.Value) {
			if t.Route == e.Self && t.Slot < blueprint.FirstCustom {
				settings = append(settings, text.Setting{Var: schema.Var(t.Slot), Value: v})
			}
		})
	}
	return settings
}
