package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/schema"
)

// partsPerRun is about how many parts of a new tree are made before they are linked. That many fit the cache.
const partsPerRun = 128

// A follower brings trees in line with their prototypes. Building is the same work, from nothing.
type follower struct {
	world       *World
	tree        *Tree
	everything  bool // the tree missed patches, so no part can be skipped
	followed    []*Part
	notable     []*Part // those with more to do: a large new tree does not fit the cache twice
	retired     []*Part
	freed       []*Tree // of guests whose place is gone
	slots       []*Part // not yet used by a list of instances
	building    bool    // the tree is new
	differences []schema.Var
}

// refresh makes the trees what their prototypes and the game's record say.
func (w *World) refresh(trees ...*Tree) {
	f := &follower{world: w}
	for len(trees) > 0 {
		for _, t := range trees {
			w.lookUp(t)
		}
		w.work()
		for _, t := range trees {
			f.followTree(t)
		}
		trees, f.freed = f.freed, nil
	}
	w.apart(func() {
		w.stage.Link(f.followed, f.retired)
		w.replay(f.notable)
	})
	w.stage.Followed(f.followed, f.notable)
}

func (f *follower) followTree(t *Tree) {
	w, from := f.world, t.root.from
	if !t.orphaned {
		from = w.prototypeOf(t.mold)
	}
	if f.building = t.root.mold == nil; f.building {
		nodes := from.mold.element.Nodes
		f.followed, f.slots = make([]*Part, 0, min(nodes, 2*partsPerRun)), make([]*Part, nodes-1)
	} else {
		w.epoch++
	}
	f.tree, f.everything = t, !t.held && t.revision != w.revision
	t.revision, t.outdated = w.revision, false
	first := len(f.notable)
	f.follow(t.root, from)
	bindAll(f.notable[first:])
	t.ambient = slices.DeleteFunc(t.ambient, func(d *domain) bool { return d.members[0].domain != d || d.members[0].tree != t })
	w.trackMeasured(t)
}

// bindAll gives new domains to parts that have none, which are listed owners first.
func bindAll(parts []*Part) {
	for _, p := range parts {
		if p.domain == nil && p.mold.element.Live != nil {
			p.bind()
		}
	}
}

func (f *follower) follow(p, from *Part) {
	intact := !p.touched && p.tree == f.tree && !f.everything
	if intact && p.from == from {
		return
	}
	// A container's new prototype mostly shares the insides of its instances with the old one.
	sameInside := intact && p.mold == from.mold && (len(p.instances) == 0 || p.instances[0].from == from.sharedInstances()[0])
	if !sameInside {
		f.followed = append(f.followed, p)
	}
	old, oldMold := p.vars, p.mold
	if e := from.mold.element; oldMold != nil || e.Live != nil || len(e.Behaviors) > 0 {
		f.notable = append(f.notable, p)
	}
	if oldMold != from.mold {
		p.unlist()
	}
	p.copy(from)
	p.domain = nil
	p.moveTo(f.tree)
	if oldMold == nil || oldMold.element.Standard != p.mold.element.Standard {
		f.world.stage.Shaped(p)
	}
	if oldMold != nil {
		f.world.stage.Moved(p)
		f.differences = p.Values().AppendDifferences(f.differences[:0], &old.builtin)
		for _, v := range f.differences {
			if v != schema.VarParent { // the stage links all parts at once
				f.world.stage.Changed(p, v)
			}
		}
	}
	if oldMold != p.mold {
		f.matchInstances(p)
	}
	if len(p.instances) > 0 && !sameInside {
		f.followInstances(p, from.sharedInstances())
	}
}

func (f *follower) followInstances(p *Part, originals []*Part) {
	run := len(f.followed)
	for i, original := range originals {
		f.follow(f.instance(p, i), original)
		switch {
		case !f.building:
		case original.mold.element.Nodes > partsPerRun: // it waits for the end, where depths are known
			run = len(f.followed)
		case len(f.followed)-run >= partsPerRun:
			f.world.stage.Assemble(f.followed[run:])
			f.followed = f.followed[:run]
		}
	}
}

// matchInstances keeps the parts whose names the element still has, and brings back those that it has again.
func (f *follower) matchInstances(p *Part) {
	e, old := p.mold.element, p.instances
	if count := len(e.Instances); count <= len(f.slots) {
		p.instances, f.slots = f.slots[:count:count], f.slots[count:]
	} else {
		p.instances = make([]*Part, count)
	}
	for i, inner := range old {
		if i < len(e.Instances) && e.Instances[i].Name == inner.Name {
			p.instances[i] = inner
		} else if index, ok := e.InstanceIndex(inner.Name); ok {
			p.instances[index] = inner
		} else if inner.guest {
			f.free(inner)
		} else {
			f.world.retire(inner)
			p.keepAbsent(inner)
			f.retired = append(f.retired, inner)
		}
	}
}

func (f *follower) instance(p *Part, index int) *Part {
	if p.instances[index] == nil {
		instance := &p.mold.element.Instances[index]
		inner := p.takeAbsent(instance.Name)
		if inner == nil {
			inner = f.world.newPart(instance.Element.Nodes)
		}
		inner.Name, inner.owner, p.instances[index] = instance.Name, p, inner
	}
	return p.instances[index]
}

// free makes a guest a tree of its own again.
func (f *follower) free(guest *Part) {
	t := &Tree{world: f.world, root: guest, element: guest.mold.element.Name, mold: guest.mold, guests: slices.Clone(f.tree.guests)}
	guest.guest, guest.owner = false, nil
	f.freed = append(f.freed, t)
}
