package hotreload_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/hotreload"
	"github.com/chicle-ui/chicle/internal/projecttest"
	"github.com/chicle-ui/chicle/raster"
)

const (
	mainFile = "Screens/Main.gusx"
	cardFile = "Components/Card.gucx"
)

// A game shows a project that lies on disk, in root/ui.
type game struct {
	*projecttest.Project
	t        testing.TB
	root     string
	ui       *chicle.UI
	screen   *chicle.Node
	watcher  *hotreload.Watcher
	reloads  []chicle.Reload
	problems []*chicle.Problem
}

func newGame(t testing.TB) *game {
	g := &game{Project: projecttest.New(), t: t, root: t.TempDir()}
	g.Component("Card").Instance("Label", "Text").Set("Width", 10.0)
	g.main().Instance("Card", "Card").Instance("Box", "Container").Set("Box.X", 1.0)
	return g
}

func (g *game) main() *projecttest.Element { return g.Screen("Main") }

func (g *game) path(name string) string { return filepath.Join(g.root, "ui", filepath.FromSlash(name)) }

func (g *game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// write saves a file in place.
func (g *game) write(name string, data []byte) {
	g.t.Helper()
	g.must(os.MkdirAll(filepath.Dir(g.path(name)), 0o777))
	g.must(os.WriteFile(g.path(name), data, 0o666))
}

func (g *game) contents(name string) []byte { return g.Save()[name].Data }

// saveWith saves the files that differ from those on disk.
func (g *game) saveWith(write func(name string, data []byte)) {
	for name, file := range g.Save() {
		if onDisk, err := os.ReadFile(g.path(name)); err != nil || !bytes.Equal(onDisk, file.Data) {
			write(name, file.Data)
		}
	}
}

func (g *game) save() { g.saveWith(g.write) }

// open saves the project, and shows it.
func (g *game) open() {
	g.t.Helper()
	g.save()
	project, err := chicle.Open(g.path(projecttest.File))
	g.must(err)
	g.show(project)
}

func (g *game) show(project *chicle.Project) {
	g.t.Helper()
	g.ui = chicle.New(project, &chicle.Options{OnProblem: func(p *chicle.Problem) { g.problems = append(g.problems, p) }})
	g.t.Cleanup(g.ui.Close)
	g.ui.OnReload(func(r chicle.Reload) { g.reloads = append(g.reloads, r) })
	var err error
	g.screen, err = g.ui.Show("Screens/Main")
	g.must(err)
	g.frame()
}

func (g *game) watch(options *hotreload.Options) {
	g.t.Helper()
	var err error
	g.watcher, err = hotreload.Watch(g.ui, g.root, options)
	g.must(err)
	g.frame()
}

// eventsOnly never polls, so a change that arrives was brought by the system's events.
func eventsOnly() *hotreload.Options {
	return &hotreload.Options{Poll: time.Hour, Quiet: 20 * time.Millisecond, MinorQuiet: 2 * time.Millisecond}
}

func (g *game) frame() {
	g.ui.Update(0)
	g.ui.Frame()
}

// until runs frames until something has happened.
func (g *game) until(what string, happened func() bool) {
	g.t.Helper()
	frames := time.NewTicker(time.Millisecond)
	defer frames.Stop()
	deadline := time.Now().Add(20 * time.Second)
	for g.frame(); !happened(); g.frame() {
		if (<-frames.C).After(deadline) {
			g.t.Fatalf("waited in vain for %s; reloads: %+v; problems: %v", what, g.reloads, g.problems)
		}
	}
}

func (g *game) untilX(x float32) {
	g.t.Helper()
	g.until("the box to move", func() bool { return g.screen.Find("Box").X() == x })
}

// move saves a new value, and waits for it.
func (g *game) move(x float32) {
	g.t.Helper()
	g.main().Set("Box.X", x)
	g.save()
	g.untilX(x)
}

// moveTwice shows that a watch is in place: the first save may be found by a comparison that was due anyway.
func (g *game) moveTwice(x float32) {
	g.t.Helper()
	g.move(x)
	g.idle()
	g.move(x + 1)
}

// idle gives the watcher time to finish comparing. A test that did without would pass more easily, never fail.
func (g *game) idle() {
	end := time.Now().Add(30 * time.Millisecond)
	g.until("a pause", func() bool { return time.Now().After(end) })
}

func (g *game) isHeldBack() bool { return len(g.reloads) > 0 && !g.reloads[len(g.reloads)-1].Applied }

func (g *game) has(path string) bool {
	_, ok := g.screen.Lookup(path)
	return ok
}

// picture returns the pixels of the UI.
func (g *game) picture() string {
	list := g.ui.Frame()
	picture := image.NewRGBA(image.Rect(0, 0, list.Width, list.Height))
	raster.Draw(picture, list)
	return string(picture.Pix)
}

func (g *game) rename(from, to string) {
	g.t.Helper()
	g.must(os.Rename(g.path(from), g.path(to)))
}
