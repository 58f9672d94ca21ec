package assets

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/files"
)

// A source is a file or a folder that the store has read or looked for.
type source struct {
	name string
	// reread runs on any goroutine. Its commit runs on the UI's, and is nil if the change makes no difference.
	reread func(*files.Dir) (now files.Stamp, commit func())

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
		now, changed := dir.Recheck(source.name, old)
		if changed {
			now, commit = source.reread(dir)
		}
		if commit != nil {
			update.changes = append(update.changes, change{source, now, commit})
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
