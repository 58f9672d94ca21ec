package gumfile

import (
	"sync"

	"github.com/chicle-ui/chicle/internal/expr"
)

// Prefetch parses an element, its rows and all that it needs, on all cores. It only saves time: anything that it
// has not parsed is parsed when asked for.
func (p *Project) Prefetch(name string) {
	f := prefetcher{project: p}
	f.visit(p.elements[name])
	f.running.Wait()
}

type prefetcher struct {
	project *Project
	running sync.WaitGroup
}

func (f *prefetcher) visit(e *entry) {
	switch {
	case e == nil || e.prefetched.Load() || e.prefetched.Swap(true):
	case e.document.parsed.Load():
		f.expand(e.document)
	default:
		f.running.Go(func() { f.expand(e.document) })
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
	for i := range e.Instances {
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
