package chicle_test

import (
	"fmt"
	"image/color"
	"log"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// show stands for loading a project that was made in Gum's editor, and showing its screen.
func show(files *projecttest.Project) (*chicle.UI, *chicle.Node) {
	project, err := chicle.Load(files.Save(), "Game.gumx")
	if err != nil {
		log.Fatal(err)
	}
	ui := chicle.New(project, nil)
	screen, err := ui.Show("Screens/Main")
	if err != nil {
		log.Fatal(err)
	}
	return ui, screen
}

// The bar A has a custom variable, Health. Its Fill has the row `Width = Width * Health`.
func ExampleNode_Set() {
	_, screen := show(healthBars())
	bar := screen.Find("A")
	if err := bar.Set("Health", 0.25); err != nil {
		log.Fatal(err)
	}
	fmt.Println(bar.Find("Fill").Width(), bar.Find("Label").Text())
	fmt.Println(bar.Set("Helth", 1))
	// Output:
	// 50 25%
	// unknown-name Components/Bar has no variable "Helth" (did you mean "Health"?)
}

func ExampleNode_Variable() {
	_, screen := show(healthBars())
	health := screen.Variable("A.Health")
	stop := screen.Variable("A.LookState").OnChange(func(v chicle.Value) { fmt.Println("the bar looks", v) })
	defer stop()
	for _, share := range []float32{0.5, 0.2, 0.1, 1} {
		health.SetFloat(share)
	}
	// Output:
	// the bar looks Low
	// the bar looks Fine
}

func ExampleUI_Batch() {
	ui, screen := show(healthBars())
	bar := screen.Find("A")
	bar.Variable("Fill.Width").OnChange(func(v chicle.Value) { fmt.Println("the fill is", v, "wide") })
	ui.Batch(func() {
		bar.SetWidth(300)
		bar.Variable("Health").SetFloat(0.5)
	})
	// Output: the fill is 150 wide
}

// A card's Back has the row `Color = Components/Styles.Primary.Color`.
func ExampleUI_SetStyle() {
	ui, screen := show(themed())
	if err := ui.SetStyle("Components/Styles", "Primary.Color", color.NRGBA{200, 40, 40, 255}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(screen.Find("A.Back").Color(), screen.Find("B.Back").Color())
	// Output: {200 40 40 255} {200 40 40 255}
}

// A card is ten times as wide as the style Gap, which the state Night doubles.
func ExampleUI_SetTheme() {
	ui, screen := show(themed())
	night := chicle.StateTheme("Components/Styles", "Theme", "Night")
	roomy := night.With("Components/Styles", "Gap", 12)
	for _, theme := range []chicle.Theme{night, roomy, {}} {
		if err := ui.SetTheme(theme); err != nil {
			log.Fatal(err)
		}
		fmt.Println(screen.Find("A").Width())
	}
	// Output:
	// 80
	// 120
	// 40
}
