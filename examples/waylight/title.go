package waylight

import "github.com/chicle-ui/chicle/controls"

const titleScreen = "Screens/Title"

func (g *game) showTitle() error {
	screen, err := g.show(titleScreen)
	if err != nil {
		return err
	}
	g.settings.light(screen.Find("Scenery"))
	link(screen.Find("Play"), g.showHUD)
	link(screen.Find("Settings"), g.showSettings)
	controls.ButtonOf(screen.Find("NextTheme")).OnClick(g.nextTheme)
	screen.Find("Play").Focus()
	report(screen.Play("Enter"))
	return nil
}
