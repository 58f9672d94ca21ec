package gen_test

import (
	"os"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/clitest"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/gen"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// inGame moves to a new folder that has a project in ui.
func inGame(t *testing.T, p *projecttest.Project) {
	t.Chdir(t.TempDir())
	must(t, os.CopyFS("ui", p.Save()))
	write(t, "main.go", "package main\n")
}

func write(t *testing.T, file, text string) { must(t, os.WriteFile(file, []byte(text), 0o600)) }

func read(file string) string {
	data, _ := os.ReadFile(file)
	return string(data)
}

// run runs chicle gen ui, and checks its exit code and that it said something.
func run(t *testing.T, wantCode int, wantSaid string, args ...string) {
	t.Helper()
	code, _, said := clitest.Run(gen.Command(), append([]string{"ui"}, args...)...)
	if code != wantCode || !strings.Contains(said, wantSaid) || wantSaid == "" && said != "" {
		t.Errorf("%q: exit code %d and %q, want %d and %q", args, code, said, wantCode, wantSaid)
	}
}

func TestChoosesThePackage(t *testing.T) {
	inGame(t, sample())
	write(t, "a_test.go", "package main_test\n")
	write(t, "b.go", "//go:build ignore\n\npackage other\n")
	for _, test := range []struct{ args, want string }{
		{"-o ui_gen.go", "main"}, {"-o my-Screens/a.go", "myscreens"}, {"-o x/a.go --package menus", "menus"}, {"-o x/a.go", "menus"},
	} {
		args := strings.Fields(test.args)
		if run(t, 0, "", args...); !strings.Contains(read(args[1]), "\npackage "+test.want+"\n") {
			t.Errorf("%s: the package is not %s", test.args, test.want)
		}
	}
	run(t, 1, "--package", "-o", "2d/a.go")
	run(t, 2, "Go package", "--package", "func")
	run(t, 2, ".go", "-o", "ui/Game.gumx")
}

func TestReplacesOnlyItsOwnFile(t *testing.T) {
	inGame(t, sample())
	run(t, 1, "left alone", "-o", "main.go")
	want(t, "main.go", read("main.go"), "package main\n")

	run(t, 1, "out of date", "--check")
	want(t, "the file after --check", read("ui_gen.go"), "")
	run(t, 0, "", "--no-controls")
	want(t, "importing controls", strings.Contains(read("ui_gen.go"), "controls"), false)
	run(t, 1, "out of date", "--check")
	run(t, 0, "")
	write(t, "ui_gen.go", "\uFEFF"+strings.ReplaceAll(read("ui_gen.go"), "\n", "\r\n"))
	run(t, 0, "", "--check")

	good := read("ui_gen.go")
	write(t, "ui/Screens/Title.gusx", "<ScreenSave>\n<State>")
	run(t, 1, "Title.gusx:2")
	want(t, "the file after a failure", read("ui_gen.go"), good)
}

func TestWarnsOfWhatItLeavesOut(t *testing.T) {
	p := sample()
	p.Screen("Title").Instance("Old", "Deleted").Instance("a.b", "Text")
	inGame(t, p)
	must(t, os.Remove("ui/Components/Bar.gucx"))
	for _, said := range []string{`"Deleted"`, `"a.b"`, "Bar.gucx"} {
		run(t, 0, said)
	}
}
