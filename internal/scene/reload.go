package scene

import (
	"hash/maphash"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// A Revision is the project's files as they are now, read and parsed but not applied.
type Revision struct {
	Base, Project *gumfile.Project
	Changed       []string // project files
	Broken        []*problem.Problem
	Assets        *assets.Update // nil if none changed

	compiled *blueprint.Library // ahead of time, or nil
}

// Prepare reads what has changed, from fsys or, if that is nil, from where the project came.
// Any goroutine may call it.
func (s *Scene) Prepare(fsys fs.FS, file string) *Revision {
	r := &Revision{Base: s.Project()}
	r.Project, r.Changed, r.Broken = r.Base.Reload(fsys, file)
	if len(r.Broken) == 0 {
		r.Assets = s.Assets.Prepare(r.Project.Dir)
		// Nearly everything is made of standard elements, so a change to one leaves little that can be kept.
		if slices.ContainsFunc(r.Changed, func(file string) bool { return strings.HasPrefix(file, "Standards/") }) {
			r.compiled = s.workshop.Compile(r.Project)
		}
	}
	// The same bytes, in another place or beside other files, leave nothing to apply.
	if len(r.Changed) == 0 && s.project.CompareAndSwap(r.Base, r.Project) {
		r.Base = r.Project
	}
	return r
}

// Minor reports whether the revision changes only plain values and assets, and all of them can be read.
func (r *Revision) Minor() bool {
	return len(r.Broken) == 0 && r.Assets.Clean() && r.Project.DiffersOnlyInValues(r.Base)
}

// Digest returns a hash of what the revision found.
func (r *Revision) Digest(seed maphash.Seed) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	r.Project.Digest(&h)
	r.Assets.Digest(&h)
	for _, p := range r.Broken {
		maphash.WriteComparable(&h, *p)
	}
	return h.Sum64()
}

// Holding reports whether the last revision was held back.
func (s *Scene) Holding() bool { return len(s.heldBack) > 0 }

// Apply moves the scene to a revision, or returns the problems that hold it back.
func (s *Scene) Apply(r *Revision) (hidden []sheet.HiddenEdit, held []*problem.Problem) {
	held = r.Broken
	var library *blueprint.Library
	if len(held) == 0 && (len(r.Changed) > 0 || r.Base != s.Project()) {
		library = s.nextLibrary(r)
		held = s.newLoops(library, r.Changed)
	}
	s.holdBack(held)
	if len(held) > 0 {
		return nil, held
	}
	old := s.project.Swap(r.Project).Settings
	settings := r.Project.Settings
	if r.Assets != nil {
		s.Assets.Apply(r.Assets)
	}
	relocalized := !slices.Equal(old.LocalizationFiles, settings.LocalizationFiles)
	if relocalized {
		s.Env.SetLocalization(settings.LocalizationFiles)
	}
	s.followSettings(settings)
	if r.Assets != nil || relocalized {
		s.RefreshContent()
	}
	if library != nil {
		for _, file := range r.Changed {
			s.Log.Forget(file)
		}
		hidden = s.World.Reload(library)
	}
	s.commit()
	return hidden, nil
}

// nextLibrary prefers to keep elements, whose nodes then need no work, unless most would have to be compiled here.
func (s *Scene) nextLibrary(r *Revision) *blueprint.Library {
	next := s.World.Library().Next(r.Project)
	if r.compiled != nil && next.Len() < s.World.Library().Len()/2 {
		next, r.compiled = r.compiled, nil
	}
	return next
}

// holdBack reports the problems that did not hold back the attempt before.
func (s *Scene) holdBack(held []*problem.Problem) {
	for _, p := range held {
		if !slices.ContainsFunc(s.heldBack, func(before *problem.Problem) bool { return *before == *p }) {
			s.report(p)
		}
	}
	s.heldBack = held
}

// newLoops returns a problem for each changed element that now contains or inherits from itself.
func (s *Scene) newLoops(next *blueprint.Library, changed []string) (loops []*problem.Problem) {
	for _, file := range changed {
		name := strings.TrimSuffix(file, path.Ext(file))
		if saved, _ := next.Project.Element(name); saved == nil {
			continue
		}
		loop := next.Loop(name)
		if loop != nil && s.World.Library().Loop(name) == nil && len(loops) == 0 {
			loops = append(loops, loop)
		}
	}
	return loops
}
