package analysis_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/analysis"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func quietUI(tb testing.TB, project *chicle.Project) *chicle.UI {
	tb.Helper()
	return chicle.New(project, &chicle.Options{OnProblem: func(*chicle.Problem) {}})
}

// wantEdges takes edges as "From>To", with "!" after those of a loop and "?" after a missing name.
func wantEdges(t *testing.T, p *project, element, path string, want ...string) {
	t.Helper()
	g, err := analysis.GraphOf(quietUI(t, load(t, p.Save(), projecttest.File)), element, path)
	if err != nil {
		t.Fatal(err)
	}
	name := func(i int) string {
		v := g.Variables[i]
		return v.Element[strings.Index(v.Element, "/")+1:] + "." + v.Path + map[bool]string{true: "?"}[v.Missing]
	}
	var got []string
	for _, e := range g.Edges {
		got = append(got, name(e.From)+">"+name(e.To)+map[bool]string{true: "!"}[e.Loop])
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("edges around %q %q (-want +got):\n%s", element, path, diff)
	}
}

func TestGraphAroundAVariable(t *testing.T) {
	p := projecttest.New()
	p.Component("Styles").Var("Gap", "float", 1.0)
	p.Component("Card").Row("", "X = Components/Styles.Gap").Row("", "Width = Height")
	p.Screen("Main").Instance("A", "Card").Instance("B", "Card").Row("", "Y = A.X + Nope").Row("A", "Height = Y")

	wantEdges(t, p, "", "", "Styles.Gap>Card.X", "Card.Height>Card.Width",
		"Styles.Gap>Main.A.X", "Main.A.X>Main.Y", "Main.Nope?>Main.Y", "Main.Y>Main.A.Height", "Main.A.Height>Main.A.Width")
	wantEdges(t, p, "Screens/Main", "A.X", "Styles.Gap>Main.A.X", "Main.A.X>Main.Y", "Main.Y>Main.A.Height", "Main.A.Height>Main.A.Width")
	wantEdges(t, p, "Screens/Main", "B.Height", "Main.B.Height>Main.B.Width")
	wantEdges(t, p, "Components/Card", "", "Styles.Gap>Card.X", "Card.Height>Card.Width")
	wantEdges(t, p, "Components/Card", "Rotation")
}

func TestGraphOfAColourHasItsChannels(t *testing.T) {
	p := projecttest.New()
	p.Screen("Main").Instance("A", "Text").Instance("B", "Rectangle").Row("A", "Color = B.FillColor")
	wantEdges(t, p, "Screens/Main", "B.FillColor", "Main.B.FillRed>Main.A.Red", "Main.B.FillGreen>Main.A.Green", "Main.B.FillBlue>Main.A.Blue")
}

func TestGraphMarksOnlyTheLoopsThatAreSkipped(t *testing.T) {
	p := projecttest.New()
	p.Component("Own").Row("", "X = Y + Width").Row("", "Y = X")
	p.Component("Turns").State("Look/A").Row("", "X = Y").State("Look/B").Row("", "Y = X")
	p.Component("InState").Row("", "X = Y").State("Look/A").Row("", "Y = X")
	p.Component("Left").Row("", "X = Components/Right.X")
	p.Component("Right").Row("", "X = Components/Left.X")
	p.Component("Inner").Row("", "X = Y")
	p.Component("Outer").Instance("I", "Inner").Row("I", "Y = I.X")
	wantEdges(t, p, "", "", "Own.Y>Own.X!", "Own.Width>Own.X", "Own.X>Own.Y!", "Turns.Y>Turns.X", "Turns.X>Turns.Y",
		"InState.Y>InState.X!", "InState.X>InState.Y!", "Left.X>Right.X!", "Right.X>Left.X!",
		"Inner.Y>Inner.X", "Outer.I.Y>Outer.I.X!", "Outer.I.X>Outer.I.Y!")
}
