package hotreload

import (
	"io/fs"
	"sync"
	"time"

	"github.com/chicle-ui/chicle"
)

// A Watcher reloads one UI, until it is stopped or the UI is closed.
type Watcher struct {
	ui      *chicle.UI
	fsys    fs.FS
	path    string
	options Options

	latest *chicle.Revision // of the last comparison
	held   *chicle.Revision // the last that the UI was given, if it held that back

	stopping, stopped chan struct{}
	once              sync.Once
	detach            func() // undoes what was done to the UI, on its goroutine
}

// WatchFS is [Watch] for the project at path in any file system, which must be safe for concurrent use.
// Unless options has a Source, it only polls.
func WatchFS(ui *chicle.UI, fsys fs.FS, path string, options *Options) *Watcher {
	w := &Watcher{ui: ui, fsys: fsys, path: path, options: options.withDefaults()}
	w.stopping, w.stopped = make(chan struct{}), make(chan struct{})
	if w.options.Source == nil {
		w.options.Source = silence{}
	}
	forget, hide := ui.OnClose(w.Stop), func() {}
	if !w.options.NoOverlay {
		hide = showProblems(ui)
	}
	w.detach = func() { forget(); hide() }

	w.latest = ui.Prepare(fsys, path) // here, so that not even the first frame is out of date
	w.options.Source.Follow(w.latest.Needs())
	go w.run(w.post(w.latest))
	return w
}

// Stop ends the watching, and returns when the watcher's goroutines have. The UI keeps what it has, and loses the
// overlay in its next Update. Any goroutine may call Stop, any number of times.
func (w *Watcher) Stop() {
	w.once.Do(func() {
		close(w.stopping)
		<-w.stopped
		_ = w.options.Source.Close() // nothing more is wanted of it
		w.ui.Post(w.detach)
	})
}

func (w *Watcher) isStopping() bool {
	select {
	case <-w.stopping:
		return true
	default:
		return false
	}
}

// run has one revision under way at a time, so none pile up in a game that has paused its updates.
func (w *Watcher) run(applied <-chan struct{}) {
	defer close(w.stopped)
	for {
		select {
		case <-w.stopping:
			return
		case <-applied:
		}
		r := w.settle(false) // at once, since what was applied may need other files
		for r == nil {
			if w.isStopping() {
				return
			}
			r = w.settle(w.sleep(w.options.Poll))
		}
		applied = w.post(r)
	}
}

// post has the UI's next Update apply a revision, and then close the channel.
func (w *Watcher) post(r *chicle.Revision) <-chan struct{} {
	applied := make(chan struct{})
	w.ui.Post(func() {
		defer close(applied)
		if w.held = nil; !w.isStopping() && !w.ui.Apply(r).Applied {
			w.held = r
		}
	})
	return applied
}

// settle returns what has changed once the files have been quiet for long enough, or nil if nothing has.
// Hints may be lost, so a time counts as quiet only if the files are also the same after it as before.
func (w *Watcher) settle(hinted bool) *chicle.Revision {
	var before *chicle.Revision
	var quiet time.Duration
	for {
		for hinted {
			hinted = w.sleep(w.options.MinorQuiet)
			before, quiet = nil, w.options.MinorQuiet
		}
		if w.isStopping() {
			return nil
		}
		r := w.compare()
		if r.Equal(w.held) || w.held == nil && len(r.Files()) == 0 {
			return nil
		}
		if before != nil && !r.Equal(before) {
			quiet = 0
		}
		enough := w.options.Quiet
		if r.Minor() {
			enough = w.options.MinorQuiet
		}
		if hinted = w.sleep(enough - quiet); !hinted && quiet >= enough {
			return r
		}
		before, quiet = r, enough
	}
}

// compare follows the files before it reads them, so that no change falls between the two.
func (w *Watcher) compare() *chicle.Revision {
	w.options.Source.Follow(w.latest.Needs())
	w.latest = w.ui.Prepare(w.fsys, w.path)
	return w.latest
}

// sleep waits for a time, unless a hint comes first or the watcher stops.
func (w *Watcher) sleep(d time.Duration) (hinted bool) {
	if w.isStopping() {
		return false
	}
	select {
	case <-w.options.Source.Changes():
		return true
	default:
	}
	select {
	case <-w.options.Source.Changes():
		return true
	case <-time.After(d):
	case <-w.stopping:
	}
	return false
}
