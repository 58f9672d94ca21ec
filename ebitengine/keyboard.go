package ebitengine

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/chicle-ui/chicle"
)

type keyboard struct {
	modifiers [4]bool
	held      [ebiten.KeyMax + 1]chicle.Key // what each key was pressed as
	changed   []ebiten.Key
}

// update leaves out the presses of a tick in which an input method used the keyboard.
func (k *keyboard) update(in *chicle.Input, composed bool) {
	for i, native := range [...]ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta} {
		forward(in, chicle.KeyShift+chicle.Key(i), &k.modifiers[i], ebiten.IsKeyPressed(native))
	}
	k.changed = inpututil.AppendJustPressedKeys(k.changed[:0])
	for _, native := range k.changed {
		k.release(in, native) // it may have come up and gone down again in one tick
		if key := translate(native); key != chicle.KeyNone && !composed {
			k.held[native] = key
			in.PressKey(key)
		}
	}
	for native, key := range k.held {
		if key != chicle.KeyNone && inpututil.KeyPressDuration(ebiten.Key(native)) == 0 {
			k.release(in, ebiten.Key(native))
		}
	}
}

func (k *keyboard) justChanged() bool {
	k.changed = inpututil.AppendJustReleasedKeys(inpututil.AppendJustPressedKeys(k.changed[:0]))
	return len(k.changed) > 0
}

func (k *keyboard) release(in *chicle.Input, native ebiten.Key) {
	if key := k.held[native]; key != chicle.KeyNone {
		k.held[native] = chicle.KeyNone
		in.ReleaseKey(key)
	}
}

// forward presses or releases a key if its state has changed.
func forward(in *chicle.Input, key chicle.Key, was *bool, is bool) {
	if is && !*was {
		in.PressKey(key)
	} else if !is && *was {
		in.ReleaseKey(key)
	}
	*was = is
}

// translate goes by a key's place, so that W, A, S and D lie together on any keyboard. A shortcut goes by the letter
// on the key, as Ctrl+Z does in other programs.
func translate(native ebiten.Key) chicle.Key {
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		if label := ebiten.KeyName(native); len(label) == 1 && label[0] >= 'a' && label[0] <= 'z' {
			return chicle.KeyA + chicle.Key(label[0]-'a')
		}
	}
	return keyAt(native, ebiten.IsNumLockOn())
}

// keyAt returns KeyNone for a modifier, and for a key that the UI has no name for.
func keyAt(native ebiten.Key, numLock bool) chicle.Key {
	if native >= ebiten.KeyNumpad0 && native <= ebiten.KeyNumpad9 && !numLock {
		return [...]chicle.Key{
			chicle.KeyInsert, chicle.KeyEnd, chicle.KeyDown, chicle.KeyPageDown, chicle.KeyLeft,
			chicle.KeyNone, chicle.KeyRight, chicle.KeyHome, chicle.KeyUp, chicle.KeyPageUp,
		}[native-ebiten.KeyNumpad0]
	}
	switch {
	case native >= ebiten.KeyA && native <= ebiten.KeyZ:
		return chicle.KeyA + chicle.Key(native-ebiten.KeyA)
	case native >= ebiten.KeyDigit0 && native <= ebiten.KeyDigit9:
		return chicle.Key0 + chicle.Key(native-ebiten.KeyDigit0)
	case native >= ebiten.KeyNumpad0 && native <= ebiten.KeyNumpad9:
		return chicle.Key0 + chicle.Key(native-ebiten.KeyNumpad0)
	case native >= ebiten.KeyF1 && native <= ebiten.KeyF12:
		return chicle.KeyF1 + chicle.Key(native-ebiten.KeyF1)
	case native == ebiten.KeyNumpadDecimal && !numLock:
		return chicle.KeyDelete
	}
	return [ebiten.KeyMax + 1]chicle.Key{
		ebiten.KeyEnter:          chicle.KeyEnter,
		ebiten.KeyEscape:         chicle.KeyEscape,
		ebiten.KeySpace:          chicle.KeySpace,
		ebiten.KeyTab:            chicle.KeyTab,
		ebiten.KeyBackspace:      chicle.KeyBackspace,
		ebiten.KeyDelete:         chicle.KeyDelete,
		ebiten.KeyInsert:         chicle.KeyInsert,
		ebiten.KeyHome:           chicle.KeyHome,
		ebiten.KeyEnd:            chicle.KeyEnd,
		ebiten.KeyPageUp:         chicle.KeyPageUp,
		ebiten.KeyPageDown:       chicle.KeyPageDown,
		ebiten.KeyMinus:          chicle.KeyMinus,
		ebiten.KeyEqual:          chicle.KeyEqual,
		ebiten.KeyComma:          chicle.KeyComma,
		ebiten.KeyPeriod:         chicle.KeyPeriod,
		ebiten.KeySlash:          chicle.KeySlash,
		ebiten.KeyBackslash:      chicle.KeyBackslash,
		ebiten.KeySemicolon:      chicle.KeySemicolon,
		ebiten.KeyQuote:          chicle.KeyQuote,
		ebiten.KeyBackquote:      chicle.KeyBackquote,
		ebiten.KeyBracketLeft:    chicle.KeyBracketLeft,
		ebiten.KeyBracketRight:   chicle.KeyBracketRight,
		ebiten.KeyArrowUp:        chicle.KeyUp,
		ebiten.KeyArrowDown:      chicle.KeyDown,
		ebiten.KeyArrowLeft:      chicle.KeyLeft,
		ebiten.KeyArrowRight:     chicle.KeyRight,
		ebiten.KeyNumpadEnter:    chicle.KeyEnter,
		ebiten.KeyNumpadEqual:    chicle.KeyEqual,
		ebiten.KeyNumpadSubtract: chicle.KeyMinus,
		ebiten.KeyNumpadDecimal:  chicle.KeyPeriod,
		ebiten.KeyNumpadDivide:   chicle.KeySlash,
	}[native]
}
