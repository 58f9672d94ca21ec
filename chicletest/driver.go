// Package chicletest drives a UI from a Go test and compares it with golden pictures. It needs no display.
//
//	d := chicletest.New(t, ui)
//	d.Click(screen.Find("Name"))
//	d.Type("Ada")
//	d.Key("Enter")
//	d.Wait(time.Second)
//	d.Golden("greeting")
//
// Run the tests with CHICLE_UPDATE=1 in the environment to write the pictures.
package chicletest

import (
	"testing"
	"time"

	"github.com/chicle-ui/chicle"
)

const ticksPerSecond = 60

// A Driver plays the user of a UI. Each step of its input takes one tick, a 60th of a second; no real time passes.
type Driver struct {
	tb testing.TB
	ui *chicle.UI
}

// New returns a driver for a UI, which it closes when the test ends. From now on a mistake in a call on the UI, such
// as finding a name that does not exist, fails the test. A problem in one of the project's files is only logged.
func New(tb testing.TB, ui *chicle.UI) *Driver {
	ui.OnProblem(func(p *chicle.Problem) {
		if p.File == "" {
			tb.Error(p)
		} else {
			tb.Log(p)
		}
	})
	tb.Cleanup(ui.Close)
	return &Driver{tb, ui}
}

func (d *Driver) must(err error) {
	d.tb.Helper()
	if err != nil {
		d.tb.Fatal(err)
	}
}

func (d *Driver) tick() { d.ui.Update(1.0 / ticksPerSecond) }

// Wait lets time pass, in ticks as in a game.
func (d *Driver) Wait(duration time.Duration) {
	ticks := duration * ticksPerSecond
	for ; ticks >= time.Second; ticks -= time.Second {
		d.tick()
	}
	d.ui.Update(ticks.Seconds() / ticksPerSecond)
}

// Type enters text at the focus. It stops the test if nothing has the focus.
func (d *Driver) Type(text string) {
	d.tb.Helper()
	if d.ui.Update(0); d.ui.Focused() == nil {
		d.tb.Fatal("cannot type: nothing has the focus")
	}
	d.ui.Input().Type(text)
	d.tick()
}

// Key presses and releases keys or gamepad buttons in turn, named as in "Enter", "Shift+Tab" or "PadA".
func (d *Driver) Key(chords ...string) {
	d.tb.Helper()
	for _, name := range chords {
		chord, err := chicle.ParseChord(name)
		d.must(err)
		d.ui.Input().Tap(chord)
		d.tick()
	}
}
