package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
)

// A mold is what one world knows of an element.
type mold struct {
	element   *blueprint.Element
	bindings  []binding  // by Row.Index
	styled    []*binding // the styles, as of the prototype
	prototype *Part      // nil until needed
	inner     []*mold    // by instance
	users     []*mold    // those with an instance of this one
	parts     []*Part    // its instances in prototypes and in held trees
	discarded bool       // the prototype waits in the backlog to be dropped
	dead      bool       // a reload replaced the element
}

// moldOf makes an element known. Its rows have their values after the next work on the backlog.
func (w *World) moldOf(e *blueprint.Element) *mold {
	if m := w.molds[e]; m != nil {
		return m
	}
	m := &mold{element: e, bindings: make([]binding, len(e.Rows)), inner: make([]*mold, len(e.Instances))}
	w.molds[e] = m
	for _, p := range e.Problems {
		w.log.Report(p)
	}
	for i, instance := range e.Instances {
		inner := w.moldOf(instance.Element)
		if m.inner[i] = inner; len(inner.users) == 0 || inner.users[len(inner.users)-1] != m {
			inner.users = append(inner.users, m)
		}
	}
	for i, row := range e.Rows {
		b := &m.bindings[i]
		b.mold, b.target, b.row = m, row.Target, row
		if w.readForeign(b) {
			w.queue(b)
		}
	}
	return m
}

// prototypeOf builds an element as its files and the styles have it: each layer in turn, as one batch.
func (w *World) prototypeOf(m *mold) *Part {
	if m.prototype != nil {
		return m.prototype
	}
	e := m.element
	p := &Part{vars: defaultsOf(e), mold: m}
	p.tree = &Tree{world: w, root: p, held: true}
	originals := make([]*Part, len(m.inner))
	for i, inner := range m.inner {
		originals[i] = w.prototypeOf(inner)
	}
	p.openFrom(originals)
	p.list()
	w.bindStyles(m)
	if e.Live != nil {
		p.bind()
	}
	w.apart(func() {
		for _, layer := range e.Layers {
			if p.domain != nil {
				p.domain.layer = layer.Layer
			}
			w.apply(p, layer)
			w.runRows()
		}
	})
	m.prototype = p
	return p
}

// discard has an element's prototype dropped, and with it those that contain it.
func (w *World) discard(m *mold) {
	if m.prototype != nil && !m.discarded {
		m.discarded = true
		w.backlog.molds = append(w.backlog.molds, m)
	}
}

func (w *World) drop(m *mold) {
	m.discarded = false
	if m.prototype == nil {
		return
	}
	m.prototype.walk(func(p *Part) {
		p.unlist()
		p.notes, p.watched = nil, false
	})
	m.prototype, w.backlog.changed, w.outdated = nil, true, true
	if f := w.foreign[m.element.Name]; f != nil {
		w.reread(f)
	}
	for _, user := range m.users {
		w.discard(user)
	}
}

// list enters the part among its element's instances, where a changed style finds it.
func (p *Part) list() {
	if p.listed == 0 {
		p.mold.parts = append(p.mold.parts, p)
		p.listed = int32(len(p.mold.parts))
	}
}

func (p *Part) unlist() {
	if p.listed == 0 {
		return
	}
	parts := p.mold.parts
	last := len(parts) - 1
	parts[last].listed = p.listed
	parts[p.listed-1], p.listed = parts[last], 0
	parts[last] = nil
	if p.mold.parts = parts[:last]; last < cap(parts)/4 && cap(parts) > 1024 {
		p.mold.parts = slices.Clone(p.mold.parts)
	}
}

// buryMolds forgets the elements that the library does not hold.
func (w *World) buryMolds() {
	for e, m := range w.molds {
		if !w.library.Holds(e) {
			m.dead, w.outdated = true, true
			w.drop(m)
			delete(w.molds, e)
		}
	}
	for _, m := range w.molds {
		m.users = slices.DeleteFunc(m.users, func(user *mold) bool { return user.dead })
	}
	w.forgetDeadReaders()
}
