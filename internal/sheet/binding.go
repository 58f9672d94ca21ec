package sheet

import (
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// mostUpdates is how often one change may come back to a binding, through states that rows of several
// elements choose, before it counts as never settling.
const mostUpdates = 1000

// A binding is what one world knows of a row or a style of one element. Unless the row is live, its value is
// the same for every instance, and is kept here.
type binding struct {
	mold   *mold
	target blueprint.Target
	row    *blueprint.Row // nil for a style
	cells  []*cell        // by read; nil if none is foreign
	value  schema.Value
	layer  int // of a style

	updates, round int32
	queued         bool
	styled         bool // a style has taken the row's place
	looped         bool
	animated       bool // an animation has blended the value, so variables hold it unmarked
	refused        bool
	restless       bool
}

// awaitingLayout is the source of a variable whose row reads layout that has not been worked out yet.
// Only its address is used.
var awaitingLayout binding

func (b *binding) hasValue() bool { return b.value.Kind() != schema.KindNone && !b.styled }

func (b *binding) stored() schema.Value {
	if b.row == nil {
		return schema.Value{}
	}
	return b.row.Stored
}

// evaluate runs a row, and converts the result for its target.
func (w *World) evaluate(b *binding, f *blueprint.Formula, inputs []schema.Value) (schema.Value, bool) {
	result := f.Code.Eval(inputs)
	if result.Kind() <= schema.KindNull {
		return result, result.Kind() == schema.KindNull && b.takesNull()
	}
	v, ok := f.Type.Convert(result)
	if !ok && !b.refused {
		b.refused = true
		w.log.Report(problem.New(problem.RowRefused, b.row.Place(), "the row `%s` of %s gives %s, which %s, of type %s, cannot take",
			blueprint.Excerpt(b.row.Saved.Text), b.row.State.Source.Name, blueprint.Excerpt(result.Quoted()), b.target.Name(), b.row.Type))
	}
	return v, ok
}

// takesNull reports whether a plain copy may carry null from its variable to its target.
func (b *binding) takesNull() bool {
	var from schema.Type
	if read := b.row.Reads[0]; read.Exists() {
		from = read.Type()
	} else {
		from = b.cells[0].typ
	}
	to := b.row.Type
	numbers := schema.Type{Kind: from.Kind}.Zero().IsNumber() && schema.Type{Kind: to.Kind}.Zero().IsNumber()
	return to.Nullable && (numbers || from.Kind == to.Kind && from.Enum == to.Enum)
}

func (w *World) queue(b *binding) {
	if !b.queued {
		b.queued = true
		w.backlog.bindings = append(w.backlog.bindings, b)
	}
}

// update follows a change of what a row reads from other elements.
func (w *World) update(b *binding) {
	b.queued = false
	if b.round != w.backlog.round {
		b.round, b.updates = w.backlog.round, 0
	}
	if b.updates++; b.updates > mostUpdates {
		w.reportRestless(b)
		return
	}
	b.looped = len(w.looped) > 0 && w.looped[b.row.Expr]
	if b.row.IsLive {
		w.discard(b.mold)
		return
	}
	inputs := w.scratch(len(b.row.Reads))
	clear(inputs)
	for i, c := range b.cells {
		if c != nil {
			inputs[i] = c.value
		}
	}
	var value schema.Value
	if !b.looped {
		if v, ok := w.evaluate(b, new(b.row.Formula()), inputs); ok {
			value = v
		}
	}
	w.rebind(b, value)
}

// rebind gives a binding a new value, and brings it to every variable that holds the old one.
func (w *World) rebind(b *binding, value schema.Value) {
	old := b.value
	if old == value {
		return
	}
	b.value = value
	w.backlog.changed = true
	slot := b.target.Slot
	reshapes := slot == blueprint.Slot(schema.VarParent) || b.target.Category() != nil
	if reshapes || b.animated || old.Kind() == schema.KindNone || value.Kind() == schema.KindNone {
		w.discard(b.mold)
		return
	}
	for _, scope := range b.mold.parts {
		p := scope.peek(b.target.Route)
		if p == nil {
			continue
		}
		if p.domain != nil && len(p.domain.live.Members[p.member].Readers(slot)) > 0 {
			// A write would count as a live input changing, and undo what containers, states and the game set.
			w.distrust(p)
		} else if p.sourceOf(slot) == b {
			w.store(p, slot, value)
		}
	}
}

// distrust has a part's values worked out again.
func (w *World) distrust(p *Part) {
	if !p.staged {
		w.discard(p.tree.root.mold)
		return
	}
	p.touch()
	p.tree.outdated, w.outdated = true, true
}
