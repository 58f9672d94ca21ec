package pack

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/schema"
)

// ranges works out every value that the project's own states and rows can give a variable.
type ranges struct {
	library *blueprint.Library
	writes  map[*blueprint.Element]map[blueprint.Target][]write
	known   map[blueprint.Target]*valueSet

	// Rows of different states may read each other in a circle. Then one pass may miss values that the next finds.
	pass           int
	circular, grew bool
}

// A write is a saved value or a row, in one of an element's states.
type write struct {
	state *blueprint.State
	value schema.Value
	row   *blueprint.Row   // nil for a saved value
	scope *blueprint.Route // of the element that has the state
}

type valueSet struct {
	list []schema.Value
	has  map[schema.Value]bool
	pass int // the last in which it was worked out
	busy bool
}

func newRanges(library *blueprint.Library) *ranges {
	return &ranges{library: library, writes: map[*blueprint.Element]map[blueprint.Target][]write{}, known: map[blueprint.Target]*valueSet{}}
}

// settle calls visit, which asks for ranges, until their answers are complete.
func (r *ranges) settle(visit func()) {
	const mostPasses = 8 // a row that adds to its own variable would go on for ever
	for r.pass = 1; r.pass <= mostPasses; r.pass++ {
		r.circular, r.grew = false, false
		if visit(); !r.circular || !r.grew {
			return
		}
	}
}

// statesOf returns an element's default states and then the others. One state may come twice.
func statesOf(e *blueprint.Element) []*blueprint.State {
	states := slices.Clone(e.Layers)
	for _, category := range e.Categories {
		states = append(states, category.States...)
	}
	return states
}

// writesOf returns what an element's own states write, by variable.
func (r *ranges) writesOf(e *blueprint.Element) map[blueprint.Target][]write {
	writes, ok := r.writes[e]
	if !ok {
		writes = map[blueprint.Target][]write{}
		for _, state := range statesOf(e) {
			for _, a := range state.Assignments {
				writes[a.Target] = append(writes[a.Target], write{state: state, value: a.Value})
			}
			for _, row := range state.Rows {
				writes[row.Target] = append(writes[row.Target], write{state: state, value: row.Stored, row: row})
			}
		}
		r.writes[e] = writes
	}
	return writes
}

// A level is one of the elements that hold a node, the node's own included.
type level struct {
	scope  *blueprint.Route // from the outermost element to this one
	node   *blueprint.Route // from this one to the node
	writes map[blueprint.Target][]write
}

// levelsOf returns the elements that can write to the node at a route, the innermost first.
func (r *ranges) levelsOf(route *blueprint.Route) (levels []level) {
	var below []int32
	for scope := route; scope != nil; scope = scope.Parent {
		node := scope.Element.Self
		for _, index := range slices.Backward(below) {
			node = node.Child(index)
		}
		levels, below = append(levels, level{scope, node, r.writesOf(scope.Element)}), append(below, scope.Index)
	}
	return levels
}

// writesTo returns the writes to one of a node's variables, in the order in which default states are applied.
func writesTo(levels []level, slot blueprint.Slot) (writes []write) {
	for _, l := range levels {
		for _, w := range l.writes[blueprint.Target{Route: l.node, Slot: slot}] {
			w.scope = l.scope
			writes = append(writes, w)
		}
	}
	return writes
}

// initial returns what a variable holds before any state is applied.
func initial(t blueprint.Target) schema.Value {
	e := t.Route.Element
	if t.Slot >= blueprint.FirstCustom {
		return e.Variables[t.Slot-blueprint.FirstCustom].Initial
	}
	defaults := e.Standard.Defaults()
	return defaults.Get(schema.Var(t.Slot))
}

// of returns the values that a variable can have.
func (r *ranges) of(t blueprint.Target) []schema.Value {
	if !t.Exists() || t.Slot.IsAmbient() {
		return nil
	}
	set := r.known[t]
	if set == nil {
		set = &valueSet{has: map[schema.Value]bool{}}
		r.known[t] = set
	}
	if set.pass == r.pass {
		r.circular = r.circular || set.busy
		return set.list
	}
	set.pass, set.busy = r.pass, true
	values := []schema.Value{initial(t)}
	var others []schema.Value
	for _, w := range writesTo(r.levelsOf(t.Route), t.Slot) {
		switch outcomes := r.outcomes(w); {
		case w.state.Category != nil || w.row != nil && w.row.IsLive:
			others = append(others, outcomes...)
		case len(outcomes) > 0:
			values = outcomes // it replaces the default of a base or of an instance's own element
		}
	}
	if category := t.Category(); category != nil {
		for _, name := range category.StateNames() {
			others = append(others, schema.String(name))
		}
	}
	for _, value := range slices.Concat(values, others) {
		if !set.has[value] {
			set.has[value], set.list, r.grew = true, append(set.list, value), true
		}
	}
	set.busy = false
	return set.list
}

// outcomes returns the values that one write can give.
func (r *ranges) outcomes(w write) (values []schema.Value) {
	if w.row != nil {
		inputs := make([]expr.Range, len(w.row.Reads))
		for i, read := range w.row.Reads {
			inputs[i] = r.input(read, w.scope)
		}
		for _, value := range w.row.Expr.Outcomes(inputs) {
			if converted, ok := w.row.Type.Convert(value); ok {
				values = append(values, converted)
			} else if isOpen(value) {
				values = append(values, anyOf(w.row.Type)...)
			}
		}
	}
	// The value that is saved beside a row counts only where the row gives none, which a calculation always may.
	if w.value.Kind() > schema.KindNull && (len(values) == 0 || !w.row.Expr.IsCopy()) {
		values = append(values, w.value)
	}
	return values
}

// input returns the range of what a row reads. The variables of its own element are there for the game to set.
func (r *ranges) input(read blueprint.Read, scope *blueprint.Route) expr.Range {
	switch {
	case read.Foreign.Element != "":
		_, t := r.library.Locate(read.Foreign)
		return expr.Range{Values: r.of(t)}
	case !read.Exists(): // it may be a control's property
		return expr.Range{Open: true}
	case read.Slot.IsAmbient():
		return expr.Range{Values: []schema.Value{schema.String(expr.Wildcard)}}
	}
	return expr.Range{Values: r.of(read.Under(scope)), Open: true}
}

func anyOf(t schema.Type) []schema.Value {
	if t.Kind == schema.KindBool {
		return []schema.Value{schema.Bool(false), schema.Bool(true)}
	}
	return []schema.Value{schema.String(expr.Wildcard)}
}
