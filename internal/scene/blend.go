package scene

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/animation"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// A blend is what the record keeps of a pose between two states.
type blend struct {
	from, to   string
	share      float32
	memo       sheet.Memo
	epoch      uint64
	start      []setting
	transition animation.Transition[blueprint.Target]
}

// Blend sets the node's values a share of the way from one of its states to another.
func (p *Player) Blend(from, to string, share float32) *problem.Problem {
	n, e := p.node, p.node.Part().Element()
	for _, name := range [...]string{from, to} {
		if e.State(name) == nil && !n.part.Absent() {
			failure := problem.New(problem.MissingState, problem.Place{}, "%s has no state %q", e.Name, name)
			return problem.Suggest(failure, name, e.StatePaths())
		}
	}
	i := slices.IndexFunc(p.blends, func(b *blend) bool { return b.from == from && b.to == to })
	if i < 0 {
		b := &blend{from: from, to: to}
		n.part.Keep(&b.memo, func() { b.pose(n) })
		i, p.blends = len(p.blends), append(p.blends, b)
	}
	b, world := p.blends[i], n.scene.World
	world.Begin()
	b.share = share
	b.memo.Stamp()
	b.pose(n)
	world.End()
	return nil
}

func (b *blend) pose(n *Node) {
	s := n.scene
	if b.epoch != s.World.Epoch() {
		self := performer{&cast{node: n}, n.part.Element().Self}
		b.start, _ = self.State(b.from)
		end, _ := self.State(b.to)
		b.transition = animation.NewTransition(b.start, end, self.Default)
		if !self.readsLive {
			b.epoch = s.World.Epoch()
		}
	}
	s.animator.pose = b.transition.Append(s.animator.pose[:0], b.share)
	if b.share == 0 { // text and enums jump to the second state at any other share
		s.animator.pose = append(s.animator.pose, b.start...)
	}
	n.strike(s.animator.pose)
}
