// Demo runs Chicle's demo as a game of its own, on a desktop or, built as WebAssembly, in a browser.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/ebitengine"
	"github.com/chicle-ui/chicle/examples/waylight"
)

// A game takes its Draw and Layout from the view.
type game struct{ *ebitengine.View }

func (g game) Update() error {
	g.View.Update()
	return nil
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	project, err := chicle.Load(waylight.Files, waylight.ProjectPath)
	if err != nil {
		return err
	}
	ui := chicle.New(project, &chicle.Options{Controls: controls.Standard()})
	if err := waylight.Start(ui); err != nil {
		return err
	}
	ebiten.SetWindowTitle("Waylight")
	ebiten.SetWindowSize(project.Size())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return ebiten.RunGame(game{ebitengine.New(ui, &ebitengine.Options{Fit: chicle.FitZoom})})
}
