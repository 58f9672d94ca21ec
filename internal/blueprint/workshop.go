package blueprint

import (
	"slices"
	"sync"

	"github.com/chicle-ui/chicle/internal/gumfile"
)

// A Workshop is what the libraries of one UI share. Any goroutine may use it.
type Workshop struct {
	properties Properties

	mutex sync.Mutex
	used  []string // the elements that were ever compiled
	known map[string]bool
}

// Workshop returns what the library shares with those of later revisions.
func (l *Library) Workshop() *Workshop { return l.workshop }

func (w *Workshop) note(name string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.known[name] {
		w.known[name], w.used = true, append(w.used, name)
	}
}

// Compile returns a library with all that the UI has used compiled anew. Sharing no element with another library
// is what lets it be made on another goroutine.
func (w *Workshop) Compile(project *gumfile.Project) *Library {
	w.mutex.Lock()
	used := slices.Clip(w.used)
	w.mutex.Unlock()
	l := w.library(project)
	for _, name := range used {
		_, _ = l.Element(name) // a failure is kept for whoever asks next
	}
	return l
}

// Len returns how many elements the library has compiled.
func (l *Library) Len() int { return len(l.compiled) }
