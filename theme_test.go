package chicle_test

import (
	"image/color"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

const styles = "Components/Styles"

// themed has two cards whose back takes a colour from the styles, and another while it is hot.
func themed() *projecttest.Project {
	files := projecttest.New()
	files.Component("Styles").Var("Gap", "float", 4.0).Var("Wide", "float", 0.0).Row("", "Wide = Gap * 10").
		Instance("Primary", "ColoredRectangle").Set("Primary.Red", 10).
		Instance("Accent", "ColoredRectangle").Set("Accent.Red", 20).
		State("Theme/Night").Set("Primary.Red", 1).Set("Gap", 8.0).
		State("Theme/Day").Set("Accent.Red", 250)
	files.Component("Card").Row("", "Width = Components/Styles.Wide").Instance("Label", "Text").
		Instance("Back", "ColoredRectangle").Row("Back", "Color = Components/Styles.Primary.Color").
		State("Look/Hot").Row("Back", "Color = Components/Styles.Accent.Color")
	files.Screen("Main").Instance("A", "Card").Instance("B", "Card").Set("B.Width", 7.0)
	return files
}

func TestAStyleReachesEveryInstanceAndSparesOverrides(t *testing.T) {
	g, screen := shown(t, themed(), "Screens/Main")
	detached := g.build("Components/Card")
	must(t, screen.Find("B").SetState("Look", "Hot"))
	g.set("A.Back.Green", 99)

	must(t, g.SetStyle(styles, "Primary.Color", color.NRGBA{1, 2, 3, 255}))
	must(t, g.SetStyle(styles, "Accent.Red", 77))
	must(t, g.SetStyle(styles, "Gap", 5))
	g.want("A.Back.Red", 1, "A.Back.Green", 99, "A.Width", 50, "B.Back.Red", 77, "B.Width", 7)
	wantEqual(t, "a detached card's width", detached.Width(), 50)
	wantEqual(t, "a later card's width", g.build("Components/Card").Width(), 50)

	must(t, g.ResetStyle(styles, "Primary.Color"))
	g.want("A.Back.Red", 10, "A.Back.Green", 99, "A.Back.Blue", 255)
}

func TestAStyleWinsOverARowAndOutlivesAReload(t *testing.T) {
	g, _ := shown(t, themed(), "Screens/Main")
	must(t, g.SetStyle(styles, "Wide", 3))
	must(t, g.SetStyle("Standards/Text", "FontScale", 2))
	g.files.Component("Styles").Set("Gap", 9.0)
	g.save()
	g.want("A.Width", 3, "B.Label.FontScale", 2)
	must(t, g.ResetStyle(styles, "Wide"))
	got, err := g.Style(styles, "Wide")
	must(t, err)
	wantEqual(t, "the authored value", got.Float(), 90)
}

func TestAStyleBelongsToOneUI(t *testing.T) {
	g, _ := shown(t, themed(), "Screens/Main")
	must(t, chicle.New(g.Project(), nil).SetStyle(styles, "Gap", 1))
	g.want("A.Width", 40)
}

func TestAThemeTakesThePlaceOfTheLast(t *testing.T) {
	g, _ := shown(t, themed(), "Screens/Main")
	must(t, g.SetTheme(chicle.StateTheme(styles, "Theme", "Night")))
	g.want("A.Back.Red", 1, "A.Width", 80)
	must(t, g.SetTheme(chicle.StateTheme(styles, "Theme", "Day").With(styles, "Primary.Blue", 5)))
	g.want("A.Back.Red", 10, "A.Back.Blue", 5, "A.Width", 40)
	must(t, g.SetTheme(chicle.Theme{}))
	g.want("A.Back.Red", 10, "A.Back.Blue", 255)
}

func TestAStateThemeFollowsEditsToItsState(t *testing.T) {
	g, _ := shown(t, themed(), "Screens/Main")
	must(t, g.SetTheme(chicle.StateTheme(styles, "Theme", "Night")))
	g.files.Component("Styles").State("Theme/Night").Set("Gap", 6.0)
	g.save()
	g.want("A.Width", 60)
}

func TestSingleStylesStayOnTopOfTheTheme(t *testing.T) {
	g, _ := shown(t, themed(), "Screens/Main")
	must(t, g.SetStyle(styles, "Gap", 1))
	for _, theme := range []chicle.Theme{chicle.StateTheme(styles, "Theme", "Night"), chicle.Theme{}.With(styles, "Gap", 2)} {
		must(t, g.SetTheme(theme))
		g.want("A.Width", 10)
	}
	must(t, g.ResetStyle(styles, "Gap"))
	g.want("A.Width", 20)
}

func TestAThemeFromAnotherProject(t *testing.T) {
	other := projecttest.New()
	other.Component("Styles").Var("Gap", "float", 0.0).Row("", "Gap = 1 + 2").Var("TheirsAlone", "int", 1).
		Instance("Primary", "ColoredRectangle").Set("Primary.Red", 123)
	theme, err := chicle.ProjectTheme(start(t, other).Project(), styles)
	must(t, err)
	g, _ := shown(t, themed(), "Screens/Main")
	must(t, g.SetTheme(theme))
	g.want("A.Back.Red", 123, "A.Width", 30)
	_, err = chicle.ProjectTheme(g.Project(), "Components/Style")
	wantError(t, err, `"Components/Styles"`)
}

func TestAWrongStyleChangesNothing(t *testing.T) {
	g, _ := shown(t, themed(), "Screens/Main")
	wantError(t, g.SetStyle("Components/Style", "Gap", 1), `"Components/Styles"`)
	wantError(t, g.SetStyle(styles, "Primry.Red", 1), `"Primary"`)
	wantError(t, g.SetStyle(styles, "Gap", true), "Gap", "float")
	wantError(t, g.ResetStyle(styles, "Gaps"), `"Gap"`)
	wantError(t, g.SetTheme(chicle.Theme{}.With(styles, "Gap", 1).With(styles, "Gapp", 1)), `"Gap"`)
	wantError(t, g.SetTheme(chicle.StateTheme(styles, "Theme", "Nite")), "Nite")
	g.want("A.Width", 40)
}
