package ebitengine

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle"
)

func TestEveryKeyOfTheUIIsTheOneOfItsName(t *testing.T) {
	reached := map[chicle.Key]bool{}
	for native := range ebiten.KeyMax + 1 {
		key, name := keyAt(native, true), native.String()
		if key != chicle.KeyNone && !strings.HasPrefix(name, "Numpad") {
			if reached[key] = true; strings.TrimPrefix(strings.TrimPrefix(name, "Arrow"), "Digit") != key.String() {
				t.Errorf("%s is %s", name, key)
			}
		}
	}
	for key := chicle.KeyEnter; key <= chicle.KeyF12; key++ {
		if !key.IsPad() && !reached[key] {
			t.Errorf("no key is %s", key)
		}
	}
	if on, off := keyAt(ebiten.KeyNumpad8, true), keyAt(ebiten.KeyNumpad8, false); on != chicle.Key0+8 || off != chicle.KeyUp {
		t.Errorf("the keypad's 8 is %s with Num Lock and %s without", on, off)
	}
}

func TestAStickHoldsOneDirectionWithoutChatter(t *testing.T) {
	var held padKeys
	for _, step := range []struct {
		x, y float64
		want chicle.Key
	}{
		{0.4, 0, chicle.KeyNone},
		{0.6, 0.55, chicle.PadStickRight},
		{0.4, 0.9, chicle.PadStickRight},
		{0.3, 0.9, chicle.PadStickDown},
		{0, -1, chicle.PadStickUp},
		{0, -0.3, chicle.KeyNone},
	} {
		var now, want padKeys
		if now.addStick(step.x, step.y, &held); step.want != chicle.KeyNone {
			want[step.want-chicle.PadA] = true
		}
		if held = now; now != want {
			t.Errorf("at %v, %v got %v, want %s", step.x, step.y, now, step.want)
		}
	}
}

func TestACorrectionReplacesTheTextAroundTheCaret(t *testing.T) {
	entry := chicle.TextEntry{Before: "a teh ", After: "fox"}
	for _, c := range []struct {
		before, text, after string
		want                chicle.TextEvent
	}{
		{"a teh ", "x", "fox", chicle.TextEvent{Text: "x"}},
		{"a ", "the", " fox", chicle.TextEvent{Text: "the ", EraseBefore: 4}},
		{"a teh f", "i", "x", chicle.TextEvent{Text: "fi", EraseAfter: 2}},
	} {
		if got := replacement(entry, c.before, c.text, c.after); got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}
