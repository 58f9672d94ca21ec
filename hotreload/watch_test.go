package hotreload_test

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/hotreload"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

//go:embed testdata
var embedded embed.FS

func TestAnEmbeddedProjectFollowsItsSource(t *testing.T) {
	for _, dir := range []string{"../..", "..", "", projecttest.File} {
		t.Run("from ui/"+dir, func(t *testing.T) {
			t.Parallel()
			g := newGame(t)
			g.root = filepath.Join(g.root, "testdata")
			project, err := chicle.Load(embedded, "testdata/ui/Game.gumx")
			g.must(err)
			g.show(project)
			g.save()
			_, err = hotreload.Watch(g.ui, g.path(dir), eventsOnly())
			g.must(err)
			if g.frame(); !g.has("Card.Label") {
				t.Error("the first frame lacks what was on disk already")
			}
			g.moveTwice(5)
		})
	}
}

func TestAnEmbeddedProjectThatIsUpToDateDoesNotReload(t *testing.T) {
	g := newGame(t)
	project, err := chicle.Load(embedded, "testdata/ui/Game.gumx")
	g.must(err)
	g.show(project)
	g.root = "."
	g.watch(nil)
	onDisk, err := filepath.Abs("testdata/ui/Game.gumx")
	g.must(err)
	if path := g.ui.Project().Path(); len(g.reloads) > 0 || path == project.Path() || !strings.HasSuffix(filepath.ToSlash(onDisk), path) {
		t.Errorf("reading %s, after %+v", path, g.reloads)
	}
}

func TestAFolderWithoutTheProject(t *testing.T) {
	g := newGame(t)
	g.open()
	for _, dir := range []string{t.TempDir(), g.path("nowhere")} {
		if _, err := hotreload.Watch(g.ui, dir, nil); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), dir) {
			t.Errorf("got %v for %s", err, dir)
		}
	}
}

func TestAnyFileSystemCanBePolled(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.open()
	hotreload.WatchFS(g.ui, os.DirFS(g.root), "ui/Game.gumx", &hotreload.Options{Poll: time.Millisecond})
	g.moveTwice(5)
}

func TestABusyNeighbourDelaysNothing(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.open()
	g.watch(&hotreload.Options{Poll: time.Hour})
	g.main().DropInstance("Box")
	g.save()
	g.until("the box to go", func() bool {
		for _, name := range []string{"game.log", "Screens/.Main.gusx.swp", "Screens/notes"} {
			g.write(name, []byte("?"))
		}
		return !g.has("Box")
	})
}

func TestStopLeavesNoGoroutine(t *testing.T) {
	g := newGame(t)
	g.open()
	g.watch(eventsOnly())
	g.ui.OnReload(func(chicle.Reload) { g.watcher.Stop() })
	g.move(2)
	g.until("the goroutines to end", func() bool {
		stacks := make([]byte, 1<<20)
		text := string(stacks[:runtime.Stack(stacks, true)])
		return !strings.Contains(text, "/fsnotify.") && !strings.Contains(text, "/hotreload.")
	})
}

func TestAnIdleWatcherCostsAFrameNoAllocation(t *testing.T) {
	g := newGame(t)
	g.open()
	g.watch(eventsOnly())
	g.idle()
	if n := testing.AllocsPerRun(10000, g.frame); n != 0 {
		t.Errorf("a frame allocated %v times", n)
	}
}

func TestSettingsFollowUnlessTheGameChose(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.open()
	g.watch(eventsOnly())
	saveSettings := func(width, language string) []float32 {
		g.Settings = "<CurrentLanguageIndex>" + language + "</CurrentLanguageIndex>"
		g.write(projecttest.File, []byte(strings.Replace(string(g.contents(projecttest.File)), "800", width, 1)))
		g.reloads = nil
		g.until("the reload", func() bool { return len(g.reloads) > 0 && !g.isHeldBack() })
		return []float32{g.screen.Box().Width, float32(g.ui.Language())}
	}
	if got := saveSettings("640", "1"); !slices.Equal(got, []float32{640, 1}) {
		t.Errorf("the project's width and language are %v", got)
	}
	g.ui.SetSize(640, 600)
	g.must(g.ui.SetLanguage(1))
	if got := saveSettings("320", "2"); !slices.Equal(got, []float32{640, 1}) {
		t.Errorf("the game's width and language became %v", got)
	}
}
