package assets

import (
	"hash/maphash"
	"slices"

	"github.com/chicle-ui/chicle/internal/files"
)

// A source is a file or a folder that the store has read or looked for.
type source struct {
	name string
	// reread runs on any goroutine. Its commit runs on the UI's, and is nil if the change makes no difference.
	reread func(*files.Dir) (now files.Stamp, commit func(), broken bool)

	stamp    files.Stamp
	revision int // the Prepare that the contents come from
}

// An Update holds the assets that have changed, decoded and ready to be applied.
type Update struct {
	revision int
	changes  []change
}

type change struct {
	source *source
	stamp  files.Stamp
	commit func()
	broken bool
}

// Files returns the sorted names of the files that changed.
func (u *Update) Files() []string {
	if u == nil {
		return nil
	}
	names := make([]string, len(u.changes))
	for i, c := range u.changes {
		names[i] = c.source.name
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Clean reports whether every file that changed could be read and decoded.
func (u *Update) Clean() bool {
	return u == nil || !slices.ContainsFunc(u.changes, func(c change) bool { return c.broken })
}

// Digest adds the names and the bytes of the files that changed to a hash.
func (u *Update) Digest(h *maphash.Hash) {
	if u == nil {
		return
	}
	for _, c := range u.changes {
		c.stamp.Digest(h, c.source.name)
	}
}

// Prepare compares every file that the store has read or looked for with the one in dir, and decodes those that
// changed. It returns nil if none did. From now on, new assets are read from dir. Any goroutine may call it.
func (s *Store) Prepare(dir *files.Dir) *Update {
	s.mutex.Lock()
	s.dir = dir
	s.prepared++
	update, sources := &Update{revision: s.prepared}, s.sources
	s.mutex.Unlock()

	for _, source := range sources {
		s.mutex.Lock()
		old, revision := source.stamp, source.revision
		s.mutex.Unlock()

		var commit func()
		var broken bool
		now, changed := dir.Recheck(source.name, old)
		if changed {
			now, commit, broken = source.reread(dir)
		}
		if commit != nil {
			update.changes = append(update.changes, change{source, now, commit, broken})
			continue
		}
		s.mutex.Lock()
		if source.revision == revision {
			source.stamp = now
		}
		s.mutex.Unlock()
	}
	if len(update.changes) == 0 {
		return nil
	}
	return update
}

// Apply swaps in what has changed. A broken asset keeps its last good contents, and is reported. Every node needs
// a Refresh afterwards.
func (s *Store) Apply(update *Update) {
	if update == nil {
		return
	}
	for _, c := range update.changes {
		s.mutex.Lock()
		isNewer := update.revision > c.source.revision
		if isNewer {
			c.source.stamp, c.source.revision = c.stamp, update.revision
		}
		s.mutex.Unlock()
		if isNewer {
			c.commit()
		}
	}
	s.fonts.forget()
	s.mergeTranslations()
}
