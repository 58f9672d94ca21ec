package waylight

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
)

const (
	full       = 100 // of health and of progress
	mending    = 20
	healthRate = 90 // how fast the bar follows the hull, each second
	topSpeed   = 2  // progress each second, with a sound hull
)

// A voyage writes two numbers. Rows make the rest of the HUD from them: the bar's length and colour, the advice,
// the route and the compass.
type voyage struct {
	health, progress *chicle.Variable
	hull             float32 // what health is on its way to
}

func (g *game) showHUD() error {
	screen, err := g.show("Screens/Hud")
	if err != nil {
		return err
	}
	g.settings.light(screen.Find("Scenery"))
	captain := screen.Find("Captain")
	captain.SetIsPlainText(true) // what a player typed is not markup
	captain.SetText("Captain " + g.settings.captain)
	screen.Find("Goal").SetText("Reach " + ports()[g.settings.port])
	screen.Find("Compass").SetVisible(g.settings.compass)

	v := &voyage{health: screen.Variable("Hull.Health"), progress: screen.Variable("Progress")}
	v.hull = v.health.Get().Float()
	g.voyage = v
	controls.ButtonOf(screen.Find("Storm")).OnClick(func() { v.changeHull(-seas()[g.settings.sea].damage) })
	controls.ButtonOf(screen.Find("Mend")).OnClick(func() { v.changeHull(mending) })
	link(screen.Find("Leave"), g.showTitle)
	screen.Find("Storm").Focus()
	return nil
}

func (v *voyage) changeHull(by float32) { v.hull = min(max(v.hull+by, 0), full) }

func (v *voyage) sail(seconds float32) {
	health, step := v.health.Get().Float(), healthRate*seconds
	v.health.SetFloat(min(max(v.hull, health-step), health+step))
	v.progress.SetFloat(min(v.progress.Get().Float()+topSpeed*seconds*v.hull/full, full))
}
