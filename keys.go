package chicle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle/internal/problem"
)

// A Key is a key of the keyboard, or a button of a gamepad in the standard layout.
type Key uint8

// The keys. Those of letters, digits and functions run in order.
const (
	KeyNone Key = iota
	KeyShift
	KeyCtrl
	KeyAlt
	KeyMeta // Command, or the Windows key
	KeyEnter
	KeyEscape
	KeySpace
	KeyTab
	KeyBackspace
	KeyDelete
	KeyInsert
	KeyUp
	KeyDown
	KeyLeft
	KeyRight
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyMinus
	KeyEqual
	KeyComma
	KeyPeriod
	KeySlash
	KeyBackslash
	KeySemicolon
	KeyQuote
	KeyBackquote
	KeyBracketLeft
	KeyBracketRight

	PadA // the lowest of the four on the right
	PadB
	PadX
	PadY
	PadUp
	PadDown
	PadLeft
	PadRight
	PadStickUp // the left stick, pushed past half way
	PadStickDown
	PadStickLeft
	PadStickRight
	PadLeftShoulder
	PadRightShoulder
	PadLeftTrigger
	PadRightTrigger
	PadBack
	PadStart

	KeyA
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ
	Key0
	Key1
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
)

// namedKeys are the names of the keys before KeyA.
const namedKeys = `None Shift Ctrl Alt Meta Enter Escape Space Tab Backspace Delete Insert Up Down Left Right
	Home End PageUp PageDown Minus Equal Comma Period Slash Backslash Semicolon Quote Backquote BracketLeft BracketRight
	PadA PadB PadX PadY PadUp PadDown PadLeft PadRight PadStickUp PadStickDown PadStickLeft PadStickRight
	PadLeftShoulder PadRightShoulder PadLeftTrigger PadRightTrigger PadBack PadStart`

// String returns the name of the key's constant without "Key", such as "Enter", "A", "F5" or "PadA".
func (k Key) String() string {
	if k > KeyF12 {
		return "Key(" + strconv.Itoa(int(k)) + ")"
	}
	return keyNames()[k]
}

func keyNames() []string {
	names := append(strings.Fields(namedKeys), strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "")...)
	for k := KeyF1; k <= KeyF12; k++ {
		names = append(names, "F"+strconv.Itoa(int(k-KeyF1)+1))
	}
	return names
}

// IsPad reports whether the key is a gamepad's.
func (k Key) IsPad() bool { return k >= PadA && k <= PadStart }

// modifier returns the modifier that the key is, or 0.
func (k Key) modifier() Modifiers {
	if k < KeyShift || k > KeyMeta {
		return 0
	}
	return 1 << (k - KeyShift)
}

// Modifiers are the keys that are held to change another. They combine with |.
type Modifiers uint8

// The modifiers.
const (
	ModShift Modifiers = 1 << iota
	ModCtrl
	ModAlt
	ModMeta
)

func (m Modifiers) each(f func(Key)) {
	for _, k := range [...]Key{KeyCtrl, KeyAlt, KeyMeta, KeyShift} {
		if m&k.modifier() != 0 {
			f(k)
		}
	}
}

// A Chord is a key with its modifiers.
type Chord struct {
	Key       Key
	Modifiers Modifiers
}

// String returns the chord as in "Ctrl+Shift+Z".
func (c Chord) String() (text string) {
	c.Modifiers.each(func(k Key) { text += k.String() + "+" })
	return text + c.Key.String()
}

// ParseChord reads what [Chord.String] writes, in any letter case.
func ParseChord(text string) (Chord, error) {
	var chord Chord
	names := keyNames()
	for name := range strings.SplitSeq(text, "+") {
		if chord.Key != KeyNone && chord.Key.modifier() == 0 {
			return Chord{}, badCall("in %q, %s is not Ctrl, Alt, Meta or Shift", text, chord.Key)
		}
		name = strings.TrimSpace(name)
		index := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
		if index <= 0 {
			failure := problem.New(problem.UnknownName, problem.Place{}, "there is no key %q", name)
			return Chord{}, problem.Suggest(failure, name, names[1:])
		}
		chord = Chord{Key(index), chord.Modifiers | chord.Key.modifier()}
	}
	return chord, nil
}
