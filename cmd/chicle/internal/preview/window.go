package preview

import (
	"context"
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/ebitengine"
	"github.com/chicle-ui/chicle/inspector"
)

// ErrNoDisplay is wrapped by the error of a window that could not be opened.
var ErrNoDisplay = errors.New("there is no display")

// A Window shows a UI, with the inspector behind a key, and follows the saves of its project.
type Window struct {
	UI    *chicle.UI
	Path  string // of the project's file
	Title string
	// Fit says how the UI follows the window, which opens at the size of the UI's view.
	Fit chicle.Fit
	// Opened, if set, is called once the window is up.
	Opened func()
}

// Run returns when the window is closed or the command's context ends. It prints a line for each reload.
// After [ErrNoDisplay], nothing watches the UI. It must be called once, on the main goroutine.
func (w Window) Run(command *cobra.Command) error {
	stop, err := Follow(command, w.UI, w.Path)
	if err != nil {
		return err
	}
	defer stop()
	ebiten.SetWindowTitle(w.Title)
	ebiten.SetWindowSize(max(w.UI.Viewport().Width, 1), max(w.UI.Viewport().Height, 1))
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	g := &game{Window: w, ctx: command.Context()}
	if err = ebiten.RunGame(g); err != nil && g.view == nil {
		return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	return err
}

type game struct {
	Window
	ctx  context.Context
	view *ebitengine.View // nil until the window is up, so that a UI is left alone if it never is
}

func (g *game) open() *ebitengine.View {
	if g.view == nil {
		width, height := g.UI.Size()
		g.view = ebitengine.New(g.UI, &ebitengine.Options{Fit: g.Fit, DesignWidth: width, DesignHeight: height})
		inspector.New(g.UI, nil)
		if g.Opened != nil {
			g.Opened()
		}
	}
	return g.view
}

func (g *game) Update() error {
	if g.ctx.Err() != nil {
		return ebiten.Termination
	}
	g.open().Update()
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(cli.Backdrop())
	g.open().Draw(screen)
}

func (g *game) Layout(width, height int) (int, int) { return g.open().Layout(width, height) }

func (g *game) LayoutF(width, height float64) (float64, float64) {
	return g.open().LayoutF(width, height)
}
