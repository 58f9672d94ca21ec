package sheet

import (
	"maps"
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A foreignElement is an element that the rows of others read.
type foreignElement struct {
	name   string
	byPath map[string]*cell
	cells  []*cell
	unread int // the cells from here on do not watch the current prototype
	queued bool
}

// A cell is an authored variable that rows of other elements read. It watches a part of a prototype.
type cell struct {
	path    string
	value   schema.Value
	typ     schema.Type
	slot    blueprint.Slot
	readers []*binding
	known   bool
}

// readForeign subscribes a row to what it reads of other elements, and reports whether all of that is known.
func (w *World) readForeign(b *binding) (known bool) {
	known = true
	for i, read := range b.row.Reads {
		if read.Foreign.Element == "" {
			continue
		}
		if b.cells == nil {
			b.cells = make([]*cell, len(b.row.Reads))
		}
		c := w.cellAt(read.Foreign)
		b.cells[i], c.readers = c, append(c.readers, b)
		known = known && c.known
	}
	return known
}

func (w *World) cellAt(a blueprint.Address) *cell {
	f := w.foreign[a.Element]
	if f == nil {
		f = &foreignElement{name: a.Element, byPath: map[string]*cell{}}
		w.foreign[a.Element] = f
	}
	c := f.byPath[a.Path]
	if c == nil {
		c = &cell{path: a.Path}
		f.byPath[a.Path], f.cells = c, append(f.cells, c)
		w.schedule(f)
	}
	return c
}

func (w *World) schedule(f *foreignElement) {
	if !f.queued {
		f.queued = true
		w.backlog.elements = append(w.backlog.elements, f)
	}
}

func (w *World) reread(f *foreignElement) {
	f.unread = 0
	w.schedule(f)
}

// read points the cells of the backlog's last element at its prototype.
func (w *World) read(f *foreignElement) {
	e, failure := w.library.Element(f.name)
	if e != nil && w.molds[e] == nil {
		w.moldOf(e)
		return // what it reads in turn goes first
	}
	pop(&w.backlog.elements).queued = false
	if failure != nil && failure.Code != problem.UnknownName {
		w.log.Report(failure)
	}
	unread := f.cells[f.unread:]
	f.unread = len(f.cells)
	for _, c := range unread {
		var value schema.Value
		if e != nil {
			value = w.watchAuthored(c, e)
		}
		w.setCell(c, value)
	}
}

func (w *World) watchAuthored(c *cell, e *blueprint.Element) schema.Value {
	t := e.Resolve(c.path)
	if !t.Exists() || t.Slot.IsAmbient() {
		return schema.Value{}
	}
	w.skipLoops(w.library.LoopsFrom(e, t))
	p := w.prototypeOf(w.molds[e]).At(t.Route)
	c.slot, c.typ = t.Slot, t.Type()
	if !slices.Contains(p.noteWatching().cells, c) {
		p.notes.cells = append(p.notes.cells, c)
	}
	return p.Value(t.Slot)
}

func (w *World) setCell(c *cell, value schema.Value) {
	if c.known && c.value == value {
		return
	}
	c.value, c.known = value, true
	for _, b := range c.readers {
		w.queue(b)
	}
}

func (w *World) skipLoops(loops []blueprint.Loop) {
	for _, loop := range loops {
		w.log.Report(loop.Problem)
		for _, row := range loop.Rows {
			w.looped[row.Expr] = true
		}
	}
	if len(loops) > 0 {
		w.requeueLooped()
	}
}

// requeueLooped updates the rows that have joined or left a loop across elements.
func (w *World) requeueLooped() {
	for _, m := range w.molds {
		for i := range m.bindings {
			if b := &m.bindings[i]; b.looped != w.looped[b.row.Expr] {
				w.queue(b)
			}
		}
	}
}

// retrace reads all other elements again after a reload, which may have brought one, or made or mended a loop.
func (w *World) retrace() {
	hadLoops := len(w.looped) > 0
	clear(w.looped)
	for _, name := range slices.Sorted(maps.Keys(w.foreign)) {
		f := w.foreign[name]
		w.reread(f)
		for _, c := range f.cells {
			if !hadLoops {
				break
			}
			// Known before any row runs, so that a loop that still stands never starts to spin.
			if e, t := w.library.Locate(blueprint.Address{Element: name, Path: c.path}); t.Exists() {
				w.skipLoops(w.library.LoopsFrom(e, t))
			}
		}
	}
	if hadLoops {
		w.requeueLooped()
	}
}

func (w *World) forgetDeadReaders() {
	for _, f := range w.foreign {
		for _, c := range f.cells {
			c.readers = slices.DeleteFunc(c.readers, func(b *binding) bool { return b.mold.dead })
		}
	}
}
