// Minimal is the smallest complete game on Chicle: one screen of the demo's project, and buttons that work.
package main

import (
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/ebitengine"
	"github.com/chicle-ui/chicle/examples/waylight"
)

type game struct{ view *ebitengine.View }

func (g game) Update() error              { g.view.Update(); return nil }
func (g game) Draw(screen *ebiten.Image)  { g.view.Draw(screen) }
func (g game) Layout(w, h int) (int, int) { return g.view.Layout(w, h) }

func main() {
	project, err := chicle.Load(waylight.Files, "ui/Waylight.gumx")
	if err != nil {
		log.Fatal(err)
	}
	ui := chicle.New(project, &chicle.Options{Controls: controls.Standard()})
	hud, err := ui.Show("Screens/Hud")
	if err != nil {
		log.Fatal(err)
	}

	// The bar's length, its colour and the advice below it are rows that read this one variable.
	health := hud.Variable("Hull.Health")
	controls.ButtonOf(hud.Find("Storm")).OnClick(func() { health.SetFloat(max(health.Get().Float()-25, 0)) })
	controls.ButtonOf(hud.Find("Mend")).OnClick(func() { health.SetFloat(100) })
	controls.ButtonOf(hud.Find("Leave")).OnClick(func() { os.Exit(0) })

	ebiten.SetWindowSize(project.Size())
	if err := ebiten.RunGame(game{ebitengine.New(ui, nil)}); err != nil {
		log.Fatal(err)
	}
}
