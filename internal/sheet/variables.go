package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// variables is the storage of a part. Most nodes are never written, and keep their prototype's.
type variables struct {
	builtin schema.Values
	custom  []schema.Value
	sources []source

	shared                  bool // several parts have had it, so it no longer changes
	ownsCustom, ownsSources bool
}

// A source says which authored value wrote a variable last.
type source struct {
	binding *binding
	slot    blueprint.Slot
}

func defaultsOf(e *blueprint.Element) *variables {
	v := &variables{builtin: e.Standard.Defaults(), custom: make([]schema.Value, len(e.Variables)), ownsCustom: true}
	for i := range e.Variables {
		v.custom[i] = e.Variables[i].Initial
	}
	return v
}

// Values returns the built-in variables, for reading. A write may move them.
func (p *Part) Values() *schema.Values { return &p.vars.builtin }

// Value returns a variable as it stands, with no settling.
func (p *Part) Value(slot blueprint.Slot) schema.Value {
	if slot < blueprint.FirstCustom {
		return p.vars.builtin.Get(schema.Var(slot))
	}
	return p.vars.custom[slot-blueprint.FirstCustom]
}

// own readies the part's storage for a change.
func (p *Part) own() *variables {
	if p.vars.shared {
		p.unshare()
	}
	return p.vars
}

func (p *Part) unshare() {
	p.vars = &variables{builtin: p.vars.builtin.Share(), custom: p.vars.custom, sources: p.vars.sources}
	if p.staged {
		p.tree.world.stage.Moved(p)
	}
}

func (p *Part) storeBuiltin(name schema.Var, v schema.Value) (changed bool) {
	if p.vars.shared {
		if p.vars.builtin.Get(name) == v {
			return false
		}
		p.unshare()
	}
	return p.vars.builtin.Set(name, v)
}

// ownCustom holds only its check, so that it inlines.
func (p *Part) ownCustom() []schema.Value {
	if p.vars.shared || !p.vars.ownsCustom {
		p.copyCustom()
	}
	return p.vars.custom
}

//go:noinline
func (p *Part) copyCustom() {
	vars := p.own()
	vars.custom, vars.ownsCustom = slices.Clone(vars.custom), true
}

func (p *Part) sourceOf(slot blueprint.Slot) *binding {
	for _, s := range p.vars.sources {
		if s.slot == slot {
			return s.binding
		}
	}
	return nil
}

func (p *Part) setSource(slot blueprint.Slot, b *binding) {
	if p.sourceOf(slot) == b {
		return
	}
	vars := p.own()
	if !vars.ownsSources {
		vars.sources, vars.ownsSources = append(make([]source, 0, len(vars.sources)+4), vars.sources...), true
	}
	if i := slices.IndexFunc(vars.sources, func(s source) bool { return s.slot == slot }); i >= 0 {
		vars.sources[i].binding = b
	} else {
		vars.sources = append(vars.sources, source{b, slot})
	}
}
