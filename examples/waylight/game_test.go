package waylight_test

import (
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/chicletest"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/examples/waylight"
)

type player struct {
	*chicletest.Driver
	t  *testing.T
	ui *chicle.UI
}

func start(t *testing.T) player {
	t.Helper()
	project, err := chicle.Load(waylight.Files, waylight.ProjectPath)
	if err != nil {
		t.Fatal(err)
	}
	ui := chicle.New(project, &chicle.Options{Controls: controls.Standard(), OnProblem: func(p *chicle.Problem) { t.Error(p) }})
	p := player{chicletest.New(t, ui), t, ui}
	if err := waylight.Start(ui); err != nil {
		t.Fatal(err)
	}
	p.Wait(time.Second)
	return p
}

func (p player) find(path string) *chicle.Node { return p.ui.Screen().Find(path) }

// click clicks each node in turn, and lets what it starts come to rest.
func (p player) click(paths ...string) {
	p.t.Helper()
	for _, path := range paths {
		p.Click(p.find(path))
		p.Wait(time.Second)
	}
}

func (p player) want(path, want string) {
	p.t.Helper()
	if got, err := p.ui.Screen().Get(path); err != nil || got.String() != want {
		p.t.Errorf("%s: %s is %q (%v), want %q", p.ui.Screen().Element(), path, got, err, want)
	}
}

func (p player) wantTheme(want string) {
	p.t.Helper()
	if got, _ := p.ui.Style("Components/Styles", "ThemeState"); got.String() != want {
		p.t.Errorf("the theme is %s, want %s", got, want)
	}
}

func TestEachThemeRestylesEveryScreen(t *testing.T) {
	p := start(t)
	var skies []color.NRGBA
	for _, theme := range []string{"Ember", "Aurora", "Daybreak"} {
		p.wantTheme(theme)
		sky := p.find("Scenery.Sky").FillColor()
		if slices.Contains(skies, sky) {
			t.Errorf("%s has the sky of another theme", theme)
		}
		skies = append(skies, sky)
		for _, button := range []string{"Play", "Leave", "Settings", "Done"} {
			p.click(button)
			p.ui.Frame() // which reports any missing picture or font
			if got := p.find("Scenery.Sky").FillColor(); got != sky {
				t.Errorf("%s in %s has the sky %v, want %v", p.ui.Screen().Element(), theme, got, sky)
			}
		}
		p.click("NextTheme")
	}
	p.wantTheme("Ember")
}

func TestRowsDrawTheHealthBar(t *testing.T) {
	p := start(t)
	p.click("Play")
	sound := p.find("Hull.Level").FillColor()
	p.click("Storm", "Storm")
	p.want("Hull.Level.Width", "22")
	p.want("Hull.Figure.Text", "22 / 100")
	p.want("Advice.Text", "Taking on water. Mend the hull!")
	if p.find("Hull.Level").FillColor() == sound {
		t.Error("a low bar has the colour of a sound one")
	}
	p.click("Storm")
	p.want("Hull.Health", "0")
	p.click(slices.Repeat([]string{"Mend"}, 6)...)
	p.want("Hull.Health", "100")
	p.Wait(time.Minute)
	p.want("Distance.Text", "Arrived")
}

func TestSettingsByMouse(t *testing.T) {
	p := start(t)
	p.click("Settings", "Daybreak", "Lamp", "Compass", "Captain")
	p.Key("Ctrl+A")
	p.Type("[IsBold=1]")
	p.Drag(p.find("Sun.ThumbInstance"), 600, 0)
	p.want("Scenery.SunHeight", "100")
	p.want("SunFigure.Text", "100%")
	ports := controls.ListBoxOf(p.find("Ports"))
	p.Drag(p.find("Ports.VerticalScrollBarInstance.ThumbInstance"), 0, 300)
	p.Click(ports.Row(ports.Len() - 1))

	p.click("Done", "Play")
	p.wantTheme("Daybreak")
	p.want("Scenery.SunHeight", "100")
	p.want("Scenery.Beam.Visible", "False")
	p.want("Compass.Visible", "False")
	p.want("Goal.Text", "Reach Far Willow Inlet")
	if got := p.find("Captain").Lines(); !slices.Equal(got, []string{"Captain [IsBold=1]"}) {
		t.Errorf("the HUD names the captain %q", got)
	}

	p.click("Leave", "Settings")
	p.want("Daybreak.IsChecked", "True")
	p.want("Ember.IsChecked", "False")
	p.want("Lamp.IsChecked", "False")
	p.want("Sun.Value", "100")
}

func TestSettingsByDirectionsAlone(t *testing.T) {
	for device, keys := range map[string][6]string{
		"keyboard": {"Up", "Down", "Left", "Right", "Enter", "Escape"},
		"gamepad":  {"PadUp", "PadDown", "PadLeft", "PadRight", "PadA", "PadB"},
	} {
		t.Run(device, func(t *testing.T) {
			up, down, left, right, accept, cancel := keys[0], keys[1], keys[2], keys[3], keys[4], keys[5]
			p := start(t)
			steer := func(to string, keys ...string) {
				t.Helper()
				if p.Key(keys...); !p.find(to).Contains(p.ui.Focused()) {
					t.Fatalf("%v led to %s, want %s", keys, p.ui.Focused().Path(), to)
				}
			}
			steer("Ember", down, accept)
			steer("Aurora", right, accept)
			steer("Sun", down, right, right)
			steer("Rename", down, accept)
			steer("Ports", right, accept, down, down, accept)
			steer("Compass", down, up, accept)
			steer("Seas", up, up, accept, down, accept)
			steer("Play", cancel)
			steer("Storm", accept, right, left, accept)
			p.Wait(time.Second)

			p.wantTheme("Aurora")
			p.want("Scenery.SunHeight", "45")
			p.want("Captain.Text", "Captain Marlow")
			p.want("Goal.Text", "Reach Copper Quay")
			p.want("Compass.Visible", "False")
			p.want("Hull.Health", "27")
		})
	}
}
