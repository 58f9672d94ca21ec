package sheet

import "github.com/chicle-ui/chicle/internal/blueprint"

// A Part holds the variables of one node, and the instances that its element gives it.
type Part struct {
	Name string // of its instance; at a root, whatever the game calls it

	vars      *variables
	instances []*Part // in a prototype, nil until something reaches inside
	owner     *Part
	from      *Part // the part of a prototype that it copied
	mold      *mold
	tree      *Tree
	domain    *domain
	notes     *notes
	member    int32 // in domain
	listed    int32 // its place in mold.parts, from 1

	staged   bool // it is a node's, and not a prototype's
	touched  bool // it, or a part inside it, was written since it copied from
	unbound  bool // in a prototype, its live rows have no domain yet
	watched  bool // it has had a watcher or a cell
	attached bool
	guest    bool // the game made it or took it over, and it holds an instance's place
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

func (p *Part) noteWatching() *notes {
	p.watched = true
	return p.note()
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

// Staged reports whether the part is a node's, and not a prototype's.
func (p *Part) Staged() bool { return p.staged }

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
	return p.inside(r)
}

func (p *Part) inside(r *blueprint.Route) *Part {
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
	p.from, p.mold, p.vars, p.touched = from, from.mold, from.vars, false
	p.vars.shared = true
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
