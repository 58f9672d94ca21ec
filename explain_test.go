package chicle_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func explained(t *testing.T, n *chicle.Node, path string) *chicle.Explanation {
	t.Helper()
	e, err := n.Explain(path)
	must(t, err)
	return e
}

// history prints each step's kind and value, with a star on the one that stands.
func history(e *chicle.Explanation) string {
	var steps []string
	for _, s := range e.Steps {
		steps = append(steps, fmt.Sprint(s.Kind, "=", s.Value, map[bool]string{true: "*"}[s.Stands]))
	}
	return strings.Join(steps, " ")
}

func TestExplainFollowsEveryLayer(t *testing.T) {
	p := projecttest.New()
	p.Standard("Container").Set("X", 1.0)
	p.Component("Base").Set("X", 2.0)
	p.Component("Card").Base("Base").Set("X", 3.0).State("Look/Hot").Set("X", 6.0).
		Animate(projecttest.Animation{Name: "Warm", Keys: []projecttest.Key{{Time: 0, Name: "Look/Hot"}, {Time: 9, Name: "Look/Hot"}}})
	p.Screen("Main").Instance("A", "Card").Set("A.X", 5.0)
	g, screen := shown(t, p, "Screens/Main")
	must(t, g.SetStyle("Components/Card", "X", 4))
	g.set("A.LookState", "Hot")
	g.set("A.X", 7)

	e := explained(t, screen, "A.X")
	wantEqual(t, "history", history(e), "default=0 standard=1 base=2 element=3 style=4 container=5 state=6 code=7*")
	wantEqual(t, "what chose the state", e.Steps[6].ChosenBy.Kind, chicle.StepCode)
	for _, s := range e.Steps {
		if s.File == "" {
			continue
		}
		saved := strings.Join(strings.Split(string(p.FS[s.File].Data), "\n")[s.Line-1:], "\n")
		if value := regexp.MustCompile(`>(\d+)</Value>`).FindStringSubmatch(saved); value[1] != s.Value.String() {
			t.Errorf("%s:%d holds %s, and not the %s step's %s", s.File, s.Line, value[1], s.Kind, s.Value)
		}
	}

	must(t, screen.Find("A").Play("Warm"))
	g.Update(1)
	step := explained(t, screen, "A.X").Standing()
	wantEqual(t, "standing step", fmt.Sprint(step.Kind, " ", step.Note), "animation Warm at 1 s")
}

func TestExplainAccountsForEveryKindOfValue(t *testing.T) {
	p := projecttest.New()
	p.Screen("Main").Instance("A", "Text").Set("A.FontSize", 30).Set("A.MinWidth", 4.0).Set("A.XOrigin", chicle.HorizontalRight).Set("A.IsBold", true)
	_, screen := shown(t, p, "Screens/Main")
	var saved []string
	for name, e := range screen.Find("A").ExplainAll() {
		if e.Standing().Kind != chicle.StepDefault {
			saved = append(saved, fmt.Sprint(name, " ", e.Standing().Kind))
		}
	}
	wantEqual(t, "steps that stand", saved, []string{"FontSize container", "IsBold container", "MinWidth container", "XOrigin container"})
}

func TestExplainFollowsRowsBothWays(t *testing.T) {
	p := projecttest.New()
	p.Component("Styles").Var("Gap", "float", 4.0)
	p.Screen("Main").Row("", "X = Components/Styles.Gap * 2").Row("", "Y = X + 1").Row("", "Width = Nope")
	g, screen := shown(t, p, "Screens/Main")

	wantEqual(t, "in brief", regexp.MustCompile(`  \S+:\d+`).ReplaceAllString(explained(t, screen, "Y").Brief(2), ""),
		"Screens/Main.Y = 9\n  row  `Y = X + 1`\n    X = 8\n      row  `X = Components/Styles.Gap * 2`")
	gap := explained(t, screen, "X").Standing().Inputs[0]
	wantEqual(t, "an input in another element", gap.Brief(0), "Components/Styles.Gap = 4")
	wantEqual(t, "live reader", explained(t, screen, "X").Readers[0].Row, "Y = X + 1")
	wantEqual(t, "reader in another element", explained(t, g.build("Components/Styles"), "Gap").Readers[0].Element, "Screens/Main")
	if text := explained(t, screen, "Width").String(); !strings.Contains(text, "Nope names nothing") {
		t.Errorf("a missing name is explained as:\n%s", text)
	}

	g.set("Y", 50)
	wantEqual(t, "after a write", history(explained(t, screen, "Y")), "default=0 row=9 code=50*")
	g.set("X", 2)
	wantEqual(t, "after its input changed", history(explained(t, screen, "Y")), "default=0 code=50 row=3*")

	_, err := g.Explain("Widht")
	wantError(t, err, `"Width"`)
}

func TestExplainEndsOnLoopsAndDiamonds(t *testing.T) {
	p := projecttest.New()
	main := p.Screen("Main").Row("", "X = Y").Row("", "Y = X").Var("V0", "float", 1.0)
	for i := 1; i <= 100; i++ {
		main.Var(fmt.Sprint("V", i), "float", 0.0).Var(fmt.Sprint("W", i), "float", 0.0).
			Row("", fmt.Sprintf("W%d = V%d", i, i-1)).Row("", fmt.Sprintf("V%d = V%d + W%d", i, i-1, i))
	}
	_, screen := shown(t, p, "Screens/Main")
	if text := explained(t, screen, "X").String(); !strings.Contains(text, "in a loop") {
		t.Errorf("a loop is explained as:\n%s", text)
	}
	if lines := strings.Count(explained(t, screen, "V100").String(), "\n"); lines > 1000 {
		t.Errorf("a chain of diamonds takes %d lines", lines)
	}
}

func TestExplainWithholdsPasswords(t *testing.T) {
	p := projecttest.New()
	p.Component("Secret").Var("Password", "string", "").Var("Copy", "string", "").Row("", `Copy = "<" + Password`)
	p.Component("Login").Instance("Box", "Secret").Expose("Box.Password", "Word")
	p.Screen("Main").Instance("L", "Login").Instance("Echo", "Text").Row("Echo", "Text = L.Box.Copy")
	g, screen := shown(t, p, "Screens/Main")
	g.set("L.Word", "hunter2")
	g.want("Echo.Text", "<hunter2")
	for _, path := range []string{"L.Word", "L.Box.Password", "L.Box.Copy", "Echo.Text"} {
		if e := explained(t, screen, path); !e.Secret || e.Value.Exists() || strings.Contains(e.String()+history(e), "hunter2") {
			t.Errorf("%s gives the password away: %s\n%s", path, history(e), e)
		}
	}
}

// Whatever the designer and the game have done, the step that stands has the variable's value, and asking changes nothing.
func TestExplainAgreesWithTheValues(t *testing.T) {
	for seed := range uint64(40) {
		s := newSession(t, seed)
		for range 15 {
			s.step()
		}
		screen := s.live.Screen()
		before, problems := snapshot(screen), len(s.live.problems)
		for nodes := []*chicle.Node{screen}; len(nodes) > 0; nodes = append(nodes[1:], nodes[0].Instances()...) {
			for _, name := range slices.DeleteFunc(nodes[0].Variables(), func(name string) bool { return !isSnapshotted(name) }) {
				e := explained(t, nodes[0], name)
				if want, _ := nodes[0].Get(name); e.Value != want || e.Standing().Value != want {
					t.Fatalf("seed %d: %s of %q is %s, but is explained as\n%s", seed, name, nodes[0].Path(), want, e)
				}
				if e.Standing().Kind == chicle.StepEarlier {
					t.Errorf("seed %d: nothing accounts for\n%s", seed, e)
				}
			}
		}
		wantEqual(t, "the tree after explaining", snapshot(screen), before)
		wantEqual(t, "problems after explaining", len(s.live.problems), problems)
	}
}
