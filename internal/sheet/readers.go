package sheet

import "github.com/chicle-ui/chicle/internal/blueprint"

// A Reader is a row that reads a variable.
type Reader struct {
	Row  *blueprint.Row
	Part *Part // whose variable it writes; nil if it is of another element, and so the same for every instance
}

// LiveReaders returns the rows that run when one of the part's variables changes, in whichever state.
func (p *Part) LiveReaders(slot blueprint.Slot) (readers []Reader) {
	if d := p.domain; d != nil {
		for _, rank := range d.live.Members[p.member].Readers(slot) {
			row := &d.live.Rows[rank]
			readers = append(readers, Reader{row.Row, d.members[row.Output.Member]})
		}
	}
	return readers
}

// Peers returns the parts whose variables can reach this one's through live rows, itself included.
func (p *Part) Peers() []*Part {
	if p.domain == nil {
		return []*Part{p}
	}
	return p.domain.members
}

// ForeignReaders returns the rows of other elements, among those in use, that read a variable of a prototype.
func (p *Part) ForeignReaders(slot blueprint.Slot) (readers []Reader) {
	if p.notes == nil {
		return nil
	}
	for _, c := range p.notes.cells {
		if c.slot == slot {
			for _, b := range c.readers {
				readers = append(readers, Reader{Row: b.row})
			}
		}
	}
	return readers
}

// Input returns the variable that one of a row's reads means when the row belongs to this part. For another
// element's, that is in its prototype. The part is nil if the name means nothing.
func (p *Part) Input(read blueprint.Read) (*Part, blueprint.Slot) {
	if read.Exists() {
		return p.At(read.Route), read.Slot
	}
	w := p.tree.world
	if read.Foreign.Element == "" {
		return nil, 0
	}
	if _, failure := w.Authored(read.Foreign); failure != nil {
		return nil, 0
	}
	e, t := w.library.Locate(read.Foreign)
	return w.prototypeOf(w.molds[e]).At(t.Route), t.Slot
}

// Route returns the way to the part from the root of its tree, and that root.
func (p *Part) Route() (root *Part, route *blueprint.Route) {
	if p.Owner() == nil {
		return p, p.Element().Self
	}
	root, route = p.owner.Route()
	return root, route.Child(p.place())
}

// Original returns the part of a prototype that a node's part copied, or else the part itself.
func (p *Part) Original() *Part {
	if !p.staged || p.from == nil {
		return p
	}
	return p.from
}

// Named returns the part's variables that a name means, on the part itself or as one of its owners exposes it.
func (p *Part) Named(name string) (slots []blueprint.Slot) {
	for owner := p; owner != nil; owner = owner.Owner() {
		if t := owner.Element().Resolve(name); t.Exists() && owner.peek(t.Route) == p {
			slots = append(slots, t.Slot)
		}
	}
	return slots
}

// Use makes an element known as building it would: its rows read other elements, and its problems are reported.
func (w *World) Use(e *blueprint.Element) {
	w.moldOf(e)
	w.work()
}

// Prototype returns an element as its files, its rows and the styles have it. The parts are for reading only.
func (w *World) Prototype(e *blueprint.Element) *Part {
	w.Use(e)
	return w.prototypeOf(w.molds[e])
}

// Survey visits the parts of a prototype that are not in seen, and adds them. Prototypes share the instances that
// they leave alone, so a survey of them all takes time for the files, and not for the nodes that they expand to.
func (p *Part) Survey(seen map[*Part]bool, visit func(*Part)) {
	seen[p] = true
	visit(p)
	if inner := p.sharedInstances(); len(inner) > 0 && !seen[inner[0]] {
		for _, instance := range inner {
			instance.Survey(seen, visit)
		}
	}
}

// InLoop reports whether a row is part of a loop across the elements in use.
func (w *World) InLoop(row *blueprint.Row) bool { return w.looped[row.Expr] }
