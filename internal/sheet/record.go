package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

func isStateName(name string) bool { return strings.HasSuffix(name, "State") }

// remember makes this the last write by this name.
func (h *Handle) remember(v schema.Value, origin Origin, w *World) {
	h.base.touch()
	h.last.value, h.last.origin, h.last.when = v, origin, w.now()
}

// keepState leaves the last state on record, as it may have set variables that the next one does not.
func (h *Handle) keepState(next schema.Value) {
	if h.last.when.clock == 0 || h.last.value == next {
		return
	}
	if i := slices.IndexFunc(h.states, func(s record) bool { return s.value == next }); i >= 0 {
		h.states[i] = h.last
	} else {
		h.states = append(h.states, h.last)
	}
}

// A Memo is the record of something that writes many variables over time, such as an animation.
type Memo struct {
	part   *Part
	repeat func()
	when   moment
}

// Keep readies a memo on the part. A replay calls repeat at the moment of the memo's last Stamp.
func (p *Part) Keep(m *Memo, repeat func()) {
	*m = Memo{part: p, repeat: repeat}
	p.note().memos = append(p.notes.memos, m)
}

// Stamp moves the memo to the end of the record.
func (m *Memo) Stamp() {
	m.part.touch()
	m.when = m.part.tree.world.now()
}

// Pose writes a variable on behalf of a memo, with no record of its own. A value that does not fit is ignored.
func (p *Part) Pose(slot blueprint.Slot, v schema.Value) {
	if v, ok := p.mold.element.Type(slot).Accept(v); ok {
		p.tree.world.write(p, slot, v, nil)
	}
}

// StateValues calls visit with what one of the part's states would set now.
func (p *Part) StateValues(s *blueprint.State, visit func(blueprint.Target, schema.Value)) {
	for _, a := range s.Assignments {
		visit(a.Target, a.Value)
	}
	for _, row := range s.Rows {
		b := &p.mold.bindings[row.Index]
		b.animated = true
		v, ok := b.value, b.hasValue()
		if d := p.domain; row.IsLive {
			v, ok = p.tree.world.evaluateLive(d, &d.live.Rows[d.live.Members[p.member].Ranks[row.Index]], b)
		}
		if !ok {
			v = row.Stored
		}
		if v.Kind() != schema.KindNone {
			visit(row.Target, v)
		}
	}
}

// A step is one entry of the record, on its way to be replayed.
type step struct {
	record
	handle *Handle
	memo   *Memo
}

// replay repeats the recorded writes on parts that have just taken their prototypes' values.
func (w *World) replay(parts []*Part) {
	var steps []step
	for _, p := range parts {
		if p.notes == nil {
			continue
		}
		p.eachHandle(func(h *Handle) {
			h.resolve()
			h.rewatch()
			for _, r := range h.states {
				steps = append(steps, step{record: r, handle: h})
			}
			if h.last.when.clock != 0 {
				steps = append(steps, step{record: h.last, handle: h})
			}
		})
		for _, m := range p.notes.memos {
			if m.when.clock != 0 {
				steps = append(steps, step{when: m.when, memo: m})
			}
		}
	}
	slices.SortFunc(steps, func(a, b step) int { return cmp.Compare(a.when.clock, b.when.clock) })
	outer := w.replayed
	for i, s := range steps {
		w.replayed = s.when.clock
		w.repeat(s, i == 0 || steps[i-1].when.batch != s.when.batch)
		if i+1 == len(steps) || steps[i+1].when.batch != s.when.batch {
			w.runRows()
		}
	}
	w.replayed = outer
}

func (w *World) repeat(s step, startsBatch bool) {
	if s.memo != nil {
		s.memo.part.touch()
		s.memo.repeat()
		return
	}
	h := s.handle
	h.base.touch()
	if h.part != nil && startsBatch {
		h.settleBeforeWrite()
	}
	if s.origin == fromAmbient {
		w.nudge(h.part, h.target.Slot)
	} else if v, ok := h.fit(s.value); ok {
		w.write(h.part, h.target.Slot, v, nil)
	}
}

// Reset takes back what the game wrote to the variable, by whichever name. It takes effect at the next Commit.
func (h *Handle) Reset() {
	part, slot := h.Locate()
	h.forget(FromGame)
	if part == nil {
		return
	}
	for p := part; p != nil; p = p.Owner() {
		p.eachHandle(func(other *Handle) {
			if otherPart, otherSlot := other.Locate(); otherPart == part && otherSlot == slot {
				other.forget(FromGame)
			}
		})
	}
	part.tree.world.distrust(part)
}

// Reset takes back all that one origin wrote to the part and inside it. It takes effect at the next Commit.
func (p *Part) Reset(origin Origin) {
	p.CatchUp()
	for outer := p.Owner(); outer != nil; outer = outer.Owner() {
		outer.eachHandle(func(h *Handle) {
			for inner, _ := h.Locate(); inner != nil; inner = inner.Owner() {
				if inner == p {
					h.forget(origin)
				}
			}
		})
	}
	p.walk(func(inner *Part) {
		inner.eachHandle(func(h *Handle) { h.forget(origin) })
		if inner.notes != nil && origin == FromGame {
			for _, m := range inner.notes.memos {
				m.when = moment{}
			}
		}
	})
	p.tree.world.distrust(p)
}

func (h *Handle) forget(origin Origin) {
	h.states = slices.DeleteFunc(h.states, func(r record) bool { return r.origin == origin })
	if h.last.origin == origin {
		h.last = record{}
	}
}

// Writes calls visit with each name by which the game has written one of the part's variables, and the last value.
func (p *Part) Writes(slot blueprint.Slot, visit func(name string, v schema.Value, origin Origin)) {
	for outer := p; outer != nil; outer = outer.Owner() {
		outer.eachHandle(func(h *Handle) {
			if part, s := h.Locate(); part == p && s == slot && h.last.when.clock != 0 && h.last.origin != fromAmbient {
				visit(h.name, h.last.value, h.last.origin)
			}
		})
	}
}
