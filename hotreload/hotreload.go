// Package hotreload keeps a running game's UI in step with what the designer saves.
//
//	watcher, err := hotreload.Watch(ui, ".", nil) // the folder that the project was embedded from
//	defer watcher.Stop()
//
// Files are read and parsed on a goroutine of the watcher's, and the UI changes only inside its own Update.
// [chicle.UI.OnReload] tells the outcome of each attempt. docs/hot-reload.md says what survives.
package hotreload

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/disk"
)

// Options configure a watcher. A time that is not positive means its default.
type Options struct {
	// Quiet is how long the files must be still before a change of structure, or one that does not load cleanly,
	// is taken as finished. The default is 200 ms.
	Quiet time.Duration
	// MinorQuiet is the same for a clean change of values or assets alone. The default is 25 ms.
	MinorQuiet time.Duration
	// Poll is how often the files are compared when nothing hints at a change. The default is 500 ms.
	Poll time.Duration
	// NoOverlay keeps the problems that hold a reload back from being shown over the game.
	NoOverlay bool
	// Source takes the place of the system's file events. The watcher closes it when it stops.
	Source Source
}

// A Source hints that a project's files may have changed. The watcher finds out by comparing them, so a hint may
// be wrong, and a change without one is only late. Each hint restarts the wait for quiet.
type Source interface {
	// Follow is called before each comparison with the files that matter, relative to the project's folder.
	// They need not exist.
	Follow(files []string)
	// Changes returns the channel of hints, which is never closed.
	Changes() <-chan struct{}
	Close() error
}

// Watch has a UI follow its project's files on disk, wherever it was loaded from. From now on every file is read
// from there, also above dir, and the next Update applies the differences that exist already.
//
// dir is the folder that the project was embedded from, or one between that and the project's file, or the file
// itself. Call Watch on the UI's goroutine. options may be nil.
func Watch(ui *chicle.UI, dir string, options *Options) (*Watcher, error) {
	file, err := findProject(dir, ui.Project().Path())
	if err != nil {
		return nil, fmt.Errorf("hotreload: %w", err)
	}
	fsys, path, err := disk.Locate(file)
	if err != nil {
		return nil, fmt.Errorf("hotreload: %w", err)
	}
	settings := options.withDefaults()
	if settings.Source == nil {
		settings.Source = newSystemSource(filepath.Dir(file))
	}
	return WatchFS(ui, fsys, path, &settings), nil
}

// findProject returns the file under dir that has the longest tail of the path that a project was loaded by.
func findProject(dir, loadedBy string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return dir, err
	}
	for tail, more := loadedBy, true; more; _, tail, more = strings.Cut(tail, "/") {
		file := filepath.Join(dir, filepath.FromSlash(tail))
		if _, err := os.Stat(file); err == nil {
			return file, nil
		}
	}
	return "", fmt.Errorf("%s does not hold the project %s: %w", dir, loadedBy, fs.ErrNotExist)
}

func (o *Options) withDefaults() (filled Options) {
	if o != nil {
		filled = *o
	}
	filled.Quiet = cmp.Or(max(filled.Quiet, 0), 200*time.Millisecond)
	filled.MinorQuiet = min(cmp.Or(max(filled.MinorQuiet, 0), 25*time.Millisecond), filled.Quiet)
	filled.Poll = cmp.Or(max(filled.Poll, 0), 500*time.Millisecond)
	return filled
}

// silence is the source of a watcher that can only poll.
type silence struct{}

func (silence) Follow([]string)          {}
func (silence) Changes() <-chan struct{} { return nil }
func (silence) Close() error             { return nil }
