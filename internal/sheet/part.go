package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Part holds the variables of one node, and the instances that its element gives it.
type Part struct {
	Values schema.Values
	Host   Host   // nil in a prototype
	Name   string // of its instance; at a root, whatever the game calls it

	custom    []schema.Value
	sources   []source
	instances []*Part // in a prototype, nil until something reaches inside
	owner     *Part
	from      *Part // the part of a prototype that it copied
	mold      *mold
	tree      *Tree
	domain    *domain
	notes     *notes
	member    int32 // in domain
	listed    int32 // its place in mold.parts, from 1

	ownsCustom, ownsSources bool
	touched                 bool // it, or a part inside it, was written since it copied from
	unbound                 bool // in a prototype, its live rows have no domain yet
	attached                bool
	guest                   bool // the game made it or took it over, and it holds an instance's place
}

// A source says which authored value wrote a variable last.
type source struct {
	binding *binding
	slot    blueprint.Slot
}

// notes is what few parts need.
type notes struct {
	builtins []*Handle
	named    map[string]*Handle
	memos    []*Memo
	watchers []*Watcher
	whole    *Watcher // of all custom variables
	cells    []*cell
	absent   map[string]*Part // instances that a reload took away, or that the game asked for before they existed
}

func (p *Part) note() *notes {
	if p.notes == nil {
		p.notes = &notes{}
	}
	return p.notes
}

// Element returns what the part is an instance of.
func (p *Part) Element() *blueprint.Element { return p.mold.element }

// Owner returns the part whose element has this one as an instance, or nil at a root.
func (p *Part) Owner() *Part {
	if p.tree.root == p {
		return nil
	}
	return p.owner
}

// Holder is Owner, but also for an instance that is absent from it.
func (p *Part) Holder() *Part { return p.owner }

// Instances returns the parts of the element's instances, in their order. The slice is for reading only.
func (p *Part) Instances() []*Part { return p.instances }

// Instance returns the instance with that name, or nil.
func (p *Part) Instance(name string) *Part {
	if index, ok := p.mold.element.InstanceIndex(name); ok {
		return p.instances[index]
	}
	return nil
}

// At follows a route that starts at the part's element.
func (p *Part) At(r *blueprint.Route) *Part {
	if r.Parent == nil {
		return p
	}
	inner := p.At(r.Parent).open()[r.Index]
	if inner.unbound {
		inner.bind()
	}
	return inner
}

// peek is At, but gives nil rather than open a part of a prototype.
func (p *Part) peek(r *blueprint.Route) *Part {
	if r.Parent == nil {
		return p
	}
	if owner := p.peek(r.Parent); owner != nil && owner.instances != nil {
		return owner.instances[r.Index]
	}
	return nil
}

// open gives a part of a prototype instances of its own. Until then it shares those of the part that it copied,
// which keeps a prototype as small as its element's file, and lets a tree skip what has not changed.
func (p *Part) open() []*Part {
	if p.instances == nil {
		p.openFrom(p.from.sharedInstances())
	}
	return p.instances
}

func (p *Part) openFrom(originals []*Part) {
	parts := make([]Part, len(originals))
	p.instances = make([]*Part, len(originals))
	for i, original := range originals {
		inner := &parts[i]
		inner.owner, inner.tree, inner.unbound = p, p.tree, original.mold.element.Live != nil
		inner.Name = p.mold.element.Instances[i].Name
		inner.copy(original)
		inner.list()
		p.instances[i] = inner
	}
}

func (p *Part) sharedInstances() []*Part {
	for p.instances == nil && p.from != nil {
		p = p.from
	}
	return p.instances
}

// copy makes the part's variables those of another. The two share their storage until either is written.
func (p *Part) copy(from *Part) {
	p.from, p.mold, p.touched = from, from.mold, false
	p.Values, p.custom, p.sources = from.Values.Share(), from.custom, from.sources
	p.ownsCustom, p.ownsSources, from.ownsCustom, from.ownsSources = false, false, false, false
}

func (p *Part) touch() {
	for ; p != nil && !p.touched; p = p.Owner() {
		p.touched = true
	}
}

// walk visits the part and all inside it, owners first.
func (p *Part) walk(visit func(*Part)) {
	visit(p)
	for _, inner := range p.instances {
		inner.walk(visit)
	}
}

// Value returns a variable as it stands, with no settling.
func (p *Part) Value(slot blueprint.Slot) schema.Value {
	if slot < blueprint.FirstCustom {
		return p.Values.Get(schema.Var(slot))
	}
	return p.custom[slot-blueprint.FirstCustom]
}

func (p *Part) sourceOf(slot blueprint.Slot) *binding {
	for _, s := range p.sources {
		if s.slot == slot {
			return s.binding
		}
	}
	return nil
}

func (p *Part) setSource(slot blueprint.Slot, b *binding) {
	i := 0
	for i < len(p.sources) && p.sources[i].slot != slot {
		i++
	}
	if i == len(p.sources) && b == nil || i < len(p.sources) && p.sources[i].binding == b {
		return
	}
	if !p.ownsSources {
		p.sources, p.ownsSources = append(make([]source, 0, len(p.sources)+4), p.sources...), true
	}
	if i == len(p.sources) {
		p.sources = append(p.sources, source{})
	}
	p.sources[i] = source{b, slot}
}

func (p *Part) storeCustom(index blueprint.Slot, v schema.Value) bool {
	if p.custom[index] == v {
		return false
	}
	if !p.ownsCustom {
		p.custom, p.ownsCustom = slices.Clone(p.custom), true
	}
	p.custom[index] = v
	return true
}
