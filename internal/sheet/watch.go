package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// mostNestedDeliveries stops watchers that keep changing what they watch before the stack overflows.
const mostNestedDeliveries = 200

// A Watcher calls a function when a variable has changed, once its rows have run.
type Watcher struct {
	handle  *Handle
	changed func(schema.Value) // nil once stopped
	last    schema.Value
	part    *Part
	tree    *Tree // whose measures it is among, if it watches an ambient value
	slot    blueprint.Slot
	fired   bool
}

// Watch starts watching whatever the name means, now and after reloads.
// An ambient value counts as changed the first time that it is laid out.
func (h *Handle) Watch(changed func(schema.Value)) *Watcher {
	watcher := &Watcher{handle: h, changed: changed}
	if p, slot := h.Locate(); p != nil && !slot.IsAmbient() {
		watcher.last = p.Value(slot)
	}
	h.watchers = append(h.watchers, watcher)
	watcher.attach()
	return watcher
}

// WatchCustom has changed called when any of the part's own custom variables was given a new value, other than by
// following a prototype. A part has one such watcher, for good.
func (p *Part) WatchCustom(changed func(schema.Value)) {
	p.noteWatching().whole = &Watcher{part: p, changed: changed}
}

// Stop ends the calls. It is safe to repeat.
func (watcher *Watcher) Stop() {
	h := watcher.handle
	h.watchers = slices.DeleteFunc(h.watchers, watcher.is)
	watcher.changed = nil
	watcher.detach()
}

func (watcher *Watcher) is(other *Watcher) bool { return watcher == other }

func (watcher *Watcher) attach() {
	p, slot := watcher.handle.part, watcher.handle.target.Slot
	if p == watcher.part && slot == watcher.slot && (watcher.tree == nil || watcher.tree == p.tree) {
		return
	}
	watcher.detach()
	watcher.part, watcher.slot = p, slot
	switch {
	case p == nil:
	case slot.IsAmbient():
		watcher.tree, p.tree.measures = p.tree, append(p.tree.measures, watcher)
		p.tree.world.trackMeasured(p.tree)
	default:
		p.noteWatching().watchers = append(p.notes.watchers, watcher)
	}
}

func (watcher *Watcher) detach() {
	if t := watcher.tree; t != nil {
		t.measures = slices.DeleteFunc(t.measures, watcher.is)
		t.world.trackMeasured(t)
	} else if p := watcher.part; p != nil {
		p.notes.watchers = slices.DeleteFunc(p.notes.watchers, watcher.is)
	}
	watcher.part, watcher.tree = nil, nil
}

// rewatch follows a name that may now mean another variable, or one with another value.
func (h *Handle) rewatch() {
	for _, watcher := range h.watchers {
		watcher.attach()
		if watcher.tree == nil {
			h.base.tree.world.fire(watcher)
		}
	}
}

func (w *World) fire(watcher *Watcher) {
	if !watcher.fired {
		watcher.fired = true
		w.fired = append(w.fired, watcher)
	}
}

func (w *World) deliver() {
	w.delivering++
	defer func() { w.delivering-- }()
	for w.delivered < len(w.fired) {
		watcher := w.fired[w.delivered]
		w.delivered++
		watcher.fired = false
		if watcher.changed == nil || watcher.part == nil {
			continue
		}
		name := "a control's property"
		var v schema.Value
		if watcher.handle != nil {
			if name, v = watcher.handle.name, watcher.part.current(watcher.slot); v == watcher.last {
				continue
			}
		}
		if watcher.last = v; w.delivering > mostNestedDeliveries {
			w.log.Report(problem.New(problem.BadCall, problem.Place{}, "a handler of %s keeps changing it, and is cut short", name))
			continue
		}
		watcher.changed(v)
	}
	clear(w.fired)
	w.fired, w.delivered = w.fired[:0], 0
}
