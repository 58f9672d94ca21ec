package scene

import (
	"slices"
	"unsafe"

	"github.com/chicle-ui/chicle/internal/sheet"
)

// nodesPerBlock is how many nodes are allocated together at most: those that fill Go's largest size class.
const nodesPerBlock = (32<<10 - 8) / int(unsafe.Sizeof(Node{}))

// mostChainedTargets bounds the layouts for sprites that take their size from render targets, as each sprite may
// change the size of another's target, or of its own.
const mostChainedTargets = 8

// A stage is the scene as the sheet and the visuals see it.
type stage Scene

func (s *stage) NewPart(count int) *sheet.Part {
	if len(s.spare) == 0 {
		s.spare = make([]Node, min(count, nodesPerBlock))
	}
	n := &s.spare[0]
	if s.spare = s.spare[1:]; len(s.spare) == 0 {
		s.spare = nil
	}
	n.scene, n.contentAge = (*Scene)(s), s.contentAge
	return &n.part
}

func (s *stage) Assemble(parts []*sheet.Part) { (*Scene)(s).link(parts, nil, true) }

func (s *stage) Link(followed, retired []*sheet.Part) {
	s.spare = nil // or a later tree would keep this one alive
	(*Scene)(s).link(followed, retired, true)
}

func (s *stage) Followed(parts, notable []*sheet.Part) {
	scene := (*Scene)(s)
	scene.settleProvisional(parts)
	scene.settleClaims()
	for _, p := range slices.Backward(notable) {
		n := Of(p)
		if n.marksUp {
			n.visual.Refresh()
		}
		if n.attachment != nil || len(p.Element().Behaviors) > 0 {
			s.Observer.Rebuilt(n)
		}
	}
	scene.announce()
}

func (s *stage) LayOut(p *sheet.Part) {
	if (*Scene)(s).stale() {
		s.resized = false
		s.root.visual.Update(s.width, s.height)
		for pass := 0; pass < mostChainedTargets && s.Env.FollowTargets(); pass++ {
			s.root.visual.Update(s.width, s.height)
		}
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
