package sheet

import (
	"cmp"
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Cause is what made a Write.
type Cause uint8

// The causes.
const (
	ByDefault Cause = iota
	BySavedValue
	ByRow
	ByStyle
	ByGame
	ByControl
	ByMemo
	ByForgotten // the record keeps only the last write by each name, and the last pose of each animation
)

// A Write is one step in the history of a variable.
type Write struct {
	Cause    Cause
	Part     *Part
	Slot     blueprint.Slot
	Value    schema.Value     // no value if the step changed nothing
	Scope    *Part            // whose element or record it is from
	State    *blueprint.State // that it is saved in; for a style, the layer
	At       gumfile.Pos      // in the state's file
	Row      *blueprint.Row
	Looped   bool   // the row is skipped
	Stored   bool   // the row gives nothing, and Value is the one saved beside it
	Stale    bool   // the row gave Value when it last ran, and its inputs have changed since
	Name     string // of a memo
	ChosenBy *Write // what applied the state
	when     moment
}

// Posed returns what the memo wrote to a variable, as a Write.
func (m *Memo) Posed(name string, t blueprint.Target, v schema.Value) Write {
	if v, ok := t.Type().Accept(v); ok && m.when.clock != 0 {
		return Write{Cause: ByMemo, Part: m.part.At(t.Route), Slot: t.Slot, Value: v, Scope: m.part, Name: name, when: m.when}
	}
	return Write{}
}

// A Tracer lists the writes behind variables. Keeping that history would tax every write, so it is read off the
// blueprints, the bindings and the record instead, and then squared with what the variable holds.
// A Tracer is good until the next reload.
type Tracer struct {
	// Poses returns the writes of a part's memos. It may be nil.
	Poses func(*Part) []Write

	entries map[*blueprint.State]map[*blueprint.Route][]int // indexes in a state's assignments and then its rows
}

// A trace is the work on one variable.
type trace struct {
	*Tracer
	part     *Part
	slot     blueprint.Slot
	chain    []*Part // the part, then its owners
	writes   []Write
	due      []Write // live rows, which wait for the end of their batch
	live     []Write // all that were met
	choosing []choice
	choices  int
}

// Writes returns the history of a variable that is not ambient. The last write that has a value is the one that stands.
func (tr *Tracer) Writes(p *Part, slot blueprint.Slot) []Write {
	t := &trace{Tracer: tr, part: p, slot: slot}
	for owner := p; owner != nil; owner = owner.Owner() {
		t.chain = append(t.chain, owner)
	}
	t.writes = append(t.writes, Write{Cause: ByDefault, Part: p, Slot: slot, Value: p.initial(slot), Scope: p})
	for _, scope := range t.chain {
		for _, layer := range scope.Element().Layers {
			t.apply(scope, layer, nil)
			t.runDue()
		}
	}
	recorded := t.recorded()
	for i, w := range recorded {
		if t.write(w); i+1 == len(recorded) || recorded[i+1].when.batch != w.when.batch {
			t.runDue()
		}
	}
	t.square(p.Value(slot))
	return t.writes
}

func (p *Part) initial(slot blueprint.Slot) schema.Value {
	if slot >= blueprint.FirstCustom {
		return p.Element().Variables[slot-blueprint.FirstCustom].Initial
	}
	defaults := p.Element().Standard.Defaults()
	return defaults.Get(schema.Var(slot))
}

func (w *Write) category() *blueprint.Category {
	return blueprint.Target{Route: w.Part.Element().Self, Slot: w.Slot}.Category()
}

// bears reports whether a write is to the variable, or chooses a state that can reach it.
func (t *trace) bears(w Write) bool {
	return w.Part == t.part && w.Slot == t.slot || slices.Contains(t.chain, w.Part) && w.category() != nil
}

func (t *trace) write(w Write) {
	var state *blueprint.State
	if category := w.category(); category != nil {
		state = category.State(w.Value.Text())
		if t.choices++; state == nil || t.choices > mostChoices || slices.Contains(t.choosing, choice{w.Part, state}) {
			state, w.Value = nil, schema.Value{}
		}
	}
	if w.Part == t.part && w.Slot == t.slot {
		w.Value = t.asRead(w.Value)
		t.writes = append(t.writes, w)
	}
	if state != nil {
		t.choosing = append(t.choosing, choice{w.Part, state})
		t.apply(w.Part, state, &w)
		t.choosing = t.choosing[:len(t.choosing)-1]
	}
}

// asRead returns a value as the variable would give it back: a whole FontSize, for one, reads as an int.
func (t *trace) asRead(v schema.Value) schema.Value {
	if t.slot >= blueprint.FirstCustom || v.Kind() == schema.KindNone {
		return v
	}
	values := t.part.Element().Standard.Defaults()
	values.Set(schema.Var(t.slot), v)
	return values.Get(schema.Var(t.slot))
}

func (t *trace) apply(scope *Part, s *blueprint.State, chooser *Write) {
	offer := func(w Write, target blueprint.Target) (Write, bool) {
		w.Part, w.Slot, w.Scope, w.State, w.ChosenBy = scope.peek(target.Route), target.Slot, scope, s, chooser
		return w, t.bears(w)
	}
	for _, i := range t.entriesAlongChain(scope, s) {
		if i < len(s.Assignments) {
			a := s.Assignments[i]
			if w, ok := offer(Write{Cause: BySavedValue, Value: a.Value, At: a.At}, a.Target); ok {
				t.write(w)
			}
			continue
		}
		row := s.Rows[i-len(s.Assignments)]
		switch w, ok := offer(Write{Cause: ByRow, Row: row, At: row.Saved.At}, row.Target); {
		case !ok:
		case row.IsLive && !scope.mold.bindings[row.Index].styled:
			t.due = append(t.due, w.evaluated())
		default:
			t.write(w.evaluated())
		}
	}
	for _, b := range scope.mold.styled {
		if w, ok := offer(Write{Cause: ByStyle, Value: b.value}, b.target); ok && s.Category == nil && b.layer == s.Layer {
			t.write(w)
		}
	}
}

// entriesAlongChain returns, in order, the state's entries for the parts between scope and the traced one.
func (t *trace) entriesAlongChain(scope *Part, s *blueprint.State) (found []int) {
	byRoute := t.entries[s]
	if byRoute == nil {
		byRoute = map[*blueprint.Route][]int{}
		i := 0
		s.Targets(func(target blueprint.Target) {
			byRoute[target.Route] = append(byRoute[target.Route], i)
			i++
		})
		if t.entries == nil {
			t.entries = map[*blueprint.State]map[*blueprint.Route][]int{}
		}
		t.entries[s] = byRoute
	}
	route := scope.Element().Self
	found = append(found, byRoute[route]...)
	for _, inner := range slices.Backward(t.chain[:slices.Index(t.chain, scope)]) {
		route = route.Child(inner.place())
		found = append(found, byRoute[route]...)
	}
	slices.Sort(found)
	return found
}

// place returns the part's index among its owner's instances.
func (p *Part) place() int32 {
	if index, ok := p.owner.Element().InstanceIndex(p.Name); ok && p.owner.instances[index] == p {
		return index
	}
	return int32(slices.Index(p.owner.instances, p))
}

// evaluated gives a row's write the value that the row has now.
func (w Write) evaluated() Write {
	b := w.Scope.mold.bindings[w.Row.Index]
	b.refused = true // on a copy, so that looking reports nothing
	w.Value, w.Looped = b.value, b.looped
	if row := w.liveRow(); row != nil {
		w.Looped, w.Value = w.Looped || row.Skipped, schema.Value{}
		if v, ok := w.Scope.tree.world.evaluateLive(w.Scope.domain, row, &b); ok {
			w.Value = v
		}
	}
	if w.Value.Kind() == schema.KindNone {
		w.Value, w.Stored = w.Row.Stored, w.Row.Stored.Kind() != schema.KindNone
	}
	return w
}

func (w *Write) liveRow() *blueprint.LiveRow {
	d := w.Scope.domain
	if !w.Row.IsLive || d == nil {
		return nil
	}
	return &d.live.Rows[d.live.Members[w.Scope.member].Ranks[w.Row.Index]]
}

func (t *trace) runDue() {
	for len(t.due) > 0 && t.choices <= mostChoices {
		w := t.due[0]
		t.due, t.live = t.due[1:], append(t.live, w)
		if !w.ledTo(w.ChosenBy) {
			t.write(w)
		}
	}
}

// ledTo reports whether a row's write is among the causes of another.
func (w *Write) ledTo(other *Write) bool {
	for other != nil && (other.Row != w.Row || other.Scope != w.Scope) {
		other = other.ChosenBy
	}
	return other != nil
}

// recorded returns what the game, its controls and its memos wrote, in order.
func (t *trace) recorded() (writes []Write) {
	for _, scope := range t.chain {
		scope.eachHandle(func(h *Handle) {
			part, slot := h.Locate()
			for _, r := range append(slices.Clip(h.states), h.last) {
				if v, ok := h.fit(r.value); ok && r.when.clock != 0 {
					cause := ByGame
					if r.origin == FromControl {
						cause = ByControl
					}
					writes = append(writes, Write{Cause: cause, Part: part, Slot: slot, Value: v, Scope: scope, when: r.when})
				}
			}
		})
		if t.Poses != nil && scope.staged {
			writes = append(writes, t.Poses(scope)...)
		}
	}
	writes = slices.DeleteFunc(writes, func(w Write) bool { return !t.bears(w) })
	slices.SortStableFunc(writes, func(a, b Write) int { return cmp.Compare(a.when.clock, b.when.clock) })
	return writes
}

// Standing returns the index of the write that gave the variable its value.
func Standing(writes []Write) int {
	i := len(writes) - 1
	for i > 0 && writes[i].Value.Kind() == schema.KindNone {
		i--
	}
	return i
}

// square ends the history with the value that the variable holds. Where the order of layers and records does not
// lead there, a live row has run again since, or ran with inputs that it no longer has.
func (t *trace) square(actual schema.Value) {
	if t.writes[Standing(t.writes)].Value == actual {
		return
	}
	rows := slices.Clone(t.live)
	slices.Reverse(rows)
	for _, w := range rows {
		if row := w.liveRow(); row != nil && w.Scope.domain.inForce(row) && t.endWith(w, actual) {
			return
		}
	}
	for _, w := range rows {
		values := []schema.Value{actual}
		if category := w.category(); category != nil {
			values = nil
			for _, name := range category.StateNames() {
				values = append(values, schema.String(name))
			}
		}
		for _, v := range values {
			stale := w
			stale.Value, stale.Stale, stale.Stored = v, v != w.Value, w.Stored && v == w.Value
			if !w.Looped && t.endWith(stale, actual) {
				return
			}
		}
	}
	t.writes = append(t.writes, Write{Cause: ByForgotten, Part: t.part, Slot: t.slot, Value: actual, Scope: t.part})
}

// endWith moves a live row to the end of the history, if that makes it end in a value.
func (t *trace) endWith(row Write, actual schema.Value) bool {
	before := t.writes
	t.writes = nil
	t.write(row)
	t.runDue()
	after := t.writes
	if t.writes = before; after == nil || after[Standing(after)].Value != actual {
		return false
	}
	t.writes = append(slices.DeleteFunc(before, func(w Write) bool { return row.ledTo(&w) }), after...)
	return true
}
