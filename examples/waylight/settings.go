package waylight

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
)

type settings struct {
	sunHeight     float64
	captain       string
	sea, port     int // indices
	lamp, compass bool
}

func defaultSettings() settings {
	return settings{sunHeight: 35, captain: captains()[0], sea: 1, lamp: true, compass: true}
}

// light sets the sun and the lamp. The settings screen has no need of it: its rows read them from the controls.
func (s *settings) light(scenery *chicle.Node) {
	scenery.Variable("SunHeight").SetFloat(float32(s.sunHeight))
	scenery.Variable("IsLit").SetBool(s.lamp)
}

func (g *game) showSettings() error {
	screen, err := g.show("Screens/Settings")
	if err != nil {
		return err
	}
	s := &g.settings
	for _, name := range themes() {
		choice := controls.RadioButtonOf(screen.Find(name))
		if name == g.theme() {
			choice.SetChecked(true)
			choice.Focus()
		}
		choice.OnClick(func() { g.setTheme(name) })
	}

	sun := controls.SliderOf(screen.Find("Sun"))
	sun.SetValue(s.sunHeight)
	sun.OnChange(func(height float64) { s.sunHeight = height })

	captain := controls.TextBoxOf(screen.Find("Captain"))
	captain.SetText(s.captain)
	captain.OnChange(func(name string) { s.captain = name })
	// A gamepad cannot type.
	controls.ButtonOf(screen.Find("Rename")).OnClick(func() { captain.SetText(after(captains(), s.captain)) })

	bindChoice(controls.ComboBoxOf(screen.Find("Seas")), seas(), &s.sea)
	bindChoice(controls.ListBoxOf(screen.Find("Ports")), ports(), &s.port)
	bindCheck(controls.CheckBoxOf(screen.Find("Lamp")), &s.lamp)
	bindCheck(controls.CheckBoxOf(screen.Find("Compass")), &s.compass)
	link(screen.Find("Done"), g.showTitle)
	return nil
}

// A chooser is a list box or a combo box.
type chooser interface {
	controls.List
	Select(index int)
	OnSelect(func(index int)) (stop func())
}

func bindChoice[T any](list chooser, items []T, chosen *int) {
	controls.SetItems(list, items)
	list.Select(*chosen)
	list.OnSelect(func(index int) {
		if index >= 0 {
			*chosen = index
		}
	})
}

func bindCheck(box *controls.CheckBox, setting *bool) {
	box.SetChecked(*setting)
	box.OnChange(func(checked bool) { *setting = checked })
}
