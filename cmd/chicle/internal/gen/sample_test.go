package gen_test

import (
	"image/color"
	"os"
	"testing"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/chicletest"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/gen"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// sample is the project behind sample_gen_test.go, which the tests here use as a game would.
func sample() *projecttest.Project {
	p := projecttest.New()
	p.Component("Styles").Var("Gap", "float", 4.0).Instance("Primary", "ColoredRectangle").
		Set("Primary.Red", 10).Set("Primary.Green", 20).Set("Primary.Blue", 30).State("Theme/Dark").Set("Gap", 9.0)
	p.Component("Button").Behavior("ButtonBehavior").Instance("TextInstance", "Text").Expose("TextInstance.Text", "Caption")
	p.Component("Bar").Var("Health", "int", 100).Var("Share", "double", 0.5).Instance("Fill", "ColoredRectangle").
		Expose("Fill.MaxWidth", "Limit").Expose("Fill.WidthUnits", "Units").
		Row("Fill", "Width = Health").Row("Fill", "Red = Components/Styles.Primary.Red").Row("Fill", "X = Components/Styles.Gap").
		State("Look/Calm").Set("Fill.Y", 0.0).State("Look/Very hot").Set("Fill.Y", 10.0).
		Animate(projecttest.Animation{Name: "Heat", Keys: []projecttest.Key{{Name: "Look/Calm"}, {Time: 1, Name: "Look/Very hot"}}})
	p.Screen("Title").Instance("Bar", "Bar").Instance("Play", "Button").Set("Play.X", 300.0).Expose("Bar.LookState", "Mood").
		Instance("2nd \"prize\"\n*/", "Text").Instance("Node", "Text").Instance("type", "Text").Instance("Type", "Text").Instance("開始", "Text")
	return p
}

func generate(tb testing.TB, p *projecttest.Project) []byte {
	tb.Helper()
	source, err := gen.Source(p.Save(), projecttest.File, gen.Options{Package: "gen_test"})
	must(tb, err)
	return source
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestSampleIsCurrent(t *testing.T) {
	const file = "sample_gen_test.go"
	source := generate(t, sample())
	if os.Getenv("CHICLE_UPDATE") == "1" {
		must(t, os.WriteFile(file, source, 0o666))
	}
	if saved, _ := os.ReadFile(file); string(saved) != string(source) {
		t.Errorf("%s is out of date; run the test with CHICLE_UPDATE=1", file)
	}
}

func showSample(t *testing.T, p *projecttest.Project) (*Title, *chicletest.Driver) {
	t.Helper()
	project, err := chicle.Load(p.Save(), projecttest.File)
	must(t, err)
	ui := chicle.New(project, &chicle.Options{Controls: controls.Standard()})
	d := chicletest.New(t, ui)
	title, err := ShowTitle(ui)
	must(t, err)
	return title, d
}

func TestFieldsAreTheirInstances(t *testing.T) {
	title, _ := showSample(t, sample())
	for name, node := range map[string]*chicle.Node{
		"2nd \"prize\"\n*/": title.X2ndPrize, "Node": title.NodeInstance, "Type": title.Type, "type": title.TypeInstance,
		"開始": title.X開始, "Bar.Fill": title.Bar.Fill, "Play": title.Play.Node,
	} {
		want(t, "a field's path", node.Path(), name)
	}
}

func TestVariablesStatesAndAnimations(t *testing.T) {
	title, d := showSample(t, sample())
	bar := title.Bar
	bar.SetHealth(40)
	bar.SetShare(0.1)
	bar.SetUnits(chicle.SizeAbsoluteMultipliedByFontScale)
	bar.SetLimit(30)
	limit, limited := bar.Limit()
	want(t, "the values", [...]any{bar.Health(), bar.Share(), bar.Units(), limit, limited, bar.Fill.Box().Width},
		[...]any{40, 0.1, chicle.SizeAbsoluteMultipliedByFontScale, float32(30), true, float32(30)})
	bar.ClearLimit()
	_, limited = bar.Limit()
	want(t, "limited", limited, false)
	want(t, "allocations", testing.AllocsPerRun(10, func() { bar.SetHealth(bar.Health() + 1) }), 0)

	title.SetMood(BarLookVeryHot)
	want(t, "the state", bar.LookState(), BarLookVeryHot)
	want(t, "Y", bar.Fill.Y(), 10)
	must(t, bar.PlayHeat())
	d.Wait(time.Second / 2)
	want(t, "the animation", bar.Node.Animator().Playing(), BarHeatAnimation)
	want(t, "Y", int(bar.Fill.Y()+0.5), 5)
}

func TestStyles(t *testing.T) {
	title, _ := showSample(t, sample())
	ui, fill := title.Node.UI(), title.Bar.Fill
	styles := StylesIn(ui)
	must(t, styles.PrimaryColor.Set(color.NRGBA{200, 1, 2, 3}))
	want(t, "Red", fill.Red(), 200)
	must(t, styles.PrimaryColor.Reset())
	want[color.Color](t, "the colour", styles.PrimaryColor.Get(), color.NRGBA{10, 20, 30, 255})
	must(t, ui.SetTheme(styles.PrimaryColor.AddTo(StylesThemeDark.Theme(), color.White)))
	want(t, "the themed values", [...]float32{styles.Gap.Get(), fill.X(), float32(fill.Red())}, [...]float32{9, 9, 255})
}

func TestTypesOutliveReloads(t *testing.T) {
	p := sample()
	p.Component("Fancy").Behavior("ButtonBehavior").Instance("Glow", "Container").
		Instance("TextInstance", "Text").Expose("TextInstance.Text", "Caption")
	title, d := showSample(t, p)
	ui, clicks := title.Node.UI(), 0
	title.Play.OnClick(func() { clicks++ })
	title.Play.SetCaption("Go")
	screen := p.Screen("Title")
	for i, edits := range [][]func(){
		{func() { screen.Set("Play.Y", 100.0) }},
		{func() { screen.Instance("Play", "Fancy") }},
		{func() { screen.DropInstance("Play") }, func() { screen.Instance("Play", "Button") }},
		{func() { screen.Instance("Play", "Sprite") }, func() { screen.Instance("Play", "Button") }},
	} {
		for _, edit := range edits {
			edit()
			p.Save()
			want(t, "applied", ui.Reload().Applied, true)
		}
		d.Click(title.Play.Node)
		want(t, "clicks", clicks, i+1)
		want(t, "the caption", title.Play.TextInstance.Text(), "Go")
		want(t, "the label", title.Play.TextInstance, title.Node.Find("Play.TextInstance"))
	}
}
