package main

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/examples/waylight"
)

func saveUsersFile(t *testing.T, name string, data []byte) (wantKept func()) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return func() {
		t.Helper()
		if got, err := os.ReadFile(name); err != nil || !bytes.Equal(got, data) {
			t.Errorf("%s was not left alone (%v)", name, err)
		}
	}
}

func wantEntries(t *testing.T, dir string, want int) {
	t.Helper()
	if entries, _ := os.ReadDir(dir); len(entries) != want {
		t.Errorf("%s holds %v, want %d entries", dir, entries, want)
	}
}

// tourPixel returns a pixel of a picture that a tour wrote.
func tourPixel(t *testing.T, said, name string, x, y int) color.RGBA {
	t.Helper()
	_, dir, _ := strings.Cut(strings.TrimSpace(said), "The pictures are in ")
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
}

func TestDemoTourShowsEachStep(t *testing.T) {
	t.Chdir(t.TempDir())
	temporary := t.TempDir()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, temporary)
	}
	said := examine(t, "demo --tour", 0, "Unpacked the demo into "+temporary)
	if timed := regexp.MustCompile(`\d ms +\d-\w+\.png`).FindAllString(said, -1); len(timed) != 5 {
		t.Errorf("want five timed steps:\n%s", said)
	}
	wantEntries(t, ".", 0)

	const skyX, skyY, compassX, compassY = 470, 30, 1186, 94
	for _, c := range []struct {
		picture string
		x, y    int
		want    color.RGBA
	}{
		{"1-title.png", skyX, skyY, color.RGBA{33, 18, 63, 255}},
		{"2-theme.png", 20, 715, color.RGBA{3, 13, 26, 255}},
		{"3-hud.png", compassX, compassY, color.RGBA{92, 242, 192, 255}},
		{"4-reload.png", compassX, compassY, color.RGBA{255, 120, 220, 255}},
		{"4-reload.png", 150, 88, color.RGBA{255, 92, 138, 255}}, // the bar is still low
		{"5-settings.png", skyX, skyY, color.RGBA{109, 189, 232, 255}},
	} {
		if got := tourPixel(t, said, c.picture, c.x, c.y); got != c.want {
			t.Errorf("%s has %v at %d,%d, want %v", c.picture, got, c.x, c.y, c.want)
		}
	}
}

func TestDemoLeavesEditsAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS("mine", waylight.Files); err != nil {
		t.Fatal(err)
	}
	styles := saveUsersFile(t, "mine/ui/Components/Styles.gucx", []byte("<half edited"))
	picture := saveUsersFile(t, "mine/1-title.png", []byte("mine"))
	examine(t, "demo mine --tour", 0, "Using the demo in mine")
	styles()
	picture()

	other := saveUsersFile(t, "game/ui/Game.gumx", []byte("mine"))
	examine(t, "demo game --tour", 1, "game already has ui")
	other()
	wantEntries(t, "game/ui", 1)
}

func TestDemoProjectHasNoProblems(t *testing.T) {
	examine(t, "check ../../examples/waylight/ui", 0, "no problems")
}

func TestNewGameIsSoundAndCompiles(t *testing.T) {
	t.Chdir(t.TempDir())
	examine(t, "new Space_Cats!", 0, "example.com/space-cats", "replace line", "go run -tags dev .")
	t.Chdir("Space_Cats!")
	examine(t, "check ui", 0, "no problems")
	examine(t, "gen ui --check", 0)

	goSays := func(arguments ...string) string {
		command := exec.Command("go", arguments...)
		command.Env, command.Stderr = append(os.Environ(), "GOPROXY=off", "GOWORK=off"), t.Output()
		output, err := command.Output()
		if err != nil {
			t.Fatalf("go %v: %v", arguments, err)
		}
		return string(output)
	}
	for tags, wantWatcher := range map[string]bool{"dev": true, "": false} {
		// With -export, go list compiles each package but links nothing.
		if linked := goSays("list", "-export", "-deps", "-tags="+tags, "."); strings.Contains(linked, "hotreload") != wantWatcher {
			t.Errorf("with the tags %q, the game has a watcher: %v", tags, !wantWatcher)
		}
	}
	goSays("list", "-deps", "tool")
}

func TestNewNamesTheModule(t *testing.T) {
	t.Chdir(t.TempDir())
	for arguments, want := range map[string]string{
		"image":                        "example.com/image",
		"игра":                         "example.com/game",
		"a/b --module github.com/me/b": "github.com/me/b",
	} {
		examine(t, "new "+arguments, 0)
		written, _ := os.ReadFile(filepath.Join(strings.Fields(arguments)[0], "go.mod"))
		if !bytes.HasPrefix(written, []byte("module "+want+"\n")) {
			t.Errorf("new %s wrote, for the module %s:\n%s", arguments, want, written)
		}
	}
}

func TestNewOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	notes, code := saveUsersFile(t, "notes/todo.txt", []byte("mine")), saveUsersFile(t, "old/main.go", []byte("mine"))
	examine(t, "new notes", 0)
	examine(t, "new old", 1, "old already has main.go")
	notes()
	code()
	wantEntries(t, "old", 1)

	examine(t, "new fresh --chicle old", 1, "old is not a checkout of Chicle")
	examine(t, "new fresh --module a//b", 2, "malformed import path")
	wantEntries(t, ".", 2)
}
