package chicle_test

import (
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestOldVariablesAreConvertedWhereverTheyLead(t *testing.T) {
	files := projecttest.New()
	files.Component("Dot").Base("Circle").Set("Radius", 4.0).Set("Width", 3.0)
	files.Component("Planet").Base("Circle").Var("Radius", "float", 9.0)
	files.Component("Badge").Instance("Dot", "Dot").Expose("Dot.Radius", "Size").
		Instance("Ring", "Arc").Expose("Ring.DropshadowBlurX", "Softness")
	files.Component("Card").Instance("Badge", "Badge").Expose("Badge.Size", "BadgeSize")
	files.Screen("Main").Instance("Plain", "Dot").
		Instance("Direct", "Circle").Set("Direct.Radius", 5.0).
		Instance("Derived", "Dot").Set("Derived.Radius", 6.0).
		Instance("Badge", "Badge").Set("Badge.Size", 7.0).Set("Badge.Softness", 8.0).
		Instance("Card", "Card").Set("Card.BadgeSize", 9.0).
		Instance("Planet", "Planet").Set("Planet.Radius", 1.0).
		Instance("Both", "Arc").Set("Both.DropshadowBlurX", 8.0).Set("Both.DropshadowBlur", 2.0)
	g, _ := shown(t, files, "Screens/Main")
	g.want("Plain.Width", 8, "Direct.Height", 10, "Derived.Width", 12, "Badge.Dot.Height", 14, "Card.Badge.Dot.Width", 18,
		"Planet.Width", 32, "Planet.Radius", 1, "Badge.Ring.DropshadowBlur", 8, "Both.DropshadowBlur", 2)
	g.wantProblems()
}

func TestAVariableThatChicleLacksIsReportedIfItMatters(t *testing.T) {
	files := projecttest.New()
	files.Standard("Sprite").Set("ColorOperation", 3)
	files.Component("Icon").Instance("Art", "Sprite").Expose("Art.ColorOperation", "Tinting")
	files.Screen("Main").Instance("Icon", "Icon").Set("Icon.Tinting", 6).
		Instance("Retyped", "Text").Set("Retyped.ColorOperation", 6).Set("Gone.ColorOperation", 6)
	g, _ := shown(t, files, "Screens/Main")
	g.wantProblems("Main.gusx Icon.Tinting ColorOperation supported")
}

func TestTextEffectsAreReportedWhereGumHasThem(t *testing.T) {
	files := projecttest.New()
	files.Screen("Main").Instance("A", "Text").Set("A.Text", "[Wave]Hi[/Wave]")
	g, _ := shown(t, files, "Screens/Main")
	g.wantProblems()
	files.Settings = "<Version>9</Version>"
	g, _ = shown(t, files, "Screens/Main")
	g.wantProblems("Main.gusx Wave A.Text")
}

func TestSettingsThatChicleLacksAreReportedOnce(t *testing.T) {
	files := projecttest.New()
	files.Settings = "<Version>12</Version><SnapLayoutToWholePixels>false</SnapLayoutToWholePixels>"
	start(t, files).wantProblems()
	files.Settings = "<Version>99</Version>\n<SnapLayoutToWholePixels>true</SnapLayoutToWholePixels>"
	g := start(t, files)
	g.wantProblems("Game.gumx:5 99", "Game.gumx:6 SnapLayoutToWholePixels")
	g.save()
	g.wantProblems()
}

func TestARowWithADesignTokenKeepsTheSavedValue(t *testing.T) {
	files := projecttest.New()
	files.Screen("Main").Instance("A", "Text").Set("A.X", 24.0).Row("A", "X = {Brand:spacing.md} * 2").
		Row("A", `Text = "\"{not:one}"`)
	g, _ := shown(t, files, "Screens/Main")
	g.want("A.X", 24, "A.Text", `"{not:one}`)
	g.wantProblems()
}

func TestAnElementNamesItsFileOfAnimations(t *testing.T) {
	const usual, screen = "Screens/MainAnimations.ganx", "Screens/Main.gusx"
	files := projecttest.New()
	files.Settings = "<Version>11</Version>"
	files.Screen("Main").Animate(projecttest.Animation{Name: "Usual"})
	g, main := shown(t, files, "Screens/Main")
	files.Write("Motion/Own.ganx", strings.Replace(string(files.FS[usual].Data), "Usual", "Own", 1))
	files.Write(screen, strings.Replace(string(files.FS[screen].Data), "</ScreenSave>",
		`<AnimationFiles><AnimationFile>Motion\Own.ganx</AnimationFile></AnimationFiles></ScreenSave>`, 1))
	g.Reload()
	if got := main.Animations(); len(got) != 1 || got[0] != "Own" {
		t.Errorf("the animations are %q", got)
	}
	g.wantProblems()
}
