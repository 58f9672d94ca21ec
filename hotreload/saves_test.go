package hotreload_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestSavesAsEditorsMakeThem(t *testing.T) {
	for name, write := range map[string]func(g *game, name string, data []byte){
		"in place": (*game).write,
		"by rename": func(g *game, name string, data []byte) {
			g.write(name+".tmp", data)
			g.rename(name+".tmp", name)
		},
		"by delete and write": func(g *game, name string, data []byte) {
			g.must(os.Remove(g.path(name)))
			g.write(name, data)
		},
		"after a backup": func(g *game, name string, data []byte) {
			g.rename(name, name+"~")
			g.write(name, data)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t)
			g.open()
			g.watch(eventsOnly())
			g.screen.Find("Box").SetY(7)
			for _, x := range []float32{2, 3, 4} {
				g.idle()
				g.main().Set("Box.X", x)
				g.saveWith(func(name string, data []byte) { write(g, name, data) })
				g.untilX(x)
			}
			if y := g.screen.Find("Box").Y(); y != 7 {
				t.Errorf("what the game set became %v", y)
			}
		})
	}
}

func TestAStandardElementIsSavedWhileTheGameBuilds(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.Standard("Container")
	addComponents(g, 20)
	g.open()
	g.watch(eventsOnly())
	for _, rotation := range []float32{1, 2, 3} {
		g.Standard("Container").Set("Rotation", rotation)
		g.save()
		g.until("the new default", func() bool {
			card, err := g.ui.Build("Components/Card")
			return err == nil && card.Rotation() == rotation && g.screen.Find("Part19").Rotation() == rotation
		})
	}
}

func TestNewSubfolders(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.open()
	g.watch(eventsOnly())
	g.main().Instance("Gem", "Shop/Items/Gem")
	for _, width := range []float32{3, 4} {
		g.idle()
		g.Component("Shop/Items/Gem").Set("Width", width)
		g.save()
		g.until("the gem", func() bool { return g.has("Gem") && g.screen.Find("Gem").Width() == width })
	}
}

func TestGitCheckout(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	g := newGame(t)
	git := func(args ...string) {
		command := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
		command.Dir, command.Env = g.root, []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("git %v: %v: %s", args, err, out)
		}
	}
	commit := func(branch string) {
		g.must(os.RemoveAll(g.path("")))
		g.save()
		git("checkout", "-b", branch)
		git("add", ".")
		git("commit", "-m", branch)
	}
	git("init")
	commit("cards")
	g.Remove("Card")
	g.Component("Tiles/Tile").Instance("Face", "Sprite")
	g.main().Instance("Card", "Tiles/Tile")
	commit("tiles")
	g.open()
	g.watch(eventsOnly())
	card := g.screen.Find("Card")
	for range 2 {
		git("checkout", "cards")
		g.until("the card", func() bool { return card.Element() == "Components/Card" && g.has("Card.Label") })
		git("checkout", "tiles")
		g.until("the tile", func() bool { return card.Element() == "Components/Tiles/Tile" && g.has("Card.Face") })
	}
	g.idle()
	g.Component("Tiles/Tile").Set("Width", 33.0)
	g.save()
	g.until("an edit in the new folder", func() bool { return card.Width() == 33 })
}

func TestTheFolderGoesAndReturns(t *testing.T) {
	for name, remove := range map[string]func(g *game) error{
		"deleted":     func(g *game) error { return os.RemoveAll(g.path("")) },
		"renamed":     func(g *game) error { return os.Rename(g.path(""), g.path("../old")) },
		"a subfolder": func(g *game) error { return os.RemoveAll(g.path("Screens")) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t)
			g.open()
			g.watch(eventsOnly())
			g.idle()
			g.must(remove(g))
			g.until("the reload to be held back", g.isHeldBack)
			if !g.has("Card.Label") {
				t.Error("the screen lost its nodes")
			}
			g.idle()
			g.moveTwice(5)
		})
	}
}

func TestAFolderIsSwappedForAnother(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.open()
	g.watch(eventsOnly())
	g.main().Set("Box.X", 2.0)
	g.must(os.CopyFS(g.path("../next"), g.Save()))
	g.rename("", "../old")
	g.rename("../next", "")
	g.untilX(2)
	g.moveTwice(5)
}

func TestSymbolicLinks(t *testing.T) {
	for _, name := range []string{mainFile, "Screens", ""} {
		t.Run("to ui/"+name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t)
			g.save()
			target := filepath.Join(t.TempDir(), "elsewhere")
			g.must(os.Rename(g.path(name), target))
			if err := os.Symlink(target, g.path(name)); err != nil {
				t.Skip(err)
			}
			g.open()
			g.watch(eventsOnly())
			g.moveTwice(5)
			g.must(os.Rename(target, target+"~"))
			g.until("the reload to be held back", g.isHeldBack)
			g.must(os.Rename(target+"~", target))
			g.move(9)
		})
	}
}

func TestLinksThatLoop(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.main().Instance("Art", "Sprite").Set("Art.SourceFile", "a.png")
	g.save()
	for link, target := range map[string]string{"a.png": "b.png", "b.png": "a.png", "Components/Again": "."} {
		if err := os.Symlink(target, g.path(link)); err != nil {
			t.Skip(err)
		}
	}
	g.open()
	g.watch(eventsOnly())
	g.moveTwice(5)
}

func TestABurstOfManyFiles(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.open()
	g.watch(eventsOnly())
	addComponents(g, 200)
	g.save()
	g.until("the last component", func() bool { return g.has("Part199") && g.has("Part0") })
}

func addComponents(g *game, count int) (files []string) {
	for i := range count {
		name := fmt.Sprint("Part", i)
		g.Component("Parts/" + name)
		g.main().Instance(name, "Parts/"+name)
		files = append(files, "Components/Parts/"+name+".gucx")
	}
	return append(files, projecttest.File)
}
