package hotreload_test

import (
	"testing"

	"github.com/chicle-ui/chicle"
)

const brokenCard = "<ComponentSave>\n  <Name>[b]Card</Nam>\n</ComponentSave>"

// heldBack returns a game with nothing to see, but for what a broken file brings.
func heldBack(t *testing.T, file, text string, design func(*game)) (g *game, before string) {
	g = newGame(t)
	g.main().Set("Card.Visible", false)
	design(g)
	g.open()
	g.watch(eventsOnly())
	before = g.picture()
	g.write(file+".tmp", []byte(text))
	g.rename(file+".tmp", file)
	g.until("the reload to be held back", g.isHeldBack)
	return g, before
}

func plain(*game) {}

func TestTheOverlayComesAndGoes(t *testing.T) {
	for name, end := range map[string]func(g *game){
		"mended":  (*game).save,
		"stopped": func(g *game) { g.watcher.Stop() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, before := heldBack(t, cardFile, brokenCard, plain)
			if g.picture() == before || len(g.problems) != 1 {
				t.Fatalf("no overlay, or not one problem: %v", g.problems)
			}
			g.ui.Input().MoveMouse(20, 20)
			if g.frame(); g.ui.Input().TookPointer() {
				t.Error("the overlay takes the pointer")
			}
			end(g)
			g.until("the overlay to go", func() bool { return g.ui.OverlayRoot().ChildCount() == 0 })
			if g.picture() != before {
				t.Error("the picture is not as before")
			}
		})
	}
}

func TestTheOverlayShowsTheProblemAndNothingOfTheProject(t *testing.T) {
	t.Parallel()
	picture := func(file, text string, design func(*game)) string {
		g, _ := heldBack(t, file, text, design)
		return g.picture()
	}
	usual := picture(cardFile, brokenCard, plain)
	if usual != picture(cardFile, brokenCard, func(g *game) {
		g.Standard("Text").Set("Visible", false).Set("FontScale", 3.0)
		g.Standard("Container").Set("Visible", false).Set("X", 50.0).Set("MaxWidth", 9.0).Set("XOrigin", chicle.HorizontalRight)
	}) {
		t.Error("the project's standard elements change the overlay")
	}
	for part, text := range map[string]string{
		"line":        "\n" + brokenCard,
		"source line": "<ComponentSave>\n  <Name>[i]Card</Nam>\n</ComponentSave>",
	} {
		if usual == picture(cardFile, text, plain) {
			t.Errorf("the overlay does not show the %s", part)
		}
	}
	if picture(cardFile, "", plain) == picture(mainFile, "", plain) {
		t.Error("the overlay does not show the file")
	}
}

func TestTheOverlayFitsAnyCanvas(t *testing.T) {
	t.Parallel()
	g, _ := heldBack(t, cardFile, brokenCard, plain)
	for _, size := range [][2]float32{{0, 0}, {1, 1}, {30, 900}, {1200, 20}} {
		g.ui.SetSize(size[0], size[1])
		if pixels := g.picture(); size[0] > 0 && pixels[4*int(size[0])-1] == 0 {
			t.Errorf("at %v, the overlay does not reach the right edge", size)
		}
	}
}

func TestTheOverlayCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.open()
	options := eventsOnly()
	options.NoOverlay = true
	g.watch(options)
	before := g.picture()
	g.write(cardFile, nil)
	if g.until("the reload to be held back", g.isHeldBack); g.picture() != before {
		t.Error("the picture changed")
	}
}
