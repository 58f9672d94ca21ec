// Package sheet keeps the variables of a UI's nodes up to date, as a spreadsheet keeps its cells.
//
// A node's values are those of its element's prototype, plus what the game did to it since. A prototype is a tree
// of parts like any other, built once by applying an element's layers to copies of its instances' prototypes.
// When authored data changes, by a style or a reload, the prototypes that it reaches are built again, and each
// tree follows: its changed parts take the new values, and the record of the game's writes is replayed.
// A changed value that no live row reads skips all that, and is patched into the variables that it last wrote.
package sheet

import (
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Stage turns parts into nodes with a place on screen.
type Stage interface {
	// NewPart returns the part of a new node. count is how many, this one included, are about to be asked for.
	NewPart(count int) *Part
	// Assemble is told some whole instances of a new tree, owners first. Link and Followed are not told of them again.
	Assemble(parts []*Part)
	// Link is told the parts whose instances may have other values, owners first, and those that left their owner.
	Link(followed, retired []*Part)
	// Followed is told the same parts once the game's writes are back, and the notable ones: those that took a
	// prototype's values, and are old or have a behavior.
	Followed(parts, notable []*Part)
	// LayOut brings the boxes around a part, or on screen for nil, up to date. It calls LaidOut if that took work.
	LayOut(*Part)

	// Shaped is called when a part is new, or has become another standard element.
	Shaped(*Part)
	// Moved is called when a part's Values are somewhere else.
	Moved(*Part)
	Changed(*Part, schema.Var)
	// Vet is asked before the game gives a part another Parent.
	Vet(p *Part, parent string) *problem.Problem
	// Ambient returns a laid-out value or the node's index.
	Ambient(*Part, blueprint.Slot) schema.Value
}

// A World holds the authored values and the trees of one UI.
type World struct {
	library *blueprint.Library
	stage   Stage
	log     *problem.Log

	molds    map[*blueprint.Element]*mold
	blank    *mold
	foreign  map[string]*foreignElement
	looped   map[*expr.Row]bool // rows in a loop across elements
	styles   map[string]*styleSet
	language int
	backlog  backlog

	held     []*Tree
	measured []*Tree // those held that have ambient inputs or watchers
	shifted  []*Tree // whose parts were attached or detached
	outdated bool    // a held tree may have to follow

	revision uint64 // counts the changes of authored data
	epoch    uint64 // counts those and the changes of structure, after which a name may mean something else
	clock    uint64 // orders the game's writes
	batch    uint64 // the clock when the current batch began
	replayed uint64 // the clock of the write being replayed

	depth      int // of batches
	due        []*domain
	inputs     []schema.Value
	choosing   []choice
	choices    int
	fired      []*Watcher
	delivered  int // how many of fired
	delivering int
	replaying  bool
	settling   bool
	unpolled   bool
}

// New returns a world with no trees.
func New(library *blueprint.Library, stage Stage, log *problem.Log) *World {
	return &World{
		library: library, stage: stage, log: log, epoch: 1,
		molds:   map[*blueprint.Element]*mold{},
		blank:   &mold{element: blueprint.Blank()},
		foreign: map[string]*foreignElement{},
		looped:  map[*expr.Row]bool{},
		styles:  map[string]*styleSet{},
	}
}

func (w *World) newPart(count int) *Part {
	p := w.stage.NewPart(count)
	p.staged = true
	return p
}

// Library returns the elements of the current revision.
func (w *World) Library() *blueprint.Library { return w.library }

// Epoch returns a number that changes whenever authored values or the meaning of names may have.
func (w *World) Epoch() uint64 { return w.epoch }

// Begin starts a batch: rows, styles and watchers wait for the End that matches it.
func (w *World) Begin() {
	if w.depth == 0 {
		w.clock++
		w.batch = w.clock
	}
	w.depth++
}

// End ends a batch.
func (w *World) End() {
	w.depth--
	w.Commit()
}

// Commit finishes what the changes so far call for, unless a batch is open.
func (w *World) Commit() {
	if w.outdated || len(w.due)+len(w.shifted)+len(w.fired) > 0 {
		w.commit()
	}
}

func (w *World) commit() {
	if w.depth > 0 {
		return
	}
	w.runRows()
	if w.replaying {
		return
	}
	for len(w.shifted) > 0 || w.outdated {
		w.updateHeld()
		if w.outdated {
			w.refreshHeld()
		}
	}
	w.deliver()
}

// apart runs work as if no batch were open, and leaves the rows that an open one made due for its end.
func (w *World) apart(work func()) {
	due, depth, replaying := w.due, w.depth, w.replaying
	w.due, w.depth, w.replaying = w.due[len(due):], 0, true
	work()
	w.due, w.depth, w.replaying = due, depth, replaying
}
