package chicle_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// healthBars has a screen with two bars, whose fill follows a custom variable.
func healthBars() *projecttest.Project {
	files := projecttest.New()
	files.Component("Bar").Var("Health", "float", 1.0).Set("Width", 200.0).
		Instance("Fill", "ColoredRectangle").Row("Fill", "Width = Width * Health").
		Instance("Label", "Text").Row("Label", `Text = Round(Health * 100) + "%"`).
		Row("", `LookState = Health < 0.25 ? "Low" : "Fine"`).
		State("Look/Low").Set("Fill.Green", 0).
		State("Look/Fine").Set("Fill.Green", 200)
	files.Screen("Main").Instance("A", "Bar").Instance("B", "Bar").Set("B.Health", 0.5)
	return files
}

func TestEachInstanceHasItsOwnLiveRows(t *testing.T) {
	g, screen := shown(t, healthBars(), "Screens/Main")
	g.want("A.Fill.Width", 200, "B.Fill.Width", 100, "B.Label.Text", "50%", "A.LookState", "Fine")
	must(t, screen.Find("A").Set("Health", 0.125))
	g.want("A.Fill.Width", 25, "A.Fill.Green", 0, "A.LookState", "Low", "B.Fill.Width", 100, "B.Fill.Green", 200)
	g.wantProblems()
}

func TestTheLastWriteWinsUntilAnInputChanges(t *testing.T) {
	g, screen := shown(t, healthBars(), "Screens/Main")
	g.set("A.Fill.Width", 7)
	g.want("A.Fill.Width", 7)
	g.set("A.Health", 0.5)
	g.want("A.Fill.Width", 100)
	g.set("A.Fill.Width", 8)
	must(t, screen.Reset("A.Fill.Width"))
	g.want("A.Fill.Width", 100)
	screen.ResetAll()
	g.want("A.Fill.Width", 200)
}

func TestABatchRunsRowsAndHandlersOnceAtItsEnd(t *testing.T) {
	g, screen := shown(t, healthBars(), "Screens/Main")
	var widths []float32
	stop := screen.Variable("A.Fill.Width").OnChange(func(v chicle.Value) { widths = append(widths, v.Float()) })
	g.Batch(func() {
		g.set("A.Health", 0.5)
		g.set("A.Width", 50)
		g.want("A.Fill.Width", 200)
	})
	g.set("A.Health", 0.5)
	stop()
	g.set("A.Health", 1)
	wantEqual(t, "the widths heard", widths, []float32{25})
}

func TestAHandlerThatFeedsItselfIsCutShort(t *testing.T) {
	g, screen := shown(t, healthBars(), "Screens/Main")
	x := screen.Variable("A.X")
	x.OnChange(func(v chicle.Value) { x.SetFloat(v.Float() + 1) })
	x.SetFloat(1)
	g.wantProblems("X keeps changing")
}

func TestAWrongWriteNamesTheNearestRightOne(t *testing.T) {
	g, screen := shown(t, healthBars(), "Screens/Main")
	wantError(t, screen.Set("A.Helth", 1), "Helth", `"Health"`)
	wantError(t, screen.Set("A.Fil.Width", 1), `"Fill"`)
	wantError(t, screen.Set("A.Health", "full"), "Health", "float")
	wantError(t, screen.Set("A.Health", struct{}{}), "struct")
	wantError(t, screen.Set("A.Width", math.NaN()), "Width", "NaN")
	wantError(t, screen.Set("A.Width", color.Black), "colour")
	wantError(t, screen.Set("A.XOrigin", "Centre"), `"Center"`)
	wantError(t, screen.Set("A.AbsoluteWidth", 1), "layout")
	wantError(t, screen.Find("A").SetState("Look", "Lo"), `"Low"`)
	g.want("A.Health", 1, "A.Width", 200)
	g.wantProblems()
	screen.Variable("A.Health").SetString("full")
	screen.Variable("A.Helth")
	g.wantProblems("Health float", `Helth "Health"`)
}

func TestRowsFollowLayoutAndOrder(t *testing.T) {
	files := projecttest.New()
	files.Screen("Main").Instance("Label", "Text").Set("Label.Text", "abc").
		Set("Label.WidthUnits", chicle.SizeRelativeToChildren).Set("Label.Width", 0.0).
		Instance("Rule", "Container").Row("Rule", "Width = Label.AbsoluteWidth + 4").Row("Rule", "Y = @Index * 10").
		Row("Rule", "X = AbsoluteWidth / 2")
	g, screen := shown(t, files, "Screens/Main")
	g.want("Rule.Width", 33, "Rule.Y", 10, "Rule.X", 400)
	screen.Find("Label").SetText("abcde")
	screen.InsertChild(0, g.build("Standards/Container"))
	g.SetSize(100, 100)
	g.want("Rule.Width", 53, "Rule.Y", 20, "Rule.X", 50)
}

func TestRowsFollowTheLanguage(t *testing.T) {
	files := projecttest.New()
	files.Settings = "<LocalizationFile>Words.csv</LocalizationFile><CurrentLanguageIndex>1</CurrentLanguageIndex>"
	files.Write("Words.csv", "ID,English,French\nT_Yes,Yes,Oui\n")
	files.Component("Styles").Row("", "Width = global::Localization.CurrentLanguage * 100")
	files.Screen("Main").Instance("Label", "Text").Set("Label.Text", "T_Yes").Row("Label", "Width = Components/Styles.Width")
	g, screen := shown(t, files, "Screens/Main")
	wantEqual(t, "languages", g.Languages(), []string{"English", "French"})
	must(t, g.SetLanguage(2))
	wantEqual(t, "lines", screen.Find("Label").Lines(), []string{"Oui"})
	g.want("Label.Width", 200)
	wantError(t, g.SetLanguage(3), "no language 3")
}

func TestAFaultyRowIsReportedOnceWithItsPlace(t *testing.T) {
	for row, words := range map[string]string{
		"X = 1 +":                   "row-syntax",
		"X = Frob(Y)":               "row-syntax Frob",
		"X = Y > 0":                 "row-refused",
		"X = X + Y":                 "GUM0013",
		"Width = AbsoluteWidth + 1": "row-unsettled",
	} {
		files := projecttest.New()
		files.Component("Part").Set("X", 5.0).Row("", row)
		files.Screen("Main").Instance("A", "Part").Instance("B", "Part")
		g, _ := shown(t, files, "Screens/Main")
		for y := range 3 {
			g.set("A.Y", y)
			g.Update(0)
		}
		g.want("A.X", 5, "B.X", 5)
		g.wantProblems("Components/Part.gucx: " + words)
	}
}

func TestARowThatReadsItselfThroughAContainerIsALoop(t *testing.T) {
	for _, rows := range [][]string{{"X = Components/Panel.Part.X + 1"}, {"Y = Components/Panel.Part.X + 1", "X = Y"}} {
		files := projecttest.New()
		part := files.Component("Part").Set("X", 5.0)
		for _, row := range rows {
			part.Row("", row)
		}
		files.Component("Panel").Instance("Part", "Part")
		files.Screen("Main").Instance("A", "Part")
		g, _ := shown(t, files, "Screens/Main")
		g.wantProblems("GUM0013 Components/Panel.Part.X")
		g.want("A.X", 5)
	}
}
