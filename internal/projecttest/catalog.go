package projecttest

import "fmt"

// Catalog returns a project for benchmarks that grows in step with a number of components. Each has states, an
// animation, exposed variables and rows that read Components/Styles, and the screen Catalog holds one of each.
func Catalog(components int) *Project {
	p := New()
	styles, screen := p.Component("Styles"), p.Screen("Catalog")
	for i := range components {
		name := fmt.Sprint("Item", i)
		styles.Var(name+"Size", "int", 18)
		p.Component(name).Var("Count", "int", i).Instance("Back", "ColoredRectangle").Instance("Label", "Text").
			Expose("Label.Text", "Caption").Row("Back", "Width = Count").Row("Label", "FontSize = Components/Styles."+name+"Size").
			State("Look/Calm").Set("Back.Red", 0).State("Look/Hot").Set("Back.Red", 255).
			Animate(Animation{Name: "Heat", Keys: []Key{{Name: "Look/Calm"}, {Time: 1, Name: "Look/Hot"}}})
		screen.Instance(name, name).Set(name+".Caption", name)
	}
	return p
}
