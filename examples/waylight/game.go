// Package waylight is Chicle's demo: the title menu, HUD and settings of a small sailing game.
//
// The look, and whatever follows from a value, is in the Gum project under ui. The code here only moves between
// screens and sets a few variables. It knows no window, so the chicle command, examples/demo and the tests share it.
package waylight

import (
	"embed"
	"log/slog"
	"slices"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
)

// Files holds the demo's Gum project, at [ProjectPath].
//
//go:embed all:ui
var Files embed.FS

// ProjectPath is the path of the project's file in [Files].
const ProjectPath = "ui/Waylight.gumx"

const styles = "Components/Styles"

// themes returns the states of the styles' Theme category. The settings screen has a radio button of each name.
func themes() []string { return []string{"Ember", "Aurora", "Daybreak"} }

type game struct {
	ui       *chicle.UI
	settings settings
	clock    float64 // in seconds
	voyage   *voyage // nil unless the HUD shows
}

// Start shows the title screen on a UI that has the standard controls. From then on the UI's updates run the game.
func Start(ui *chicle.UI) error {
	g := &game{ui: ui, settings: defaultSettings()}
	if err := g.showTitle(); err != nil {
		return err
	}
	ui.Input().SetDirectionsStartFocus(true)
	ui.OnUpdate(g.update)
	ui.OnKeyDown(func(e *chicle.KeyEvent) {
		if e.Action == chicle.ActionCancel && ui.Screen().Element() != titleScreen {
			e.Stop()
			report(g.showTitle())
		}
	})
	return nil
}

func (g *game) update(seconds float64) {
	g.clock += seconds
	if g.voyage != nil {
		g.voyage.sail(float32(seconds))
	}
}

// show changes the screen. Each has the same scenery, which drifts on from where the last one was.
func (g *game) show(element string) (*chicle.Node, error) {
	screen, err := g.ui.Show(element)
	if err != nil {
		return nil, err
	}
	g.voyage = nil
	scenery := screen.Find("Scenery")
	report(scenery.Play("Drift"))
	scenery.Animator().Seek(g.clock)
	return screen, nil
}

// link makes a button lead to a screen.
func link(button *chicle.Node, show func() error) {
	controls.ButtonOf(button).OnClick(func() { report(show()) })
}

func (g *game) theme() string {
	state, err := g.ui.Style(styles, "ThemeState")
	report(err)
	return state.String()
}

func (g *game) setTheme(name string) {
	report(g.ui.SetTheme(chicle.StateTheme(styles, "Theme", name)))
}

func (g *game) nextTheme() { g.setTheme(after(themes(), g.theme())) }

// after returns the name that follows one in a ring of names, or the first for a name that is not in it.
func after(names []string, name string) string {
	return names[(slices.Index(names, name)+1)%len(names)]
}

// report logs an error and plays on. Only an edit to the project causes one, and the next save may mend it.
func report(err error) {
	if err != nil {
		slog.Error(err.Error())
	}
}
