package sheet

import (
	"math"
	"math/bits"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// mostPasses is how often rows may make earlier ones due again before they count as never settling.
const mostPasses = 32

// A domain is one instance of a table of live rows.
type domain struct {
	live    *blueprint.Live
	members []*Part
	ambient []schema.Value // as last polled
	due     bitset
	fresh   bitset // rows whose state was just applied: with no value, they fall back on the stored one
	first   int    // no word of due before this one has a bit
	layer   int    // while a prototype is built, the element's later layers wait
	queued  bool
	polled  bool
}

type bitset []uint64

func (b bitset) has(i int32) bool { return b[i>>6]&(1<<(i&63)) != 0 }
func (b bitset) add(i int32)      { b[i>>6] |= 1 << (i & 63) }
func (b bitset) remove(i int32)   { b[i>>6] &^= 1 << (i & 63) }

// next returns the first member that is from or later, or -1.
func (b bitset) next(from int32) int32 {
	for word := from >> 6; int(word) < len(b); word++ {
		rest := b[word]
		if word == from>>6 {
			rest &= math.MaxUint64 << (from & 63)
		}
		if rest != 0 {
			return word<<6 + int32(bits.TrailingZeros64(rest))
		}
	}
	return -1
}

// bind makes a domain of the part's live rows, and the parts that they reach its members.
func (p *Part) bind() {
	live := p.mold.element.Live
	words := (len(live.Rows) + 63) / 64
	sets := make(bitset, 2*words)
	d := &domain{live: live, members: make([]*Part, len(live.Members)), due: sets[:words], fresh: sets[words:], layer: math.MaxInt}
	for i, m := range live.Members {
		member := p
		if i > 0 {
			member = d.members[m.Owner].open()[m.Route.Index]
		}
		member.domain, member.member, member.unbound = d, int32(i), false
		d.members[i] = member
	}
	if len(live.Ambient) > 0 {
		d.ambient = make([]schema.Value, len(live.Ambient))
		for i, a := range live.Ambient {
			if a.Slot == blueprint.Language {
				d.ambient[i] = p.tree.world.languageValue()
			}
		}
		p.tree.ambient = append(p.tree.ambient, d)
	}
}

func (w *World) makeDue(d *domain, rank int32) {
	d.due.add(rank)
	if !d.queued {
		d.queued, d.first = true, int(rank>>6)
		w.due = append(w.due, d)
	}
	d.first = min(d.first, int(rank>>6))
}

func (w *World) restart(d *domain, rank int32) {
	d.fresh.add(rank)
	w.makeDue(d, rank)
}

// runRows runs the rows that are due. Domains do not read each other, so their order does not matter.
func (w *World) runRows() {
	for len(w.due) > 0 {
		last := len(w.due) - 1
		d := w.due[last]
		w.due[last], w.due = nil, w.due[:last]
		w.runDomain(d)
		d.queued = false
	}
}

func (w *World) runDomain(d *domain) {
	for pass := 0; ; pass++ {
		rank := d.due.next(int32(d.first << 6))
		if rank < 0 {
			return
		}
		if pass == mostPasses {
			w.reportUnsettled(d, rank)
			clear(d.due)
			clear(d.fresh)
			return
		}
		for d.first = len(d.due); rank >= 0; rank = d.due.next(rank + 1) {
			d.due.remove(rank)
			w.runRow(d, rank)
		}
	}
}

func (w *World) runRow(d *domain, rank int32) {
	row := &d.live.Rows[rank]
	fresh := d.fresh.has(rank)
	if fresh {
		d.fresh.remove(rank)
	}
	b := &d.members[row.Scope].mold.bindings[row.Index]
	if b.styled || !d.inForce(row) {
		return
	}
	target := d.members[row.Output.Member]
	if v, ok := w.evaluateLive(d, row, b); ok {
		w.write(target, row.Output.Slot, v, nil)
		return
	}
	if fresh && row.Row.Stored.Kind() != schema.KindNone {
		w.write(target, row.Output.Slot, row.Row.Stored, nil)
	}
	if !d.polled && d.ambient != nil {
		target.touch()
		target.setSource(row.Output.Slot, &awaitingLayout)
	}
}

func (d *domain) inForce(row *blueprint.LiveRow) bool {
	s := row.State
	if s.Category != nil && !d.isCurrent(row.Scope, s) || s.Category == nil && row.Scope == 0 && s.Layer > d.layer {
		return false
	}
	for _, rival := range row.Rivals {
		if d.isCurrent(rival.Member, rival.State) {
			return false
		}
	}
	return true
}

func (d *domain) isCurrent(member int32, s *blueprint.State) bool {
	return d.members[member].Value(s.Category.Slot).Text() == s.Name
}

func (w *World) evaluateLive(d *domain, row *blueprint.LiveRow, b *binding) (schema.Value, bool) {
	if row.Skipped || b.looped {
		return schema.Value{}, false
	}
	inputs := w.scratch(len(row.Inputs))
	for i, input := range row.Inputs {
		switch input.Member {
		case blueprint.NoMember:
			inputs[i] = schema.Value{}
		case blueprint.ForeignMember:
			inputs[i] = b.cells[i].value
		case blueprint.AmbientMember:
			inputs[i] = d.ambient[input.Slot]
		default:
			inputs[i] = d.members[input.Member].Value(input.Slot)
		}
	}
	return w.evaluate(b, &row.Formula, inputs)
}

func (w *World) scratch(n int) []schema.Value {
	if n > len(w.inputs) {
		w.inputs = make([]schema.Value, n)
	}
	return w.inputs[:n]
}

func (w *World) reportUnsettled(d *domain, rank int32) {
	row := &d.live.Rows[rank]
	w.reportRestless(&d.members[row.Scope].mold.bindings[row.Index])
}

func (w *World) reportRestless(b *binding) {
	if !b.restless {
		b.restless = true
		w.log.Report(problem.New(problem.RowUnsettled, b.row.Place(),
			"the row `%s` of %s never settles: what it sets keeps changing what it reads",
			blueprint.Excerpt(b.row.Saved.Text), b.row.State.Source.Name))
	}
}
