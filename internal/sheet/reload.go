package sheet

import (
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A HiddenEdit is an authored value that a reload changed, and that does not show because the game set its own.
type HiddenEdit struct {
	Part           *Part
	Name           string // as the game wrote it on Part
	Authored, Kept schema.Value
	Target         *Part // that holds the variable, in Slot
	Slot           blueprint.Slot
}

// Reload moves the world to a later revision of its project.
func (w *World) Reload(library *blueprint.Library) (hidden []HiddenEdit) {
	w.Commit()
	var written []*Handle
	var before []schema.Value
	for _, t := range w.held {
		t.root.eachTouched(func(p *Part) {
			p.eachHandle(func(h *Handle) {
				if h.last.when.clock != 0 && h.last.origin == FromGame {
					written, before = append(written, h), append(before, h.authored())
				}
			})
		})
	}

	w.library, w.outdated, w.backlog.changed = library, true, true
	w.buryMolds()
	w.retrace()
	w.Commit()

	for i, h := range written {
		if now := h.authored(); now != before[i] && now.Kind() != schema.KindNone && !h.base.Absent() {
			if kept, ok := h.fit(h.last.value); ok && kept != now && kept == h.part.Value(h.target.Slot) {
				hidden = append(hidden, HiddenEdit{h.base, h.name, now, kept, h.part, h.target.Slot})
			}
		}
	}
	return hidden
}

func (p *Part) eachTouched(visit func(*Part)) {
	if p.touched {
		visit(p)
		for _, inner := range p.instances {
			inner.eachTouched(visit)
		}
	}
}

// authored returns what the variable would hold if the game had done nothing.
func (h *Handle) authored() schema.Value {
	p, slot := h.Locate()
	if p == nil || p.from == nil || slot.IsAmbient() {
		return schema.Value{}
	}
	return p.from.Value(slot)
}
