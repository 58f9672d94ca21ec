package chicle

import "slices"

// An Action is what a key means to a menu. Controls go by actions, so that a game can choose the keys.
type Action uint8

// The actions, with the keys that they start with.
const (
	ActionNone     Action = iota
	ActionAccept          // Enter, Space, PadA
	ActionCancel          // Escape, PadB
	ActionUp              // Up, PadUp, PadStickUp
	ActionDown            // Down, PadDown, PadStickDown
	ActionLeft            // Left, PadLeft, PadStickLeft
	ActionRight           // Right, PadRight, PadStickRight
	ActionNext            // Tab, PadRightShoulder
	ActionPrevious        // Shift+Tab, PadLeftShoulder
	ActionPageUp          // PageUp, PadLeftTrigger
	ActionPageDown        // PageDown, PadRightTrigger
	ActionFirst           // Home
	ActionLast            // End
	actionCount
)

type bindings [actionCount][]Chord

func (k *keyboard) bound() *bindings {
	if k.bindings == nil {
		k.bindings = &bindings{
			ActionAccept:   {{Key: KeyEnter}, {Key: KeySpace}, {Key: PadA}},
			ActionCancel:   {{Key: KeyEscape}, {Key: PadB}},
			ActionUp:       {{Key: KeyUp}, {Key: PadUp}, {Key: PadStickUp}},
			ActionDown:     {{Key: KeyDown}, {Key: PadDown}, {Key: PadStickDown}},
			ActionLeft:     {{Key: KeyLeft}, {Key: PadLeft}, {Key: PadStickLeft}},
			ActionRight:    {{Key: KeyRight}, {Key: PadRight}, {Key: PadStickRight}},
			ActionNext:     {{Key: KeyTab}, {Key: PadRightShoulder}},
			ActionPrevious: {{KeyTab, ModShift}, {Key: PadLeftShoulder}},
			ActionPageUp:   {{Key: KeyPageUp}, {Key: PadLeftTrigger}},
			ActionPageDown: {{Key: KeyPageDown}, {Key: PadRightTrigger}},
			ActionFirst:    {{Key: KeyHome}},
			ActionLast:     {{Key: KeyEnd}},
		}
	}
	return k.bindings
}

func (b *bindings) action(chord Chord) Action {
	if chord.Key.IsPad() {
		chord.Modifiers = 0
	}
	for action, chords := range b {
		if slices.Contains(chords, chord) {
			return Action(action)
		}
	}
	return ActionNone
}

// Bindings returns the chords that mean an action. The slice is the caller's.
func (in *Input) Bindings(action Action) []Chord {
	if action >= actionCount {
		return nil
	}
	return slices.Clone(in.input.keys.bound()[action])
}

// Bind makes these chords, and no others, mean an action. They stop meaning any other.
func (in *Input) Bind(action Action, chords ...Chord) {
	if action >= actionCount {
		(*UI)(in).Report(badCall("there is no action %d", action))
		return
	}
	b := in.input.keys.bound()
	for other := range b {
		b[other] = slices.DeleteFunc(b[other], func(c Chord) bool { return slices.Contains(chords, c) })
	}
	b[action] = slices.Clone(chords)
}
