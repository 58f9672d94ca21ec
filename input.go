package chicle

import (
	"math"

	"github.com/chicle-ui/chicle/internal/event"
)

// Input is where a UI's mouse, touches, keys and text come in. Its methods queue plain events, which the next
// [UI.Update] hands to the nodes in order. ebitengine's View calls them; so can a test, or another engine.
//
// Positions are in pixels of the frame, which [UI.Viewport] relates to the canvas.
type Input UI

// Input returns the UI's input.
func (ui *UI) Input() *Input { return (*Input)(ui) }

type inputState struct {
	queue     []rawEvent
	updating  bool
	now       float64
	clipboard Clipboard
	pointers  pointers
	focus     focusState
	keys      keyboard
}

type rawKind uint8

const (
	rawMove rawKind = iota
	rawLeave
	rawPress
	rawRelease
	rawCancel
	rawWheel
	rawKeyDown
	rawKeyUp
	rawText
)

// A rawEvent is one call of a method of Input.
type rawEvent struct {
	kind    rawKind
	button  MouseButton
	key     Key
	pointer pointerID
	x, y    float32
	text    TextEvent
}

// inputHandlers is what a node has to do with input.
type inputHandlers struct {
	pointer  *[pointerKinds]event.List[*PointerEvent]
	keyboard *keyboardHandlers
	focus    FocusMode
	cursor   Cursor
	disabled bool
	tabOrder int
}

func (in *Input) send(e rawEvent) {
	if finite(e.x) && finite(e.y) {
		in.input.queue = append(in.input.queue, e)
	}
}

func finite(f float32) bool { return f >= -math.MaxFloat32 && f <= math.MaxFloat32 }

// MoveMouse puts the mouse at a position.
func (in *Input) MoveMouse(x, y float32) { in.send(rawEvent{kind: rawMove, x: x, y: y}) }

// RemoveMouse says that the mouse is over nothing until it next moves, as when it has left the window.
func (in *Input) RemoveMouse() { in.send(rawEvent{kind: rawLeave}) }

// PressMouse presses a button where the mouse is.
func (in *Input) PressMouse(button MouseButton) { in.send(rawEvent{kind: rawPress, button: button}) }

// ReleaseMouse releases a button where the mouse is.
func (in *Input) ReleaseMouse(button MouseButton) {
	in.send(rawEvent{kind: rawRelease, button: button})
}

// Wheel turns the wheel by notches, or parts of one. A positive y scrolls up, and a positive x to the left.
func (in *Input) Wheel(x, y float32) { in.send(rawEvent{kind: rawWheel, x: x, y: y}) }

// Touch puts a finger at a position: down if its id is new, and else moved there.
func (in *Input) Touch(id int, x, y float32) {
	finger := pointerID{touch: true, id: id}
	in.send(rawEvent{kind: rawMove, pointer: finger, x: x, y: y})
}

// EndTouch lifts a finger.
func (in *Input) EndTouch(id int) {
	finger := pointerID{touch: true, id: id}
	in.send(rawEvent{kind: rawRelease, pointer: finger})
	in.send(rawEvent{kind: rawLeave, pointer: finger})
}

// PressKey presses a key or a gamepad's button. The UI repeats it until it is released.
func (in *Input) PressKey(key Key) { in.send(rawEvent{kind: rawKeyDown, key: key}) }

// ReleaseKey releases a key or a gamepad's button.
func (in *Input) ReleaseKey(key Key) { in.send(rawEvent{kind: rawKeyUp, key: key}) }

// Tap presses and releases a key with its modifiers.
func (in *Input) Tap(chord Chord) {
	chord.Modifiers.each(in.PressKey)
	in.PressKey(chord.Key)
	in.ReleaseKey(chord.Key)
	chord.Modifiers.each(in.ReleaseKey)
}

// Cancel lets go of all buttons, fingers and keys without a click, as when the window goes to the background.
func (in *Input) Cancel() { in.send(rawEvent{kind: rawCancel}) }

func (ui *UI) updateInput(seconds float64) {
	s := &ui.input
	if s.updating { // a handler called Update
		return
	}
	s.updating = true
	defer func() { s.updating = false }()
	s.now += seconds
	s.pointers.took, s.keys.took = false, false
	ui.settleFocus()
	ui.settlePointers()
	// What handlers queue waits for the next update, so that an update always ends.
	count := len(s.queue)
	for i := range count {
		ui.handle(s.queue[i])
		ui.settleFocus()
	}
	left := copy(s.queue, s.queue[count:])
	clear(s.queue[left:])
	s.queue = s.queue[:left]
	ui.repeatKey()
	if count > 0 {
		ui.settlePointers()
	}
}

func (ui *UI) handle(e rawEvent) {
	switch e.kind {
	case rawMove, rawLeave, rawPress, rawRelease, rawWheel:
		ui.handlePointer(e)
	case rawKeyDown:
		ui.pressKey(e.key)
	case rawKeyUp:
		ui.releaseKey(e.key)
	case rawText:
		ui.enterText(e.text)
	case rawCancel:
		ui.cancelPointers()
		ui.cancelKeys()
	}
}
