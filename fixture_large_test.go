package chicle_test

import (
	"strconv"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// tilesPerShelf and the five nodes of a tile make a shelf 101 nodes.
const tilesPerShelf = 20

// shop has a screen of shelves of themed tiles, and one sign that alone reads the style "Rare".
func shop(shelves int) *projecttest.Project {
	files := projecttest.New()
	files.Component("Styles").Var("Gap", "float", 4.0).Var("Rare", "int", 1).Instance("Primary", "ColoredRectangle")
	files.Component("Tile").Var("Stock", "float", 1.0).Set("Width", 70.0).Set("Height", 40.0).
		Instance("Back", "ColoredRectangle").Row("Back", "Color = Components/Styles.Primary.Color").
		Set("Back.WidthUnits", chicle.SizeRelativeToParent).Set("Back.Width", 0.0).
		Instance("Name", "Text").Set("Name.Text", "Green tea").Expose("Name.Text", "Caption").
		Instance("Price", "Text").Set("Price.Y", 20.0).
		Instance("Level", "ColoredRectangle").Set("Level.Height", 2.0).Row("Level", "Width = Width * Stock").
		State("Look/Idle").Set("Name.Alpha", 200).Set("Level.Visible", false).
		State("Look/Hot").Set("Name.Alpha", 255).Set("Level.Visible", true).
		Animate(projecttest.Animation{Name: "Pulse", Loops: true, Keys: []projecttest.Key{{Name: "Look/Idle"}, {Time: 1, Name: "Look/Hot"}}})
	shelf := files.Component("Shelf").Set("ChildrenLayout", chicle.LayoutLeftToRightStack).Set("WrapsChildren", true).
		Set("WidthUnits", chicle.SizeRelativeToParent).Set("Width", 0.0).
		Set("HeightUnits", chicle.SizeRelativeToChildren).Set("Height", 0.0).Row("", "StackSpacing = Components/Styles.Gap")
	for i := range tilesPerShelf {
		name := "T" + strconv.Itoa(i)
		shelf.Instance(name, "Tile").Set(name+".Caption", "Tea "+strconv.Itoa(i))
	}
	screen := files.Screen("Main").Set("ChildrenLayout", chicle.LayoutTopToBottomStack).
		Instance("Sign", "Text").Row("Sign", "Red = Components/Styles.Rare")
	for i := range shelves {
		screen.Instance("S"+strconv.Itoa(i), "Shelf")
	}
	return files
}

// A change is something that a game does each frame, which alternates with its argument.
type change struct {
	name    string
	prepare func(g *game, tile *chicle.Node) func(odd int)
}

var steadyChanges = []change{
	{"idle", func(*game, *chicle.Node) func(int) { return func(int) {} }},
	{"typed setter", func(_ *game, tile *chicle.Node) func(int) {
		return func(odd int) { tile.SetY(float32(odd)) }
	}},
	{"handle", func(_ *game, tile *chicle.Node) func(int) {
		stock := tile.Variable("Stock")
		stock.OnChange(func(chicle.Value) {})
		return func(odd int) { stock.SetFloat(float32(odd)) }
	}},
	{"text", func(_ *game, tile *chicle.Node) func(int) {
		price, texts := tile.Find("Price"), [2]string{"12 gold", "9 gold"}
		return func(odd int) { price.SetText(texts[odd]) }
	}},
	{"state", func(g *game, tile *chicle.Node) func(int) {
		look, states := tile.Variable("LookState"), [2]string{"Idle", "Hot"}
		return func(odd int) { look.SetString(states[odd]) }
	}},
	{"animation", func(g *game, tile *chicle.Node) func(int) {
		must(g.tb, tile.Play("Pulse"))
		return func(int) {}
	}},
	{"resize", func(g *game, _ *chicle.Node) func(int) {
		return func(odd int) { g.SetSize(float32(800-200*odd), 600) }
	}},
}

// frames returns a function that makes a change and then does the UI's work of one frame.
func (g *game) frames(c change) func() {
	apply, odd := c.prepare(g, g.Screen().Find("S0.T1")), 0
	return func() {
		odd = 1 - odd
		apply(odd)
		g.Update(1.0 / 60)
		g.Frame()
	}
}
