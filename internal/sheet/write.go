package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// mostChoices bounds the states that one state may apply through others, which can grow exponentially.
const mostChoices = 100_000

// A choice is a state being applied to a part.
type choice struct {
	part  *Part
	state *blueprint.State
}

// write is the one way in which a variable is set. v has the variable's type; from is the authored value that
// it comes from, if that can change.
func (w *World) write(p *Part, slot blueprint.Slot, v schema.Value, from *binding) {
	p.touch()
	if from != nil || len(p.vars.sources) > 0 {
		p.setSource(slot, from)
	}
	if slot >= blueprint.FirstCustom {
		if category := p.mold.element.Variables[slot-blueprint.FirstCustom].Category; category != nil {
			w.choose(p, category, category.State(v.Text()))
			return
		}
	}
	w.store(p, slot, v)
}

// store keeps a value and, if it is a new one, tells whatever depends on it.
func (w *World) store(p *Part, slot blueprint.Slot, v schema.Value) {
	if slot >= blueprint.FirstCustom {
		index := slot - blueprint.FirstCustom
		if p.vars.custom[index] == v {
			return
		}
		p.ownCustom()[index] = v
	} else {
		if !p.storeBuiltin(schema.Var(slot), v) {
			return
		}
		if p.staged {
			w.stage.Changed(p, schema.Var(slot))
		}
	}
	if d := p.domain; d != nil {
		for _, rank := range d.live.Members[p.member].Readers(slot) {
			w.makeDue(d, rank)
		}
	}
	if p.watched {
		w.notify(p, slot)
	}
}

func (w *World) notify(p *Part, slot blueprint.Slot) {
	for _, watcher := range p.notes.watchers {
		if watcher.slot == slot {
			w.fire(watcher)
		}
	}
	if whole := p.notes.whole; whole != nil && slot >= blueprint.FirstCustom && p.mold.element.Variables[slot-blueprint.FirstCustom].Category == nil {
		w.fire(whole)
	}
	for _, c := range p.notes.cells {
		if c.slot == slot {
			w.setCell(c, p.Value(slot))
		}
	}
}

// choose makes a state current and applies it. No state, or one that is being applied already, does nothing.
func (w *World) choose(p *Part, category *blueprint.Category, s *blueprint.State) {
	if len(w.choosing) == 0 {
		w.choices = 0
	}
	if w.choices++; s == nil || w.choices > mostChoices || slices.Contains(w.choosing, choice{p, s}) {
		return
	}
	w.choosing = append(w.choosing, choice{p, s})
	w.store(p, category.Slot, schema.String(s.Name))
	w.apply(p, s)
	w.choosing[len(w.choosing)-1] = choice{}
	w.choosing = w.choosing[:len(w.choosing)-1]
}

func (w *World) apply(p *Part, s *blueprint.State) {
	for i := range s.Assignments {
		a := &s.Assignments[i]
		w.write(p.At(a.Route), a.Slot, a.Value, nil)
	}
	for _, row := range s.Rows {
		if row.IsLive {
			w.restart(p.domain, p.domain.live.Members[p.member].Ranks[row.Index])
		} else {
			w.applyBinding(p, &p.mold.bindings[row.Index])
		}
	}
	if s.Category == nil {
		for _, b := range p.mold.styled {
			if b.layer == s.Layer {
				w.applyBinding(p, b)
			}
		}
	}
}

func (w *World) applyBinding(p *Part, b *binding) {
	if b.hasValue() {
		w.write(p.At(b.target.Route), b.target.Slot, b.value, b)
	} else if stored := b.stored(); stored.Kind() != schema.KindNone {
		w.write(p.At(b.target.Route), b.target.Slot, stored, nil)
	}
}
