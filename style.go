package chicle

import (
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// styles remembers which styles are single ones and which the theme's, so that either can be taken back alone.
type styles struct {
	single map[blueprint.Address]bool
	theme  map[blueprint.Address]schema.Value
}

// SetStyle replaces an authored value in this UI: a variable of an element's default state, such as "Primary.Red"
// in "Components/Styles". Every row that reads it follows at once, and so does every instance of the element,
// shown or built later. Overrides, current states and what the game set on nodes all stay.
//
// value is as for [Node.Set]. A style wins over a row for the same variable and over the theme, and outlives reloads.
func (ui *UI) SetStyle(element, variable string, value any) error {
	all, failure := ui.checkStyle(element, variable, value)
	if failure != nil {
		return failure
	}
	if ui.styles.single == nil {
		ui.styles.single = map[blueprint.Address]bool{}
	}
	for _, a := range all {
		at := blueprint.Address{Element: element, Path: a.name}
		ui.styles.single[at] = true
		ui.scene.World.SetStyle(at, a.value)
	}
	ui.scene.World.Commit()
	return nil
}

func (ui *UI) checkStyle(element, variable string, value any) ([]assignment, *Problem) {
	e, failure := ui.scene.World.Library().Element(element)
	if failure != nil {
		return nil, failure
	}
	all, failure := assignments(e, variable, value)
	for i := 0; i < len(all) && failure == nil; i++ {
		failure = sheet.Check(e, all[i].name, all[i].value)
	}
	return all, failure
}

// Style returns an authored value as the element's file, its rows and the styles have it.
func (ui *UI) Style(element, variable string) (Value, error) {
	v, failure := ui.scene.World.Authored(blueprint.Address{Element: element, Path: variable})
	if failure == nil {
		return Value{v}, nil
	}
	if e, _ := ui.scene.World.Library().Element(element); e != nil {
		failure = hintAtChannels(failure, e, variable)
	}
	return Value{}, failure
}

// ResetStyle takes back what [UI.SetStyle] set for a variable, or for a colour's channels.
func (ui *UI) ResetStyle(element, variable string) error {
	names, wasSet := []string{variable}, false
	if channels, isColor := channelNames(variable); isColor {
		names = append(names, channels[:]...)
	}
	for _, name := range names {
		if at := (blueprint.Address{Element: element, Path: name}); ui.styles.single[at] {
			delete(ui.styles.single, at)
			wasSet = true
			if themed, ok := ui.styles.theme[at]; ok {
				ui.scene.World.SetStyle(at, themed)
			} else {
				ui.scene.World.ResetStyle(at)
			}
		}
	}
	ui.scene.World.Commit()
	if wasSet {
		return nil
	}
	_, err := ui.Style(element, variable)
	if len(names) > 1 && err != nil {
		_, err = ui.Style(element, names[1])
	}
	return err
}
