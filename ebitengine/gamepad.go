package ebitengine

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle"
)

// A stick counts as pushed past one tilt and until it is back under a lesser one, so that it does not chatter.
const (
	stickPushed   = 0.5
	stickReleased = 0.35
)

// padKeys is indexed by a key less chicle.PadA.
type padKeys [chicle.PadStart - chicle.PadA + 1]bool

// gamepads joins all pads of the standard layout into one.
type gamepads struct {
	ids  []ebiten.GamepadID
	held padKeys
}

// update leaves the pads to whichever window is in front.
func (g *gamepads) update(in *chicle.Input, focus *windowFocus) {
	var now padKeys
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	for _, id := range g.ids {
		now.addButtons(id)
		x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
		now.addStick(x, y, &g.held)
	}
	if now != g.held && focus.isLost() {
		now = padKeys{}
	}
	for i, is := range now {
		forward(in, chicle.PadA+chicle.Key(i), &g.held[i], is)
	}
}

func (keys *padKeys) addButtons(id ebiten.GamepadID) {
	for button, key := range [...]chicle.Key{
		ebiten.StandardGamepadButtonRightBottom:      chicle.PadA,
		ebiten.StandardGamepadButtonRightRight:       chicle.PadB,
		ebiten.StandardGamepadButtonRightLeft:        chicle.PadX,
		ebiten.StandardGamepadButtonRightTop:         chicle.PadY,
		ebiten.StandardGamepadButtonLeftTop:          chicle.PadUp,
		ebiten.StandardGamepadButtonLeftBottom:       chicle.PadDown,
		ebiten.StandardGamepadButtonLeftLeft:         chicle.PadLeft,
		ebiten.StandardGamepadButtonLeftRight:        chicle.PadRight,
		ebiten.StandardGamepadButtonFrontTopLeft:     chicle.PadLeftShoulder,
		ebiten.StandardGamepadButtonFrontTopRight:    chicle.PadRightShoulder,
		ebiten.StandardGamepadButtonFrontBottomLeft:  chicle.PadLeftTrigger,
		ebiten.StandardGamepadButtonFrontBottomRight: chicle.PadRightTrigger,
		ebiten.StandardGamepadButtonCenterLeft:       chicle.PadBack,
		ebiten.StandardGamepadButtonCenterRight:      chicle.PadStart,
	} {
		if key != chicle.KeyNone && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
			keys[key-chicle.PadA] = true
		}
	}
}

// addStick adds at most one direction: the one that is held already, or else the one that the stick is nearest to.
func (keys *padKeys) addStick(x, y float64, before *padKeys) {
	const first = int(chicle.PadStickUp - chicle.PadA)
	tilts := [...]float64{-y, y, -x, x}
	for i, tilt := range tilts {
		if before[first+i] && tilt > stickReleased {
			keys[first+i] = true
			return
		}
	}
	for i, tilt := range tilts {
		if tilt > stickPushed && tilt == max(math.Abs(x), math.Abs(y)) {
			keys[first+i] = true
			return
		}
	}
}
