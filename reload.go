package chicle

import (
	"hash/maphash"
	"io/fs"
	"slices"
	"time"

	"github.com/chicle-ui/chicle/internal/event"
	"github.com/chicle-ui/chicle/internal/scene"
)

// A Revision is the project's files as they were at one moment, read and parsed, and ready for [UI.Apply].
type Revision struct {
	scene    *scene.Scene
	inner    *scene.Revision
	prepared time.Duration
}

// A Reload is the outcome of applying a [Revision].
type Reload struct {
	// Applied is false if the revision was held back, and the UI is as it was.
	Applied bool
	// Files are those that changed, relative to the project's folder.
	Files []string
	// Problems are those that held the revision back, or else those that it brought.
	Problems []*Problem
	// Hidden lists the edits that do not show, because the game has set a value of its own. Passwords are left out.
	Hidden []HiddenEdit
	// Preparing is the time spent reading and parsing, and Applying that spent on the UI's goroutine.
	Preparing, Applying time.Duration
}

// A HiddenEdit is an authored value that changed under one that the game set.
type HiddenEdit struct {
	Node           *Node
	Variable       string
	Authored, Kept Value
}

type reloads struct {
	listeners event.List[Reload]
	found     *[]*Problem // while a revision is applied
}

// Reload applies what has changed in the project's files, now. The UI is then what a restart would show once the
// game's calls were repeated, and its nodes stay valid. A file that cannot be read holds back all changes.
//
// Package hotreload does this on each save, and reads off the game's goroutine.
func (ui *UI) Reload() Reload { return ui.Apply(ui.Prepare(nil, "")) }

// Prepare reads and parses the files that differ from the UI's, in the project at path in fsys. With a nil fsys it
// looks where the UI's files came from. Unlike other methods, any goroutine may call it.
func (ui *UI) Prepare(fsys fs.FS, path string) *Revision {
	start := time.Now()
	return &Revision{ui.scene, ui.scene.Prepare(fsys, path), time.Since(start)}
}

// Files returns the files that changed, relative to the project's folder.
func (r *Revision) Files() []string {
	files := append([]string(nil), r.inner.Changed...)
	if r.inner.Assets != nil {
		files = append(files, r.inner.Assets.Files()...)
	}
	return files
}

// Needs returns every file that the revision and its UI read or look for, relative to the project's folder.
// It grows as the UI shows more assets.
func (r *Revision) Needs() []string {
	return append(r.inner.Project.Files(), r.scene.Assets.Files()...)
}

// Minor reports whether the revision changes only plain values and assets, and all of them can be read. It can
// then lose nothing, even if it is the first half of a save.
func (r *Revision) Minor() bool { return r.inner.Minor() }

// Equal reports whether two revisions found the same bytes. other may be nil.
func (r *Revision) Equal(other *Revision) bool {
	seed := maphash.MakeSeed()
	return other != nil && r.inner.Digest(seed) == other.inner.Digest(seed)
}

// Apply moves the UI to a revision that its Prepare returned, as [UI.Reload] does. A revision of another UI is
// held back.
func (ui *UI) Apply(r *Revision) Reload {
	if r.scene != ui.scene { // it lists only the assets that the other has in use
		return Reload{Problems: []*Problem{badCall("a revision can be applied only to the UI that prepared it")}}
	}
	start := time.Now()
	result := Reload{Files: r.Files(), Preparing: r.prepared}
	wasHolding := ui.scene.Holding()
	ui.reloads.found = &result.Problems
	hidden, held := ui.scene.Apply(r.inner)
	ui.Layout()
	ui.reloads.found = nil
	if result.Applied = len(held) == 0; !result.Applied {
		result.Problems = held
	}
	for _, h := range hidden {
		if slices.Contains(h.Target.Named(secretVariable), h.Slot) {
			continue
		}
		result.Hidden = append(result.Hidden, HiddenEdit{(*Node)(scene.Of(h.Part)), h.Name, Value{h.Authored}, Value{h.Kept}})
	}
	result.Applying = time.Since(start)
	if len(result.Files) > 0 || wasHolding {
		ui.reloads.listeners.Call(result)
	}
	return result
}

// OnReload calls f with the outcome of each attempt to reload, until stop is called. Finding that nothing has
// changed is no attempt, unless the one before was held back.
func (ui *UI) OnReload(f func(Reload)) (stop func()) { return ui.reloads.listeners.Add(f) }
