package scene

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// nodesPerBlock is how many nodes are allocated together at most.
const nodesPerBlock = 48

// A stage is the scene as the sheet sees it.
type stage Scene

func (s *stage) NewPart(count int) *sheet.Part {
	if len(s.spare) == 0 {
		s.spare = make([]Node, min(count, nodesPerBlock))
	}
	n := &s.spare[0]
	if s.spare = s.spare[1:]; len(s.spare) == 0 {
		s.spare = nil
	}
	n.scene, n.contentAge, n.part.Host = (*Scene)(s), s.contentAge, (*host)(n)
	return &n.part
}

func (s *stage) Link(followed, retired []*sheet.Part) {
	s.spare = nil // or a later tree would keep this one alive
	(*Scene)(s).link(followed, retired, true)
}

func (s *stage) Followed(parts []*sheet.Part) {
	scene := (*Scene)(s)
	scene.settleProvisional(parts)
	scene.settleClaims()
	for _, p := range slices.Backward(parts) {
		if n := Of(p); n.attachment != nil || len(p.Element().Behaviors) > 0 {
			s.Observer.Rebuilt(n)
		}
	}
	scene.announce()
}

func (s *stage) LayOut(p *sheet.Part) {
	if s.resized || s.root.visual.Stale() {
		s.resized = false
		s.root.visual.Update(s.width, s.height)
		s.World.LaidOut()
	}
	if p == nil || p.Attached() {
		return
	}
	top := Of(p)
	for top.parent != nil {
		top = top.parent
	}
	top.catchUp()
	top.visual.Update(s.width, s.height)
}

// A host is a node as its part sees it.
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
