package analysis_test

import (
	"image/color"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/analysis"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/projecttest"
	"github.com/chicle-ui/chicle/internal/schema"
)

func load(tb testing.TB, files fs.FS, name string) *chicle.Project {
	tb.Helper()
	project, err := chicle.Load(files, name)
	if err != nil {
		tb.Fatal(err)
	}
	return project
}

func check(tb testing.TB, files fs.FS) []*problem.Problem {
	tb.Helper()
	return analysis.Check(load(tb, files, projecttest.File), chicle.Options{})
}

// wantProblems takes, for each problem in order, texts parted by "|" that it or its source line must contain.
// A text after "^" is what its column must point at.
func wantProblems(t *testing.T, got []*problem.Problem, want ...string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d problems, want %d: %v", len(got), len(want), got)
	}
	for i, p := range got {
		if p.Line == 0 {
			t.Errorf("%v has no line", p)
		}
		for part := range strings.SplitSeq(want[i], "|") {
			if at, isColumn := strings.CutPrefix(part, "^"); isColumn && !strings.HasPrefix(p.Source[p.Column-1:], at) ||
				!isColumn && !strings.Contains(p.Error()+p.Source, part) {
				t.Errorf("%v\n%s\nlacks %q", p, p.Source, part)
			}
		}
	}
}

func picture(p *projecttest.Project, name string) {
	p.Write(name, string(assettest.PNG(4, 4, color.White)))
}

type project = projecttest.Project

type checkCase struct {
	build func(p *project, main *projecttest.Element)
	want  []string
}

func runCases(t *testing.T, cases map[string]checkCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			p := projecttest.New()
			p.Component("Styles").Var("Gap", "float", 4.0).Var("CornerRadius", "float", 2.0).Instance("Primary", "Rectangle")
			c.build(p, p.Screen("Main").Instance("Label", "Text"))
			wantProblems(t, check(t, p.Save()), c.want...)
		})
	}
}

func TestRows(t *testing.T) {
	row := func(owner, text string, want ...string) checkCase {
		return checkCase{func(_ *project, main *projecttest.Element) { main.Instance("Box", "Rectangle").Row(owner, text) }, want}
	}
	runCases(t, map[string]checkCase{
		"sound":                row("Label", "X = Components/Styles.Gap * @Index + Box.AbsoluteWidth"),
		"colour":               row("Label", "Color = Components/Styles.Primary.FillColor"),
		"one radius":           row("Box", "CornerRadius = Components/Styles.CornerRadius"),
		"state by any name":    {func(_ *project, m *projecttest.Element) { m.Row("", `LookState = "Nope"`).State("Look/Hot") }, nil},
		"syntax":               row("", "X = 1 + * 2", "row-syntax|^* 2"),
		"left":                 row("Label", "Widht = 1", `GUM0009|left side|"Width"?`),
		"left is layout":       row("Label", "AbsoluteWidth = 1", "GUM0009|left side|cannot be set"),
		"both sides":           row("", "Nope = Lable.X + Box.Hieght", "left side", `right side|^Lable.X|"Label"?`, `^Box.Hieght|"Height"?`),
		"owner's":              row("Label", "X = @FontSiez", `GUM0009|"FontSize"?`),
		"element":              row("", "X = Components/Style.Gap", `GUM0009|"Components/Styles"?`),
		"other's variable":     row("", "X = Components/Styles.Gop", `GUM0009|"Gap"?`),
		"other's layout":       row("", "X = Components/Styles.AbsoluteWidth", "GUM0009|layout"),
		"colour, once":         row("Label", "Color = Components/Styles.Primry.FillColor", `GUM0009|"Primary"?`),
		"deleted owner":        row("Lebel", "X = 1", `row-unused|"Label"?`),
		"operator":             row("", "X = Width - WidthUnits", "row-type|- does not take"),
		"refused":              row("", "X = Label.Text", "row-refused"),
		"refused in a branch":  row("", `XUnits = Visible ? "PixelsFromLeft" : "Lft"`, `row-refused|"Lft"`),
		"refused after layout": row("Label", "Visible = Box.AbsoluteWidth", "row-refused"),
		"reads itself":         row("", "X = X + 1", "GUM0013"),
		"never settles":        row("Box", "Width = Box.AbsoluteWidth + 1", "row-unsettled"),
		"refused in a state": {func(_ *project, m *projecttest.Element) {
			m.Var("Name", "string", "Lft").State("Look/Hot").Row("", "XUnits = Name")
		}, []string{`row-refused|"Lft"`}},
		"loop across elements": {func(p *project, m *projecttest.Element) {
			p.Component("Styles").Row("", "X = Screens/Main.Y")
			m.Row("", "Y = Components/Styles.X")
		}, []string{"GUM0013"}},
		"a base's row, once": {func(p *project, m *projecttest.Element) {
			p.Component("Base").Row("", "X = Nope").Row("", "Y = (")
			p.Component("Card").Base("Base")
			m.Instance("A", "Card").Instance("B", "Card")
		}, []string{"Base.gucx|GUM0009", "Base.gucx|row-syntax"}},
	})
}

func TestElements(t *testing.T) {
	runCases(t, map[string]checkCase{
		"missing type, and nothing that follows from it": {func(_ *project, m *projecttest.Element) {
			m.Instance("A", "Stiles").Row("", "X = A.X").Row("A", "X = 1").Set("Label.Parent", "A")
		}, []string{`missing-element|Stiles|"Components/Styles"?`}},
		"missing base": {func(p *project, m *projecttest.Element) {
			p.Component("Card").Base("Gone").Row("", "X = (")
			m.Instance("A", "Card").Row("", "X = Components/Card.X")
		}, []string{"missing-element|Gone", "row-syntax"}},
		"contains itself": {func(p *project, _ *projecttest.Element) { p.Component("Card").Instance("A", "Card") }, []string{"element-loop"}},
		"bad value":       {func(_ *project, m *projecttest.Element) { m.Set("X", "left") }, []string{"bad-value"}},
		"state": {func(p *project, m *projecttest.Element) {
			p.Component("Card").State("Look/Hot")
			m.Instance("A", "Card").Set("A.LookState", "Hat")
		}, []string{`missing-state|A.LookState|"Hot"?`}},
		"key": {func(_ *project, m *projecttest.Element) {
			m.State("Look/Hot").Animate(projecttest.Animation{Name: "Warm", Keys: []projecttest.Key{{Name: "Look/Hat"}}})
		}, []string{`MainAnimations.ganx|missing-state|"Look/Hot"?`}},
		"parent": {func(_ *project, m *projecttest.Element) { m.Instance("A", "Container").Set("A.Parent", "Lebel") }, []string{`missing-parent|"Label"?`}},
		"parent loop": {func(_ *project, m *projecttest.Element) {
			m.Instance("A", "Container").Set("A.Parent", "Label").Set("Label.Parent", "A")
		}, []string{"parent-loop"}},
		"names": {func(p *project, _ *projecttest.Element) {
			p.Component("Card").Var("Width", "float", 1.0).Var("Text", "string", "").Var("Index", "int", 1).
				Instance("A", "Container").Expose("A.X", "Y")
		}, []string{`shadowed-name|"Width"`, `shadowed-name|"Index"`, `shadowed-name|"Y"`}},
		"undrawn": {func(p *project, m *projecttest.Element) {
			p.Component("Spinner").Base("LottieAnimation")
			m.Instance("A", "LottieAnimation").Instance("B", "Spinner").Instance("C", "Container").Set("C.SourceShaderFile", "Glow.fx")
		}, []string{"Spinner.gucx|unsupported|Lottie", "unsupported|Glow.fx", `Main.gusx|unsupported|Name="A"`}},
	})
}

func TestWarnsOfJustWhatIsNotDrawn(t *testing.T) {
	for standard := range schema.StandardOther {
		if standard == schema.StandardScreen {
			continue
		}
		p := projecttest.New()
		p.Screen("Main").Instance("A", standard.String())
		undrawn := 0
		ui := chicle.New(load(t, p.Save(), projecttest.File), &chicle.Options{OnProblem: func(*chicle.Problem) { undrawn++ }})
		if _, err := ui.Show("Screens/Main"); err != nil {
			t.Fatal(err)
		}
		if ui.Frame(); len(check(t, p.FS)) != undrawn {
			t.Errorf("drawing a %s gives %d problems, and check %v", standard, undrawn, check(t, p.FS))
		}
	}
}

func TestAssets(t *testing.T) {
	localize := func(p *project) {
		p.Settings = "<LocalizationFile>Words.csv</LocalizationFile>\n"
		p.Write("Words.csv", "ID,English,French\nT_Play,Play,Jouer\nT_Quit,Quit,\n")
	}
	runCases(t, map[string]checkCase{
		"a picture, wherever it is named": {func(p *project, m *projecttest.Element) {
			picture(p, "Art/Hero.png")
			p.Component("Card").Instance("S", "Sprite").Set("S.SourceFile", `Art\Herro.png`)
			m.Instance("A", "Card").Instance("B", "Card").Set("B.S.X", 1.0).Instance("N", "NineSlice").Set("N.SourceFile", "Art/Herro.png")
		}, []string{`Card.gucx|missing-file|S.SourceFile|"Hero.png"?`, "Main.gusx|N.SourceFile"}},
		"in a state": {func(_ *project, m *projecttest.Element) {
			m.Instance("S", "Sprite").State("Look/Hot").Set("S.SourceFile", "Hot.png")
		}, []string{"Hot.png does not exist|S.SourceFile"}},
		"through a row": {func(p *project, m *projecttest.Element) {
			p.Component("Styles").Var("Icon", "string", "Coin")
			m.Instance("S", "Sprite").Row("S", `SourceFile = Components/Styles.Icon + ".png"`)
		}, []string{"Coin.png does not exist|^SourceFile ="}},
		"corrupt pixels": {func(p *project, m *projecttest.Element) {
			p.Write("Cut.png", string(assettest.PNG(64, 64, color.White)[:50]))
			m.Instance("S", "Sprite").Set("S.SourceFile", "Cut.png")
		}, []string{"malformed-file|Cut.png|S.SourceFile"}},
		"letter case": {func(p *project, m *projecttest.Element) {
			picture(p, "Art/Hero.png")
			m.Instance("S", "Sprite").Set("S.SourceFile", "art/Hero.png")
		}, []string{`path-case|S.SourceFile|"Art/Hero.png"?`}},
		"a font, once": {func(_ *project, m *projecttest.Element) {
			m.Set("Label.FontSize", 30).Instance("B", "Text").Set("B.FontSize", 30)
		}, []string{"missing-font|Font30Arial|Label.FontSize"}},
		"a font in markup": {func(_ *project, m *projecttest.Element) {
			m.Set("Label.Text", "a [FontSize=40]b[/FontSize]")
		}, []string{"missing-font|Font40Arial|Label.Text"}},
		"a standard's fonts, where they are chosen": {func(p *project, m *projecttest.Element) {
			p.Standard("Text").State("Style/H1").Set("FontSize", 40).State("Style/H2").Set("FontSize", 30).State("Style/H3").Set("FontSize", 20)
			m.Set("Label.StyleState", "H1").State("Look/Hot").Set("Label.StyleState", "H2")
		}, []string{"Main.gusx|Font40Arial|Label.StyleState", "Main.gusx|Font30Arial|Label.StyleState"}},
		"translations": {func(p *project, m *projecttest.Element) {
			localize(p)
			p.Component("Button").Instance("T", "Text").Set("T.Text", "Sample")
			p.Component("Footer").Instance("T", "Text").Set("T.Text", "T_Quit")
			p.Component("Header").Instance("T", "Text").Set("T.Text", "Options")
			m.Set("Label.Text", "T_Ploy").Instance("A", "Button").Set("A.T.Text", "T_Play").Instance("H", "Header")
		}, []string{"Footer.gucx|missing-translation|in French", "Header.gucx|English, French", `Main.gusx|"T_Play"?`}},
		"no file of translations": {func(p *project, _ *projecttest.Element) {
			localize(p)
			delete(p.FS, "Words.csv")
		}, []string{"Game.gumx|missing-file|^Words.csv"}},
	})
}

func TestBehaviors(t *testing.T) {
	slider := func(p *project) *projecttest.Element {
		p.Settings = `<BehaviorReference Name="Slide" />` + "\n"
		p.Write("Behaviors/Slide.behx", `<BehaviorSave><Name>Slide</Name>
<RequiredVariables><Variable Type="float" Name="Share" /></RequiredVariables>
<Category><Name>Look</Name></Category>
<RequiredInstances>
<InstanceSave><Name>Track</Name><BaseType>Container</BaseType></InstanceSave>
<InstanceSave><Name>Thumb</Name><Behaviors><BehaviorReference><Name>Slide</Name></BehaviorReference></Behaviors></InstanceSave>
</RequiredInstances>
<RequiredAnimations><string>Show</string></RequiredAnimations></BehaviorSave>`)
		return p.Component("Slider").Behavior("Slide")
	}
	runCases(t, map[string]checkCase{
		"lacking": {func(p *project, _ *projecttest.Element) { slider(p).Instance("Trak", "Container") }, []string{
			`GUM0001|animation "Show"|^Slide<`, `category "Look"`, `instance "Thumb"`, `instance "Track"|"Trak"?`, `variable "Share"`,
		}},
		"misfitting": {func(p *project, _ *projecttest.Element) {
			slider(p).Var("Share", "bool", true).Instance("Track", "Text").Instance("Thumb", "Container").
				Animate(projecttest.Animation{Name: "Show"}).State("Look/Hot")
		}, []string{`"Track" to be a Container`, `"Thumb" to have Slide`, "of type float"}},
		"not listed": {func(p *project, _ *projecttest.Element) { slider(p).Behaviors[0] = "Slid" }, []string{`missing-behavior|"Slide"?`}},
		"no file": {func(p *project, _ *projecttest.Element) {
			slider(p)
			delete(p.FS, "Behaviors/Slide.behx")
		}, []string{"Game.gumx|missing-behavior|BehaviorReference"}},
	})
}

func TestWhatAControlNeedsAndGives(t *testing.T) {
	p := projecttest.New()
	p.Component("Toast").Behavior("ToastBehavior").Instance("TextInstanse", "Text")
	p.Component("Button").Behavior("ButtonBehavior").Row("", "Visible = IsEnabled")
	found := analysis.Check(load(t, p.Save(), projecttest.File), chicle.Options{Controls: controls.Standard()})
	wantProblems(t, found, `Toast.gucx|GUM0001|lacks the instance "TextInstance"|"TextInstanse"?`)
}

func TestAnotherPartIsNoHint(t *testing.T) {
	p := projecttest.New()
	p.Component("Toast").Behavior("ToastBehavior").Instance("IconInstance", "Sprite")
	found := analysis.Check(load(t, p.Save(), projecttest.File), chicle.Options{Controls: controls.Standard()})
	if len(found) != 1 || found[0].Hint != "" {
		t.Errorf("want one problem with no hint, got %v", found)
	}
}

func TestReportsEveryBrokenFile(t *testing.T) {
	p := projecttest.New()
	main := p.Screen("Main").Row("", "X = Nope")
	for _, name := range []string{"Conflict", "Cut", "Gone"} {
		p.Component(name)
		main.Instance(name, name).Row("", "Y = "+name+".X + Components/"+name+".X")
	}
	p.Screen("Other").Animate(projecttest.Animation{Name: "A"})
	files := p.Save()
	p.Write("Components/Conflict.gucx", "<ComponentSave>\n<<<<<<< ours\n=======\n>>>>>>> theirs\n</ComponentSave>")
	p.Write("Components/Cut.gucx", "<ComponentSave>\n<Name>")
	p.Write("Screens/OtherAnimations.ganx", "<ElementAnimationsSave>")
	delete(files, "Components/Gone.gucx")
	wantProblems(t, check(t, files), "Conflict.gucx:2|merge-conflict", "Cut.gucx:2|malformed-file",
		`Game.gumx|missing-file|Name="Gone"`, "GUM0009|Nope", "OtherAnimations.ganx|malformed-file")
}

func TestFilesAboveTheFolder(t *testing.T) {
	p := projecttest.New()
	p.Screen("Main").Instance("A", "Sprite").Set("A.SourceFile", "../Art/A.png").Instance("B", "Sprite").Set("B.SourceFile", `..\Art\B.png`)
	files := fstest.MapFS{"Art/A.png": {Data: assettest.PNG(4, 4, color.White)}, "Art/B.png": {Data: assettest.PNG(4, 4, color.White)}}
	for name, file := range p.Save() {
		files["ui/"+name] = file
	}
	wantProblems(t, analysis.Check(load(t, files, "ui/"+projecttest.File), chicle.Options{}), "outside-folder|../Art/A.png and 1 more|A.SourceFile")
}

// caseBlind opens a file in any letter case, as Windows does.
type caseBlind struct{ files fstest.MapFS }

func (c caseBlind) Open(name string) (fs.File, error) {
	for actual := range c.files {
		if strings.EqualFold(actual, name) {
			name = actual
		}
	}
	return c.files.Open(name)
}

func TestFindsLetterCaseWhereItDoesNotMatter(t *testing.T) {
	p := projecttest.New()
	p.Screen("Main")
	files := p.Save()
	files["Screens/main.gusx"] = files["Screens/Main.gusx"]
	delete(files, "Screens/Main.gusx")
	wantProblems(t, check(t, caseBlind{files}), `Game.gumx|path-case|"Screens/main.gusx"?`)
}
