package inspector_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/inspector"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

type game struct {
	*chicle.UI
	t         testing.TB
	inspector *inspector.Inspector
}

func project() *projecttest.Project {
	p := projecttest.New()
	p.Component("Styles").Var("Wide", "float", 120.0)
	p.Component("Card").Instance("Back", "ColoredRectangle").Row("Back", "Width = Components/Styles.Wide").
		Var("Password", "string", "").State("Look/Hot").Set("Back.Red", 9)
	p.Screen("Main").Instance("A", "Card").Set("A.X", 100.0).Set("A.Y", 100.0).Set("A.LookState", "Hot")
	return p
}

// start fails the test on any problem, such as a font that the inspector needs and the project lacks.
func start(t testing.TB, p *projecttest.Project, options *inspector.Options) game {
	t.Helper()
	loaded, err := chicle.Load(p.Save(), projecttest.File)
	if err != nil {
		t.Fatal(err)
	}
	ui := chicle.New(loaded, &chicle.Options{Controls: controls.Standard(), OnProblem: func(p *chicle.Problem) { t.Error(p) }})
	if _, err := ui.Show("Screens/Main"); err != nil {
		t.Fatal(err)
	}
	return game{ui, t, inspector.New(ui, options)}
}

func (g game) frame() {
	g.Update(1.0 / 60)
	g.Frame()
}

func (g game) tap(chord chicle.Chord) {
	g.Input().Tap(chord)
	g.frame()
}

func (g game) point(x, y float32) {
	g.inspector.SetOn(true)
	g.Input().MoveMouse(x, y)
	g.frame()
}

func (g game) click(button chicle.MouseButton) {
	g.Input().PressMouse(button)
	g.Input().ReleaseMouse(button)
	g.frame()
}

func (g game) panel() (text string) {
	for _, line := range g.OverlayRoot().Find("Inspector.Panel").Children() {
		if line.Visible() && line.Text() != "" {
			text += strings.Join(line.Lines(), "") + "\n"
		}
	}
	return text
}

func (g game) wantPanel(title string, parts ...string) {
	g.t.Helper()
	text := g.panel()
	if !strings.HasPrefix(text, title+"\n") {
		g.t.Errorf("the panel is not about %q:\n%s", title, text)
	}
	for _, part := range parts {
		if !strings.Contains(text, part) {
			g.t.Errorf("the panel lacks %q:\n%s", part, text)
		}
	}
}

func TestKeyTurnsItOnAndOff(t *testing.T) {
	key := chicle.Chord{Key: chicle.KeyF1, Modifiers: chicle.ModCtrl}
	g := start(t, project(), &inspector.Options{Key: key})
	for i, step := range []struct {
		chord chicle.Chord
		on    bool
	}{{chicle.Chord{Key: chicle.KeyF12}, false}, {key, true}, {chicle.Chord{Key: chicle.KeyF1}, true}, {key, false}, {key, true}} {
		if g.tap(step.chord); g.inspector.On() != step.on || (g.OverlayRoot().ChildCount() > 0) != step.on {
			t.Fatalf("after key %d it is on: %v, with %d nodes", i, g.inspector.On(), g.OverlayRoot().ChildCount())
		}
	}
	g.inspector.Close()
	if g.tap(key); g.inspector.On() || g.OverlayRoot().ChildCount() > 0 {
		t.Error("it is on after Close")
	}
}

func TestCostsNothingWhileOff(t *testing.T) {
	g := start(t, project(), nil)
	g.point(110, 110)
	g.tap(chicle.Chord{Key: chicle.KeyF12})
	x := float32(0)
	if n := testing.AllocsPerRun(50, func() { x += 5; g.Input().MoveMouse(x, 110); g.frame() }); n != 0 {
		t.Errorf("a frame allocated %v times", n)
	}
}

func TestHoverOutlinesAndExplains(t *testing.T) {
	p := project()
	p.Standard("Text").Set("Font", "Absent").Set("IsBold", true)
	p.Standard("Container").Set("Y", 7.0).Set("ChildrenLayout", chicle.LayoutTopToBottomStack)
	g := start(t, p, nil)
	g.point(110, 110)
	g.wantPanel("A.Back", "120 × 50 at 100, 100", "Red = 9\nstate  Hot  Card.gucx:")
	if got, want := g.OverlayRoot().Find("Inspector.Outline").Box(), g.Screen().Find("A.Back").Box(); got != want {
		t.Errorf("the outline is at %v, want %v", got, want)
	}
	g.point(110, 200)
	g.wantPanel("A", `LookState = "Hot"`)

	g.Screen().Find("A").SetWidth(77)
	g.Update(1)
	g.wantPanel("A", "Width = 77\ncode")
}

func TestClicksReachACoveredNode(t *testing.T) {
	p := project()
	p.Component("Card").Instance("Sheen", "ColoredRectangle").Set("Sheen.Alpha", 0)
	g := start(t, p, nil)
	g.point(110, 110)
	for _, path := range []string{"A.Sheen", "A.Back", "A", "Screens/Main"} {
		g.click(chicle.MouseLeft)
		g.wantPanel(path, "Pinned")
	}
	g.click(chicle.MouseLeft)
	g.wantPanel("A.Sheen", "Click to pin")

	g.click(chicle.MouseLeft)
	g.point(130, 130)
	g.click(chicle.MouseLeft)
	g.wantPanel("A.Sheen", "Click to pin")
}

func TestPassesOverWhatIsHiddenOrClipped(t *testing.T) {
	p := project()
	p.Screen("Main").Set("A.Width", 20.0).Set("A.ClipsChildren", true).
		Instance("Veil", "ColoredRectangle").Set("Veil.Width", 800.0).Set("Veil.Height", 600.0).Set("Veil.Visible", false)
	g := start(t, p, nil)
	g.point(150, 110)
	g.wantPanel("Screens/Main")
	g.Screen().Find("Veil").SetVisible(true)
	g.point(110, 110)
	g.wantPanel("Veil")
}

func TestClicksPinClimbAndOpen(t *testing.T) {
	g := start(t, project(), nil)
	g.Screen().Find("A").OnClick(func(*chicle.PointerEvent) { t.Error("the game got a click") })
	g.point(110, 110)
	g.click(chicle.MouseLeft)
	g.point(300, 500)
	g.wantPanel("A.Back", "Pinned", "in Look/Hot", "Components/Card.gucx:", "Components/Styles.Wide = 120")
	g.click(chicle.MouseRight)
	g.wantPanel("A", "Pinned")

	first := g.OverlayRoot().Find("Inspector.Panel").Child(8).Box()
	g.point(first.X+2, first.Y+2)
	g.click(chicle.MouseLeft)
	g.wantPanel("A", "* container")

	g.Screen().Find("A").Remove()
	g.frame()
	g.wantPanel("Screens/Main")
}

func TestWheelScrollsAPinnedPanel(t *testing.T) {
	p := project()
	for i := range 40 {
		p.Component("Card").Var(fmt.Sprintf("V%02d", i), "int", 1)
	}
	g := start(t, p, nil)
	g.point(110, 200)
	g.click(chicle.MouseLeft)
	g.point(700, 300)
	if strings.Contains(g.panel(), "V39") {
		t.Fatal("all fits without scrolling")
	}
	g.Input().Wheel(0, -100)
	if g.frame(); !strings.Contains(g.panel(), "V39") {
		t.Errorf("the panel is not at its end:\n%s", g.panel())
	}
}

func TestNeverShowsAPassword(t *testing.T) {
	p := project()
	p.Component("Card").Var("Echo", "string", "").Row("", "Echo = Password")
	g := start(t, p, nil)
	g.Screen().Variable("A.Password").SetString("hunter2")
	g.point(110, 200)
	g.click(chicle.MouseLeft)
	for y := float32(400); y > 0; y -= 17 {
		if panel := g.OverlayRoot().Find("Inspector.Panel").Box(); y < panel.Height {
			g.point(panel.X+20, y)
			g.click(chicle.MouseLeft)
		}
		if g.wantPanel("A", "Password = (secret)", "Echo = (secret)"); strings.Contains(g.panel(), "hunter2") {
			t.Fatal(g.panel())
		}
	}
}

func TestNeverShowsWhatIsTypedIntoAPasswordBox(t *testing.T) {
	p := project()
	p.Component("Card").Behavior("PasswordBoxBehavior").Instance("TextInstance", "Text").Set("TextInstance.Y", 60.0).
		Instance("CaretInstance", "Container").Set("CaretInstance.Visible", false).Expose("TextInstance.Text", "Text")
	g := start(t, p, nil)
	g.Screen().Find("A").Focus()
	g.Input().Type("hunter2")
	g.tap(chicle.Chord{Key: chicle.KeyF12})
	if got := controls.PasswordBoxOf(g.Screen().Find("A")).Password(); got != "hunter2" || !g.inspector.On() {
		t.Fatalf("the password is %q, and the inspector is on: %v", got, g.inspector.On())
	}
	for y, title := range map[float32]string{170: "A.TextInstance", 240: "A"} {
		g.point(110, y)
		if g.wantPanel(title, "*******"); strings.Contains(g.panel(), "hunter2") {
			t.Error(g.panel())
		}
	}
}
