package sheet

import (
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// An Origin says on whose behalf a write is made.
type Origin uint8

// The origins.
const (
	FromGame    Origin = iota
	FromControl        // derived from other values: Reset leaves it, and repeating it changes nothing
	fromAmbient        // not a write, but the moment at which an ambient input changed
)

// A Handle is a name that was used on a part. It keeps what the name means, and is the record of the last write
// by that name.
type Handle struct {
	base    *Part
	name    string
	builtin schema.Var // if it is among the base's builtins

	epoch    uint64
	part     *Part // nil if the name means nothing
	target   blueprint.Target
	typ      schema.Type
	plain    bool // it takes any value of its type, and chooses neither a state nor a parent
	category *blueprint.Category

	last     record
	states   []record // the last application of each state
	watchers []*Watcher
}

// A record is one write, as a replay repeats it.
type record struct {
	value  schema.Value
	when   moment // zero if there is none
	origin Origin
}

type moment struct{ clock, batch uint64 }

func (w *World) now() moment {
	w.clock++
	if w.depth == 0 {
		w.batch = w.clock
	}
	return moment{w.clock, w.batch}
}

// Clock returns a number that orders the current write among the game's other calls, also while it is replayed.
func (w *World) Clock() uint64 {
	if w.replayed != 0 {
		return w.replayed
	}
	w.clock++
	return w.clock
}

// Builtin returns the handle for a built-in variable's name.
func (p *Part) Builtin(v schema.Var) *Handle {
	for _, h := range p.note().builtins {
		if h.builtin == v {
			return h
		}
	}
	h := &Handle{base: p, name: v.String(), builtin: v}
	p.notes.builtins = append(p.notes.builtins, h)
	return h
}

// Handle returns the handle for a path such as "Health" or "Label.Red", which need not mean anything yet.
func (p *Part) Handle(path string) *Handle {
	if h := p.note().named[path]; h != nil {
		return h
	}
	if v, ok := schema.Lookup(path); ok {
		return p.Builtin(v)
	}
	if p.notes.named == nil {
		p.notes.named = map[string]*Handle{}
	}
	h := &Handle{base: p, name: path}
	p.notes.named[path] = h
	return h
}

// Set writes a variable by its name. Unlike a Handle, it keeps nothing of a name that means nothing.
func (p *Part) Set(name string, v schema.Value, origin Origin) *problem.Problem {
	if p.notes == nil || p.notes.named[name] == nil {
		if p.CatchUp(); !p.Absent() && !p.mold.element.Resolve(name).Exists() {
			return (&Handle{base: p, name: name}).refuse(v, origin)
		}
	}
	return p.Handle(name).Set(v, origin)
}

// Base returns the part on which the name was used.
func (h *Handle) Base() *Part { return h.base }

func (p *Part) eachHandle(visit func(*Handle)) {
	if p.notes == nil {
		return
	}
	for _, h := range p.notes.builtins {
		visit(h)
	}
	for _, h := range p.notes.named {
		visit(h)
	}
}

// Locate returns the part and the slot that the name means now. The part is nil if it means nothing.
func (h *Handle) Locate() (*Part, blueprint.Slot) {
	if h.epoch != h.base.tree.world.epoch {
		h.base.CatchUp()
		h.resolve()
	}
	return h.part, h.target.Slot
}

func (h *Handle) resolve() {
	h.epoch, h.part, h.category = h.base.tree.world.epoch, nil, nil
	if h.target = h.base.mold.element.Resolve(h.name); h.target.Exists() {
		h.part, h.typ, h.category = h.base.At(h.target.Route), h.target.Type(), h.target.Category()
	}
	slot := h.target.Slot
	h.plain = h.part != nil && h.category == nil && !slot.IsAmbient() && slot != blueprint.Slot(schema.VarParent)
}

// Unknown describes the name as one that means nothing.
func (h *Handle) Unknown() *problem.Problem {
	return h.base.mold.element.Unknown(problem.UnknownName, problem.Place{}, h.name)
}

// Get returns the variable's settled value, or no value if the name means nothing.
func (h *Handle) Get() schema.Value {
	if p, slot := h.Locate(); p != nil {
		return p.Get(slot)
	}
	if h.base.Absent() {
		return h.last.value
	}
	return schema.Value{}
}

// Check returns the reason why a variable of an element cannot take what the game gives, or nil.
func Check(e *blueprint.Element, name string, v schema.Value) *problem.Problem {
	t := e.Resolve(name)
	if !t.Exists() {
		return e.Unknown(problem.UnknownName, problem.Place{}, name)
	}
	if t.Slot.IsAmbient() {
		return problem.New(problem.BadCall, problem.Place{}, "%s follows from layout, and cannot be set", name)
	}
	typ := t.Type()
	if _, ok := typ.Accept(v); !ok {
		failure := problem.New(problem.BadValue, problem.Place{}, "%s, of type %s, cannot take %s", name, typ, blueprint.Excerpt(v.Quoted()))
		if typ.Kind == schema.KindEnum {
			return problem.Suggest(failure, v.Text(), typ.Enum.Names())
		}
		return failure
	}
	if category := t.Category(); category != nil && category.State(v.Text()) == nil {
		failure := problem.New(problem.MissingState, problem.Place{}, "%s of %s has no state %s", name, t.Route.Element.Name, v.Quoted())
		return problem.Suggest(failure, v.Text(), category.StateNames())
	}
	return nil
}

// fit converts a value for a handle that is resolved. Check explains a refusal.
func (h *Handle) fit(v schema.Value) (schema.Value, bool) {
	if h.part == nil || h.target.Slot.IsAmbient() {
		return v, false
	}
	v, ok := h.typ.Accept(v)
	return v, ok && (h.category == nil || h.category.State(v.Text()) != nil)
}

// Set writes the variable and records the write. A write that is refused changes nothing.
func (h *Handle) Set(v schema.Value, origin Origin) *problem.Problem {
	w := h.base.tree.world
	if h.epoch != w.epoch || !h.plain || origin != FromGame || len(h.part.tree.ambient) > 0 {
		if proceed, failure := h.prepare(v, origin); !proceed {
			return failure
		}
	}
	fitted, ok := h.typ.Accept(v)
	if !ok {
		return h.refuse(v, origin)
	}
	h.remember(v, origin, w)
	w.write(h.part, h.target.Slot, fitted, nil)
	w.Commit()
	return nil
}

// prepare does what only some writes need beforehand, and reports whether this one goes ahead.
func (h *Handle) prepare(v schema.Value, origin Origin) (proceed bool, _ *problem.Problem) {
	p, slot := h.Locate()
	fitted, ok := h.fit(v)
	if !ok {
		return false, h.refuse(v, origin)
	}
	if origin == FromControl && h.last.origin == origin && h.last.value == v && p.Value(slot) == fitted {
		return false, nil
	}
	if stage := p.tree.world.stage; slot == blueprint.Slot(schema.VarParent) {
		if failure := stage.Vet(p, fitted.Text()); failure != nil {
			return false, failure
		}
		if p.Value(slot) == fitted { // the game may have put the node elsewhere since
			stage.Changed(p, schema.VarParent)
		}
	}
	h.settleBeforeWrite()
	if h.category != nil {
		h.keepState(v)
	}
	return true, nil
}

// settleBeforeWrite lets rows that read layout catch up first, so that they do not undo a later write.
func (h *Handle) settleBeforeWrite() {
	if p := h.part; len(p.tree.ambient) > 0 && (p.domain != nil || h.category != nil) {
		p.tree.world.Settle(p)
	}
}

func (h *Handle) refuse(v schema.Value, origin Origin) *problem.Problem {
	switch {
	case h.part == nil && h.base.Absent(): // kept for the day when the instance arrives
		if v.Kind() == schema.KindString && isStateName(h.name) {
			h.keepState(v)
		}
		h.remember(v, origin, h.base.tree.world)
		return nil
	case origin == FromControl: // a visual need not have every variable and state that its control knows
		return nil
	}
	return Check(h.base.mold.element, h.name, v)
}
