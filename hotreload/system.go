package hotreload

import (
	"os"
	"sync/atomic"

	"github.com/fsnotify/fsnotify"
)

// A systemSource turns the system's file events into hints. It watches folders, because editors replace files.
type systemSource struct {
	home    string // the project's folder
	events  *fsnotify.Watcher
	hints   chan struct{}
	watched map[string]*folder
	survey  atomic.Pointer[survey] // no lock: on Windows, adding a watch waits until events are taken
	drained chan struct{}
}

// newSystemSource falls back on polling where there are no events, as in a browser or past the limit on watchers.
func newSystemSource(home string) Source {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return silence{}
	}
	s := &systemSource{home: home, events: events, hints: make(chan struct{}, 1), drained: make(chan struct{})}
	s.survey.Store(&survey{})
	go s.drain()
	return s
}

func (s *systemSource) Changes() <-chan struct{} { return s.hints }

// Follow renews every watch, since a folder may have been replaced by another of its name. Polling covers one
// that cannot be watched.
func (s *systemSource) Follow(files []string) {
	next := newSurvey(s.home, files)
	s.survey.Store(next)
	for path, before := range s.watched {
		if now := next.watched[path]; now == nil || !os.SameFile(before.info, now.info) {
			_ = s.events.Remove(path)
		}
	}
	for path := range next.watched {
		_ = s.events.Add(path)
	}
	s.watched = next.watched
}

func (s *systemSource) drain() {
	defer close(s.drained)
	for {
		select {
		case event, open := <-s.events.Events:
			if !open {
				return
			}
			if !s.survey.Load().matters(event.Name) || isNoise(event) {
				continue
			}
		case _, open := <-s.events.Errors: // as after an overflow, anything may have changed
			if !open {
				return
			}
		}
		select {
		case s.hints <- struct{}{}:
		default:
		}
	}
}

// isNoise is true of a change of attributes, which indexers and backups make all the time, unless it is how macOS and
// BSD tell of a file being emptied. It is also true of the write that Windows sends for a folder whose entries changed.
func isNoise(event fsnotify.Event) bool {
	if event.Op != fsnotify.Chmod && event.Op != fsnotify.Write {
		return false
	}
	info, err := os.Stat(event.Name)
	return err == nil && (info.IsDir() || event.Op == fsnotify.Chmod && info.Size() > 0)
}

func (s *systemSource) Close() error {
	err := s.events.Close()
	if err == nil {
		<-s.drained
	}
	return err
}
