package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A Tree is an element that the game built, with its instances at every depth. The world holds a tree only while
// one of its parts is attached. Any other catches up when it is next used, so dropping it frees it.
type Tree struct {
	world    *World
	root     *Part
	element  string
	mold     *mold
	library  *blueprint.Library // where mold was looked up
	guests   []*Part
	ambient  []*domain  // those with ambient inputs
	measures []*Watcher // of ambient values
	revision uint64     // of the world, when it last followed or was released
	attached int
	listed   int // its place in World.held, from 1

	held     bool
	shifted  bool // it is in World.shifted
	measured bool // it is in World.measured
	outdated bool // it must follow although its prototype stands
	absent   bool // it follows no prototype: its root is blank, or an instance that does not exist now
	orphaned bool // its element has left the project
}

// Build makes a tree of an element, and returns its root.
func (w *World) Build(element string) (*Part, *problem.Problem) {
	e, failure := w.library.Element(element)
	if failure != nil {
		if failure.Code != problem.UnknownName {
			w.log.Report(failure)
		}
		return nil, failure
	}
	t := &Tree{world: w, root: w.newPart(e.Nodes), element: e.Name, mold: w.moldOf(e), library: w.library}
	w.refresh(t)
	w.Commit()
	return t.root, nil
}

// SetAttached says whether the part is among what is shown. It takes effect at the next Commit.
func (p *Part) SetAttached(attached bool) {
	if p.attached == attached {
		return
	}
	p.attached = attached
	if attached {
		p.tree.count(1)
	} else {
		p.tree.count(-1)
	}
}

// Attached reports whether the part is among what is shown.
func (p *Part) Attached() bool { return p.attached }

// Absent reports whether the part is, or lies in, an instance that its owner's element does not have now.
func (p *Part) Absent() bool { return p.tree.absent && p.tree.root.owner != nil }

func (t *Tree) count(attached int) {
	if t.attached += attached; !t.shifted && t.held != (t.attached > 0) {
		t.shifted = true
		t.world.shifted = append(t.world.shifted, t)
	}
}

// moveTo makes the part one of another tree's.
func (p *Part) moveTo(t *Tree) {
	if p.tree != t {
		if p.attached {
			p.tree.count(-1)
			t.count(1)
		}
		p.tree = t
	}
	if t.held {
		p.list()
	} else {
		p.unlist()
	}
}

// updateHeld holds the trees that have become attached, and releases those that no longer are.
func (w *World) updateHeld() {
	for len(w.shifted) > 0 {
		t := pop(&w.shifted)
		t.shifted = false
		switch {
		case t.held == (t.attached > 0):
		case t.held:
			w.release(t)
		default:
			if t.root.CatchUp(); !t.held && t.attached > 0 { // catching up may have moved its parts
				w.hold(t)
			}
		}
	}
}

func (w *World) hold(t *Tree) {
	w.held = append(w.held, t)
	t.held, t.listed = true, len(w.held)
	t.root.walk((*Part).list)
	w.trackMeasured(t)
}

func (w *World) release(t *Tree) {
	last := pop(&w.held)
	if last != t {
		w.held[t.listed-1], last.listed = last, t.listed
	}
	t.held, t.revision = false, w.revision
	if t.root.tree == t { // or it has become a guest of another
		t.root.walk((*Part).unlist)
		t.outdated = t.outdated || t.lagging()
	}
	w.trackMeasured(t)
}

func (w *World) trackMeasured(t *Tree) {
	measured := t.held && t.readsLayout()
	if measured && !t.measured {
		w.measured = append(w.measured, t)
	} else if !measured && t.measured {
		w.measured = slices.DeleteFunc(w.measured, func(other *Tree) bool { return other == t })
	}
	t.measured, w.unpolled = measured, w.unpolled || measured
}

func (t *Tree) readsLayout() bool { return len(t.ambient) > 0 || len(t.measures) > 0 }

// CatchUp applies the styles and reloads that the part's tree missed while it was not held.
func (p *Part) CatchUp() {
	if t := p.tree; !t.held && (t.revision != t.world.revision || t.outdated) {
		t.world.catchUp(t)
	}
}

func (w *World) catchUp(t *Tree) {
	if !t.absent {
		w.apart(func() {
			w.pollLanguage(t)
			w.runRows()
		})
		w.refresh(t)
		w.Commit()
	}
}

// lagging reports whether the tree's prototype is no longer the one that it copied.
func (t *Tree) lagging() bool {
	if t.absent {
		return false
	}
	if t.orphaned {
		return t.library != t.world.library
	}
	return t.root.from != t.mold.prototype
}

func (w *World) refreshHeld() {
	w.work()
	w.outdated = false
	var trees []*Tree
	for _, t := range w.held {
		if t.outdated && !t.absent || t.lagging() {
			trees = append(trees, t)
		}
	}
	if trees != nil {
		w.refresh(trees...)
	}
}

// lookUp finds the tree's element in the current library. One that has left the project stays as it is.
func (w *World) lookUp(t *Tree) {
	if t.library == w.library && (t.orphaned || !t.mold.dead) {
		return
	}
	t.library = w.library
	e, failure := w.library.Variant(t.element, t.guestTypes())
	if e != nil {
		t.mold, t.orphaned = w.moldOf(e), false
		return
	}
	if failure.Code == problem.UnknownName {
		failure = problem.New(problem.MissingElement, problem.Place{File: w.library.Project.File},
			"%s has left the project; what was built from it stays as it is", t.element)
	}
	if !t.orphaned {
		w.log.Report(failure)
	}
	t.orphaned = true
}
