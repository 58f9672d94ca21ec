package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// mostChainedLayouts is the longest chain of rows, each reading the layout that the last one caused, that settles.
const mostChainedLayouts = 1000

// Get returns a variable's settled value.
func (p *Part) Get(slot blueprint.Slot) schema.Value {
	if slot.IsAmbient() || p.tree.readsLayout() {
		p.tree.world.Settle(p)
	}
	return p.current(slot)
}

func (p *Part) current(slot blueprint.Slot) schema.Value {
	switch {
	case slot == blueprint.Language:
		return p.tree.world.languageValue()
	case slot.IsAmbient():
		return p.tree.world.stage.Ambient(p, slot)
	}
	return p.Value(slot)
}

// LaidOut says that boxes have moved, so that what reads them must look again.
func (w *World) LaidOut() { w.unpolled = true }

// Unpolled reports whether what reads layout has yet to look at it.
func (w *World) Unpolled() bool { return w.unpolled && len(w.measured) > 0 }

// Settle alternates layout with the rows and watchers that read it, until nothing changes. It covers what is
// shown, and the tree of p if that is not nil. Within a batch it only lays out.
func (w *World) Settle(p *Part) {
	w.stage.LayOut(p)
	var own *Tree
	if p != nil && !p.tree.held && p.tree.readsLayout() {
		own = p.tree
	}
	if w.depth > 0 || w.settling || own == nil && !w.Unpolled() {
		return
	}
	w.settling = true
	defer func() { w.settling = false }()
	for pass := 0; ; pass++ {
		w.unpolled = false
		last := pass >= mostPasses && pass >= mostPasses+min(w.countAmbient(own), mostChainedLayouts)
		for _, t := range w.measured {
			w.poll(t, last)
		}
		if own != nil {
			w.poll(own, last)
		}
		if len(w.due) == 0 && (len(w.fired) == 0 || w.replaying) {
			w.unpolled = w.replaying // watchers get their turn after the replay
			return
		}
		w.Commit()
		w.stage.LayOut(p)
		if last {
			w.unpolled = false
			return
		}
	}
}

func (w *World) countAmbient(own *Tree) (count int) {
	add := func(t *Tree) {
		for _, d := range t.ambient {
			count += len(d.ambient)
		}
	}
	for _, t := range w.measured {
		add(t)
	}
	if own != nil {
		add(own)
	}
	return count
}

// poll looks at a tree's ambient values. When it gives up, it accepts them without running their rows.
func (w *World) poll(t *Tree, giveUp bool) {
	for _, d := range t.ambient {
		for i := range d.ambient {
			w.pollInput(d, i, giveUp)
		}
		d.polled = true
	}
	for _, watcher := range t.measures {
		if !giveUp && watcher.part.current(watcher.slot) != watcher.last {
			w.fire(watcher)
		}
	}
}

func (w *World) pollInput(d *domain, i int, giveUp bool) {
	input := d.live.Ambient[i]
	p, readers := d.members[input.Member], d.live.Members[input.Member].Readers(input.Slot)
	old, v := d.ambient[i], p.current(input.Slot)
	if v == old {
		return
	}
	d.ambient[i] = v
	switch {
	case giveUp:
		w.reportUnsettled(d, readers[0])
	case old.Kind() == schema.KindNone: // not a change: what a container or the game has set since stands
		for _, rank := range readers {
			if output := d.live.Rows[rank].Output; d.members[output.Member].sourceOf(output.Slot) == &awaitingLayout {
				w.makeDue(d, rank)
			}
		}
	default:
		w.nudge(p, input.Slot)
		if w.replayed == 0 {
			p.Handle(p.mold.element.SlotName(input.Slot)).remember(schema.Value{}, fromAmbient, w)
		}
	}
}

// nudge makes the rows due that read an ambient value of the part.
func (w *World) nudge(p *Part, slot blueprint.Slot) {
	if p == nil || p.domain == nil {
		return
	}
	for _, rank := range p.domain.live.Members[p.member].Readers(slot) {
		w.makeDue(p.domain, rank)
	}
}

func (w *World) languageValue() schema.Value { return schema.Int(int32(w.language)) }

// SetLanguage tells the rows that read the language, at the next Commit.
func (w *World) SetLanguage(index int) {
	if w.language == index {
		return
	}
	w.language, w.outdated, w.backlog.changed = index, true, true
	for _, t := range w.measured {
		w.pollLanguage(t)
	}
	for _, m := range w.molds {
		if live := m.element.Live; live != nil && slices.ContainsFunc(live.Ambient, isLanguage) {
			w.discard(m)
		}
	}
}

func isLanguage(a blueprint.Cell) bool { return a.Slot == blueprint.Language }

func (w *World) pollLanguage(t *Tree) {
	for _, d := range t.ambient {
		for i, input := range d.live.Ambient {
			if isLanguage(input) {
				w.pollInput(d, i, false)
			}
		}
	}
}
