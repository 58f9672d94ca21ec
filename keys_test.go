package chicle_test

import (
	"testing"

	"github.com/chicle-ui/chicle"
)

func TestKeysBubbleFromTheFocus(t *testing.T) {
	d := newDesk(t)
	button := d.stop(d.Screen(), "button", 0, 0, 20)
	button.OnKeyDown(func(e *chicle.KeyEvent) {
		if e.Action == chicle.ActionAccept {
			e.Stop()
		}
	})
	button.OnKeyUp(func(e *chicle.KeyEvent) { d.log("up:%v", e.Action == chicle.ActionAccept) })
	d.Screen().OnKeyDown(func(e *chicle.KeyEvent) { d.log("screen:%v", e.Chord) })
	d.OnKeyDown(func(e *chicle.KeyEvent) { d.log("ui:%v", e.Chord) })
	d.tap("Enter")
	d.wantHeard("ui:Enter")
	button.Focus()
	d.tap("W")
	wantEqual(t, "took a key that it did not use", d.in.TookKeyboard(), false)
	d.wantHeard("screen:W ui:W up:false")
	d.in.PressKey(chicle.PadA)
	d.wantHeard("")
	d.wantHeard("")
	wantEqual(t, "took a key that is still held", d.in.TookKeyboard(), true)
	d.in.Cancel()
	d.wantHeard("up:false")
}

func TestHeldKeysRepeatButAcceptDoesNot(t *testing.T) {
	d := newDesk(t)
	counts := map[chicle.Action]int{}
	d.OnKeyDown(func(e *chicle.KeyEvent) { counts[e.Action]++ })
	d.in.SetKeyRepeat(0.5, 0.25)
	for _, key := range []chicle.Key{chicle.KeyDown, chicle.KeyEnter} {
		d.in.PressKey(key)
		for range 9 {
			d.Update(0.125)
		}
		d.in.ReleaseKey(key)
		d.Update(10)
	}
	wantEqual(t, "presses", counts, map[chicle.Action]int{chicle.ActionDown: 4, chicle.ActionAccept: 1, chicle.ActionNone: 3})
}

func TestTheKeyThatOpensAScreenDoesNothingOnIt(t *testing.T) {
	d := newDesk(t)
	first := d.stop(d.Screen(), "first", 0, 0, 20)
	first.OnKeyDown(func(e *chicle.KeyEvent) {
		screen, err := d.Show("Screens/Empty")
		must(t, err)
		second := d.stop(screen, "second", 0, 0, 20)
		second.OnKeyDown(func(*chicle.KeyEvent) { d.log("down") })
		second.OnKeyUp(func(*chicle.KeyEvent) { d.log("up") })
		second.Focus()
	})
	first.Focus()
	d.in.PressKey(chicle.KeyEnter)
	d.Update(1)
	d.Update(1)
	d.in.ReleaseKey(chicle.KeyEnter)
	d.wantHeard("")
	wantEqual(t, "the focus", d.Focused().Name(), "second")
}

func TestKeysCanBeRebound(t *testing.T) {
	d := newDesk(t)
	d.stop(d.Screen(), "a", 0, 0, 20).Focus()
	d.stop(d.Screen(), "b", 0, 30, 20)
	d.in.Bind(chicle.ActionDown, chicle.Chord{Key: chicle.KeyS}, chicle.Chord{Key: chicle.PadA})
	d.walk("Down>a S>b Up>a PadA>b")
	wantEqual(t, "what accepts", d.in.Bindings(chicle.ActionAccept), []chicle.Chord{{Key: chicle.KeyEnter}, {Key: chicle.KeySpace}})
}

func TestChordsReadAsTheyPrint(t *testing.T) {
	for key := chicle.KeyEnter; key <= chicle.KeyF12; key++ {
		want := chicle.Chord{Key: key, Modifiers: chicle.Modifiers(key % 16)}
		got, err := chicle.ParseChord(want.String())
		must(t, err)
		wantEqual(t, "the chord", got, want)
	}
	_, err := chicle.ParseChord("Ctrl+Escap")
	wantError(t, err, `"Escape"`)
	_, err = chicle.ParseChord("A+B")
	wantError(t, err, "not Ctrl")
}

func TestTextGoesToTheFocusAndTakesTheKeyboard(t *testing.T) {
	d := newDesk(t)
	field := d.stop(d.Screen(), "field", 0, 0, 20)
	field.OnText(func(e chicle.TextEvent) { d.log("%s", e.Text) })
	field.SetTextEntry(func() chicle.TextEntry { return chicle.TextEntry{Before: "so far"} })
	d.in.Type("lost")
	d.wantHeard("")
	field.Focus()
	d.in.Type("kept")
	d.wantHeard("kept")
	d.Update(inputTick)
	entry, _ := d.in.TextEntry()
	wantEqual(t, "the entry", entry.Before, "so far")
	wantEqual(t, "took the keyboard", d.in.TookKeyboard(), true)
}
