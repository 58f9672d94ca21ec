package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestEveryCommandHasHelpAndRefusesMisuse(t *testing.T) {
	manual, err := os.ReadFile("../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	saveToExamine(t, nil)
	for _, command := range root().Commands() {
		name := command.Name()
		help := examine(t, name+" --help", 0)
		if _, examples, _ := strings.Cut(help, "Examples:"); !strings.Contains(examples, "chicle "+name) || strings.Contains(help, "true|false") {
			t.Errorf("the help of %s has no example, or spells out its switches:\n%s", name, help)
		}
		if !strings.Contains(string(manual), "| `"+name+" ") {
			t.Errorf("the manual lacks %s", name)
		}
		examine(t, name+" a b c d", 2, "chicle "+name+" --help")
		examine(t, name+" ui --nope", 2, "unknown flag")
	}
	examine(t, "graph ui --json --mermaid", 2)
	examine(t, "chek ui", 2, "Did you mean")
	examine(t, "--version", 0, "chicle version ")
	wantEntries(t, ".", 1)
}

func TestAProjectThatIsNotThere(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"check ?", "list ?", "graph ?", "why ? A X", "play ?", "gen ? --package ui", "pack ?", "render ? A -o a.png", "preview ?"} {
		for project, says := range map[string]string{".": "holds no project", "ui": "ui does not exist", "Game.gumx": "does not exist"} {
			examine(t, strings.Replace(line, "?", project, 1), 1, says)
		}
	}
	wantEntries(t, ".", 0)
}

func TestAPictureNeverReplacesAnotherKindOfFile(t *testing.T) {
	saveToExamine(t, nil)
	wantKept := saveUsersFile(t, "ui/Screens/Other.gusx", []byte("mine"))
	for _, command := range []string{"render", "preview"} {
		examine(t, command+" ui Screens/Main -o ui/Screens/Other.gusx", 1, "ends in .png")
	}
	wantKept()
}

func TestAPackedFileIsPlacedInItsPackage(t *testing.T) {
	saveToExamine(t, func(_ *projecttest.Project, main *projecttest.Element) { main.Row("A", "X = Nope") })
	examine(t, "pack ui", 0)
	examine(t, "check Game.gumpkg", 1, filepath.FromSlash("Game.gumpkg/Screens/Main.gusx:9:"))

	saveUsersFile(t, "Game.gumpkg", []byte("cut"))
	if said := examine(t, "check Game.gumpkg", 1); !strings.HasPrefix(said, "Game.gumpkg: malformed-file") {
		t.Errorf("a broken package is reported as %s", said)
	}
}
