package ebitengine

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/chicle-ui/chicle"
)

type keyboard struct {
	modifiers [4]bool
	held      [ebiten.KeyMax + 1]chicle.Key // what each key was pressed as
	pressed   []ebiten.Key
}

// update leaves out the presses of a tick in which an input method used the keyboard.
func (k *keyboard) update(in *chicle.Input, composed bool) {
	for i, native := range [...]ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta} {
		forward(in, chicle.KeyShift+chicle.Key(i), &k.modifiers[i], ebiten.IsKeyPressed(native))
	}
	k.pressed = inpututil.AppendJustPressedKeys(k.pressed[:0])
	for _, native := range k.pressed {
		k.release(in, native) // it may have come up and gone down again in one tick
		if key := translate(native); key != chicle.KeyNone && !composed {
			k.held[native] = key
			in.PressKey(key)
		}
	}
	for native, key := range k.held {
		if key != chicle.KeyNone && !ebiten.IsKeyPressed(ebiten.Key(native)) {
			k.release(in, ebiten.Key(native))
		}
	}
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
	name := native.String()
	for _, prefix := range [...]string{"Arrow", "Digit", "Numpad"} {
		name = strings.TrimPrefix(name, prefix)
	}
	if chord, err := chicle.ParseChord(name); err == nil && chord.Key > chicle.KeyMeta {
		return chord.Key
	}
	return chicle.KeyNone
}
