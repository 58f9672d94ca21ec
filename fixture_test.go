package chicle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// A game is a UI under test, with its project's files and the problems that it has reported.
type game struct {
	*chicle.UI
	tb       testing.TB
	files    *projecttest.Project
	problems []*chicle.Problem
}

func start(tb testing.TB, files *projecttest.Project) *game {
	tb.Helper()
	project, err := chicle.Load(files.Save(), projecttest.File)
	must(tb, err)
	g := &game{tb: tb, files: files}
	g.UI = chicle.New(project, &chicle.Options{OnProblem: func(p *chicle.Problem) { g.problems = append(g.problems, p) }})
	return g
}

// shown starts a game and shows an element.
func shown(tb testing.TB, files *projecttest.Project, element string) (*game, *chicle.Node) {
	tb.Helper()
	g := start(tb, files)
	n, err := g.Show(element)
	must(tb, err)
	return g, n
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (g *game) build(element string) *chicle.Node {
	g.tb.Helper()
	n, err := g.Build(element)
	must(g.tb, err)
	return n
}

// save writes the project's description to its files, and reloads.
func (g *game) save() chicle.Reload {
	g.files.Save()
	return g.Reload()
}

func (g *game) set(path string, value any) {
	g.tb.Helper()
	must(g.tb, g.Screen().Set(path, value))
}

// want checks variables of the screen, given as pairs of a path and a value, by how they print.
func (g *game) want(pairs ...any) {
	g.tb.Helper()
	for i := 0; i < len(pairs); i += 2 {
		got, err := g.Screen().Get(pairs[i].(string))
		if want := chicle.ValueOf(pairs[i+1]); err != nil || got.String() != want.String() || got.IsNull() != want.IsNull() {
			g.tb.Errorf("%s = %q, %v; want %q", pairs[i], got, err, want)
		}
	}
}

// wantProblems checks the problems since the last call: one for each argument, which lists words that it contains.
func (g *game) wantProblems(words ...string) {
	g.tb.Helper()
	got := g.problems
	if g.problems = nil; len(got) != len(words) {
		g.tb.Fatalf("got problems %v, want %d", got, len(words))
	}
	for i, p := range got {
		wantError(g.tb, p, strings.Fields(words[i])...)
	}
}

func wantError(tb testing.TB, err error, words ...string) {
	tb.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			tb.Errorf("got error %v, want one with %q", err, word)
		}
	}
}

func wantEqual[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func childNames(n *chicle.Node) (names []string) {
	for _, child := range n.Children() {
		names = append(names, child.Name())
	}
	return names
}

// snapshot describes a tree by all that a game can see of it.
func snapshot(n *chicle.Node) []string {
	var line strings.Builder
	fmt.Fprintf(&line, "%s %s %v %q", n.Path(), n.Element(), n.Box(), n.Lines())
	for _, name := range n.Variables() {
		if v, _ := n.Get(name); isSnapshotted(name) {
			fmt.Fprintf(&line, " %s=%s", name, v)
		}
	}
	lines := []string{line.String()}
	for _, child := range n.Children() {
		lines = append(lines, snapshot(child)...)
	}
	return lines
}

// isSnapshotted leaves out the built-in variables that no test here writes.
func isSnapshotted(name string) bool {
	switch name {
	case "X", "Y", "Width", "Height", "Alpha", "Visible", "Parent", "Text":
		return true
	}
	return len(name) <= 2 || strings.HasSuffix(name, "State")
}
