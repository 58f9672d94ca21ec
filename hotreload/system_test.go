package hotreload

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// inotify's queue holds 16,384 events unless it was set otherwise.
func TestAnOverflowIsAHint(t *testing.T) {
	home := t.TempDir()
	events, err := fsnotify.NewWatcher()
	if err != nil {
		t.Skip(err)
	}
	s := &systemSource{home: home, events: events, hints: make(chan struct{}, 1), drained: make(chan struct{})}
	s.Follow([]string{"Game.gumx"})
	var noise [2]*os.File // in turn, since the system merges an event with its like
	for i, name := range []string{"a.log", "b.log"} {
		if noise[i], err = os.Create(filepath.Join(home, name)); err != nil {
			t.Fatal(err)
		}
		defer noise[i].Close()
	}
	for i := range 30000 {
		if _, err := noise[i%2].WriteString("."); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(home, "Game.gumx"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	go s.drain()
	defer s.Close()
	select {
	case <-s.Changes():
	case <-time.After(20 * time.Second):
		t.Error("the save was lost")
	}
}

func TestTheEventsOfOtherSystems(t *testing.T) {
	home := t.TempDir()
	empty, full := filepath.Join(home, "Empty.gucx"), filepath.Join(home, "Full.gucx")
	if err := errors.Join(os.WriteFile(empty, nil, 0o666), os.WriteFile(full, []byte("."), 0o666)); err != nil {
		t.Fatal(err)
	}
	for event, want := range map[fsnotify.Event]bool{
		{Name: empty, Op: fsnotify.Chmod}: false,
		{Name: full, Op: fsnotify.Chmod}:  true,
		{Name: full, Op: fsnotify.Write}:  false,
		{Name: home, Op: fsnotify.Write}:  true,
		{Name: home, Op: fsnotify.Create}: false,
	} {
		if isNoise(event) != want {
			t.Errorf("%v is noise: want %v", event, want)
		}
	}
}
