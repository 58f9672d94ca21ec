package chicle_test

import (
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestAnimationsPlayPauseAndComplete(t *testing.T) {
	files := stacked()
	files.Component("Row").Row("Label", "Y = X / 2").
		State("Slide/Out").Set("X", 0.0).State("Slide/In").Set("X", 100.0).
		Animate(projecttest.Animation{
			Name:   "Enter",
			Keys:   []projecttest.Key{{Time: 0, Name: "Slide/Out"}, {Time: 1, Name: "Slide/In"}},
			Events: []projecttest.Key{{Time: 0.4, Name: "Whoosh"}},
		})
	g, screen := shown(t, files, "Screens/Main")
	a := screen.Find("A").Animator()
	var heard []string
	a.OnEvent(func(name string) { heard = append(heard, name) })
	a.OnComplete(func(name string) { heard = append(heard, name+" ended") })
	wantError(t, a.Play("Entr"), `"Enter"`)
	must(t, a.Play("Enter"))
	g.Update(0.25)
	a.Pause()
	g.Update(5)
	g.want("A.X", 25, "A.Label.Y", 12.5, "B.X", 0)

	files.Component("Row").State("Slide/In").Set("X", 200.0)
	g.save()
	g.want("A.X", 50)

	a.Resume()
	a.SetSpeed(2)
	g.Update(0.125)
	g.want("A.X", 100)
	g.Update(1)
	g.want("A.X", 200)
	wantEqual(t, "events", heard, []string{"Whoosh", "Enter ended"})

	must(t, a.Blend("Slide/Out", "Slide/In", 0.75))
	g.want("A.X", 150)
}
