package sheet

// retire takes an instance out of its tree. It goes on working by itself, but follows nothing until it returns.
func (w *World) retire(root *Part) {
	t := &Tree{world: w, root: root, absent: true}
	var parts []*Part
	root.walk(func(p *Part) {
		p.moveTo(t)
		p.domain = nil
		parts = append(parts, p)
	})
	bindAll(parts)
	w.epoch++
}

func (p *Part) keepAbsent(inner *Part) {
	if p.note().absent == nil {
		p.notes.absent = map[string]*Part{}
	}
	p.notes.absent[inner.Name] = inner
}

func (p *Part) takeAbsent(name string) *Part {
	if p.notes == nil {
		return nil
	}
	inner := p.notes.absent[name]
	delete(p.notes.absent, name)
	return inner
}

// Expect returns the part that stands for an instance which the element does not have. If a reload brings that
// name, this part becomes the instance, with all that was written to it.
func (p *Part) Expect(name string) *Part {
	if p.notes != nil && p.notes.absent[name] != nil {
		return p.notes.absent[name]
	}
	inner := p.tree.world.Blank(name)
	inner.owner = p
	p.keepAbsent(inner)
	return inner
}

// Blank returns a part of no element, which fills its parent.
func (w *World) Blank(name string) *Part {
	p := w.newPart(1)
	p.Name, p.mold, p.vars = name, w.blank, defaultsOf(w.blank.element)
	p.tree = &Tree{world: w, root: p, absent: true}
	w.stage.Shaped(p)
	return p
}
