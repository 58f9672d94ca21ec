package hotreload_test

import (
	"image/color"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/chicle-ui/chicle/hotreload"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

const (
	ms         = time.Millisecond
	minorQuiet = 25 * ms
	quiet      = 200 * ms
	poll       = 500 * ms
)

// A timedGame has real files, a fake clock, and hints when the test says.
type timedGame struct {
	*game
	hints       chan struct{}
	comparisons int
	closed      int
}

func (g *timedGame) Follow([]string)          { g.comparisons++ }
func (g *timedGame) Changes() <-chan struct{} { return g.hints }
func (g *timedGame) Close() error             { g.closed++; return nil }

// timed also fails a test that leaves a goroutine behind.
func timed(t *testing.T, test func(t *testing.T, g *timedGame)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		g := &timedGame{game: newGame(t), hints: make(chan struct{}, 1)}
		g.main().Instance("Art", "Sprite").Set("Art.SourceFile", "a.png")
		g.write("a.png", assettest.PNG(4, 4, color.White))
		g.open()
		g.watch(&hotreload.Options{Source: g})
		synctest.Wait()
		test(t, g)
	})
}

func (g *timedGame) hint() {
	g.hints <- struct{}{}
	synctest.Wait()
}

// pass runs a frame each millisecond.
func (g *timedGame) pass(d time.Duration) {
	for range d / ms {
		time.Sleep(ms)
		synctest.Wait()
		g.frame()
		synctest.Wait()
	}
}

func (g *timedGame) wantReloads(count int) {
	g.t.Helper()
	if len(g.reloads) != count {
		g.t.Fatalf("got %d reloads, want %d: %+v", len(g.reloads), count, g.reloads)
	}
}

func TestHowLongAChangeWaits(t *testing.T) {
	for name, c := range map[string]struct {
		wait time.Duration
		edit func(g *game)
	}{
		"a value":          {minorQuiet, func(g *game) { g.main().Set("Box.X", 2.0) }},
		"a new value":      {minorQuiet, func(g *game) { g.main().Set("Box.Y", 2.0) }},
		"a text":           {minorQuiet, func(g *game) { g.Component("Card").Set("Label.Text", "Hi") }},
		"a texture":        {minorQuiet, func(g *game) { g.write("a.png", assettest.PNG(8, 8, color.Black)) }},
		"half a texture":   {quiet, func(g *game) { g.write("a.png", assettest.PNG(8, 8, color.Black)[:50]) }},
		"a missing one":    {quiet, func(g *game) { g.must(os.Remove(g.path("a.png"))) }},
		"another texture":  {quiet, func(g *game) { g.main().Set("Art.SourceFile", "b.png") }},
		"a parent":         {quiet, func(g *game) { g.main().Set("Art.Parent", "Box") }},
		"a row":            {quiet, func(g *game) { g.main().Row("Box", "Y = Card.Width") }},
		"a new variable":   {quiet, func(g *game) { g.main().Var("Score", "int", 1) }},
		"a state":          {quiet, func(g *game) { g.main().State("Look/Hot") }},
		"a removal":        {quiet, func(g *game) { g.main().DropInstance("Box") }},
		"a retype":         {quiet, func(g *game) { g.main().Instance("Box", "Card") }},
		"the project file": {quiet, func(g *game) { g.Screen("Other") }},
	} {
		t.Run(name, func(t *testing.T) {
			timed(t, func(_ *testing.T, g *timedGame) {
				c.edit(g.game)
				g.save()
				g.hint()
				g.pass(c.wait - ms)
				g.wantReloads(0)
				g.pass(ms)
				g.wantReloads(1)
				g.pass(2 * poll)
				g.wantReloads(1)
			})
		})
	}
}

func TestABurstWithPausesIsOneReload(t *testing.T) {
	timed(t, func(t *testing.T, g *timedGame) {
		files := append([]string{mainFile}, addComponents(g.game, 200)...)
		saved := g.Save()
		for i, name := range files {
			g.write(name, saved[name].Data)
			if g.hint(); i%40 == 0 {
				g.pass(quiet - ms)
			}
		}
		g.wantReloads(0)
		g.pass(quiet)
		g.wantReloads(1)
		if r := g.reloads[0]; !r.Applied || len(r.Files) != len(files) || len(g.problems) > 0 || !g.has("Part199") {
			t.Errorf("got %+v, and the problems %v", r, g.problems)
		}
	})
}

func TestASlowSaveShowsNoError(t *testing.T) {
	timed(t, func(t *testing.T, g *timedGame) {
		g.main().Set("Box.X", 2.0)
		whole := g.contents(mainFile)
		g.must(os.Remove(g.path(mainFile)))
		for _, part := range [][]byte{nil, whole[:len(whole)/2], whole} {
			g.hint()
			g.pass(quiet - ms)
			g.write(mainFile, part)
		}
		g.hint()
		g.pass(minorQuiet)
		g.wantReloads(1)
		if len(g.problems) > 0 || g.screen.Find("Box").X() != 2 {
			t.Errorf("got %+v, and the problems %v", g.reloads, g.problems)
		}
	})
}

func TestLostEvents(t *testing.T) {
	timed(t, func(_ *testing.T, g *timedGame) {
		g.main().Set("Box.X", 2.0)
		g.save()
		g.pass(poll + minorQuiet)
		g.wantReloads(1)

		for i := range 10 { // a burst that only the comparisons see
			addComponents(g.game, i+1)
			g.save()
			g.pass(quiet - ms)
		}
		g.wantReloads(1)
		g.pass(2 * quiet)
		g.wantReloads(2)
	})
}

func TestWhatIsNoChange(t *testing.T) {
	timed(t, func(_ *testing.T, g *timedGame) {
		g.write(mainFile, g.contents(mainFile))
		for _, name := range []string{mainFile + ".bak", ".git/index", "Components/Unlisted.gucx", "unused.png"} {
			g.write(name, []byte("?"))
		}
		g.hint()
		g.pass(3 * poll)
		g.wantReloads(0)
	})
}

func TestABrokenFileIsToldOnceAndHoldsAllBack(t *testing.T) {
	timed(t, func(t *testing.T, g *timedGame) {
		g.main().Set("Box.X", 2.0)
		g.save()
		g.write(cardFile, []byte("<ComponentSave>\n<Oops</ComponentSave>"))
		g.hint()
		g.pass(4 * poll)
		g.wantReloads(1)
		if r := g.reloads[0]; r.Applied || r.Problems[0].File != cardFile || r.Problems[0].Line != 2 || len(g.problems) != 1 || g.screen.Find("Box").X() != 1 {
			t.Fatalf("got %+v, and the problems %v", r, g.problems)
		}
		g.save()
		g.hint()
		g.pass(minorQuiet)
		g.wantReloads(2)
		if r := g.reloads[1]; !r.Applied || !slices.Equal(r.Files, []string{mainFile}) || g.screen.Find("Box").X() != 2 {
			t.Errorf("got %+v", r)
		}
	})
}

func TestOtherFaultsAreToldOnce(t *testing.T) {
	for name, spoil := range map[string]func(g *game){
		"a loop":           func(g *game) { g.Component("Card").Instance("Again", "Card"); g.save() },
		"the project file": func(g *game) { g.write(projecttest.File, nil) },
	} {
		t.Run(name, func(t *testing.T) {
			timed(t, func(t *testing.T, g *timedGame) {
				spoil(g.game)
				g.pass(4 * poll)
				if g.wantReloads(1); !g.isHeldBack() {
					t.Error("it was applied")
				}
				g.Component("Card").DropInstance("Again")
				g.save()
				g.pass(4 * poll)
				if g.wantReloads(2); g.isHeldBack() {
					t.Error("it is still held back")
				}
			})
		})
	}
}

func TestOnlyUpdateChangesTheTree(t *testing.T) {
	timed(t, func(t *testing.T, g *timedGame) {
		for x := range 5 {
			g.main().Set("Box.X", float32(10+x))
			g.save()
			time.Sleep(2 * poll)
		}
		synctest.Wait()
		if g.ui.Frame(); g.screen.Find("Box").X() != 1 {
			t.Error("the box moved outside Update")
		}
		g.pass(quiet)
		if g.wantReloads(2); g.screen.Find("Box").X() != 14 {
			t.Error("the last save did not arrive")
		}
	})
}

func TestStopping(t *testing.T) {
	for name, stop := range map[string]func(g *game){
		"twice":             func(g *game) { g.watcher.Stop(); g.watcher.Stop() },
		"by closing the UI": func(g *game) { g.ui.Close() },
	} {
		for _, moment := range []time.Duration{0, minorQuiet + ms, quiet + ms} { // the last has a revision waiting
			t.Run(name+" after "+moment.String(), func(t *testing.T) {
				timed(t, func(t *testing.T, g *timedGame) {
					g.main().DropInstance("Box")
					g.save()
					g.hint()
					time.Sleep(moment)
					stop(g.game)
					comparisons := g.comparisons
					g.pass(2 * poll)
					if g.wantReloads(0); g.closed != 1 || g.comparisons != comparisons {
						t.Errorf("the source was closed %d times, and asked %d more", g.closed, g.comparisons-comparisons)
					}
				})
			})
		}
	}
}
