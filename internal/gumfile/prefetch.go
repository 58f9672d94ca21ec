package gumfile

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/chicle-ui/chicle/internal/expr"
)

// Prefetch has the other cores parse an element, its rows and all that it needs, while use runs on this one.
// It only saves time: anything that they have not parsed is parsed when asked for.
func (p *Project) Prefetch(name string, use func()) {
	root := p.elements[name]
	if root == nil || root.document.prefetched.Load() {
		use()
		return
	}
	f := prefetcher{project: p, queue: make(chan *document, len(p.documents))}
	f.pending.Add(1)
	// Nearly everything needs these, and they give the other cores work while the element itself is parsed.
	f.visit(p.elements["Standards/Text"])
	f.visit(p.elements["Standards/Container"])
	f.visit(root)
	f.done()
	var helpers sync.WaitGroup
	if f.pending.Load() > 0 {
		for range runtime.GOMAXPROCS(0) - 1 {
			helpers.Go(f.work)
		}
	}
	use()
	f.work()
	helpers.Wait()
}

// PrefetchAll is Prefetch for every element.
func (p *Project) PrefetchAll() {
	inParallel(len(p.names), func(i int) {
		if e := p.elements[p.names[i]]; !e.document.prefetched.Swap(true) && e.document.parse(p.decoders) == nil {
			for state := range e.document.element.AllStates {
				for row := range state.Rows {
					_, _ = state.Rows[row].Parsed()
				}
			}
		}
	})
}

type prefetcher struct {
	project *Project
	queue   chan *document // with room for all, since none enters twice
	pending atomic.Int32   // queued or being parsed
}

func (f *prefetcher) visit(e *entry) {
	switch {
	case e == nil || e.document.prefetched.Load() || e.document.prefetched.Swap(true):
	case e.document.parsed.Load():
		f.expand(e.document)
	default:
		f.pending.Add(1)
		f.queue <- e.document
	}
}

func (f *prefetcher) work() {
	for doc := range f.queue {
		f.expand(doc)
		f.done()
	}
}

func (f *prefetcher) done() {
	if f.pending.Add(-1) == 0 {
		close(f.queue)
	}
}

func (f *prefetcher) expand(doc *document) {
	p := f.project
	if doc.parse(p.decoders) != nil || doc.element == nil {
		return
	}
	e := doc.element
	if e.BaseType != "" {
		f.visit(p.elements[p.ResolveBase(e)])
	}
	for i := range slices.Backward(e.Instances) { // away from a user, which starts at the first
		f.visit(p.elements[p.types[e.Instances[i].BaseType]])
	}
	for _, behavior := range e.Behaviors {
		f.visit(p.behaviors[behavior])
	}
	for state := range e.AllStates {
		for i := range state.Rows {
			if row, err := state.Rows[i].Parsed(); err == nil {
				f.visitRead(row)
			}
		}
	}
}

func (f *prefetcher) visitRead(row *expr.Row) {
	for i := range row.Reads {
		if read := &row.Reads[i]; read.Kind == expr.Foreign {
			f.visit(f.project.elements[read.Element])
		}
	}
}
