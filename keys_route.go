package chicle

import (
	"cmp"
	"slices"

	"github.com/chicle-ui/chicle/internal/event"
)

const (
	defaultRepeatDelay    = 0.4
	defaultRepeatInterval = 0.05
)

// A KeyEvent tells of a key or a gamepad's button. It goes to the node with the focus (or else to the open modal),
// then to each ancestor and then to [UI.OnKeyDown], until it is stopped. If nothing stops it, its action moves
// the focus. It is valid only during the call.
type KeyEvent struct {
	Target *Node // where it began to bubble; nil if nothing has the focus
	Chord
	// Action is what the chord is bound to. Accept and Cancel do not repeat: their repeats have ActionNone.
	Action Action
	Repeat bool

	stopped bool
}

// Stop says that the key was used. It goes no further, and [Input.TookKeyboard] is true.
func (e *KeyEvent) Stop() { e.stopped = true }

type keyboardHandlers struct {
	focuses, blurs event.List[FocusEvent]
	downs, ups     event.List[*KeyEvent]
	texts          event.List[TextEvent]
	textEntry      func() TextEntry
}

type keyboard struct {
	bindings *bindings
	downs    event.List[*KeyEvent]
	held     []heldKey // in the order of pressing
	took     bool
	event    KeyEvent // events are never nested, so one serves

	repeating                   Key
	repeatAt                    float64
	repeatSet                   bool
	repeatDelay, repeatInterval float64
}

type heldKey struct {
	key    Key
	action Action
	target *Node
	taken  bool
}

func (n *Node) keyboard() *keyboardHandlers {
	h := &n.extras().handlers
	if h.keyboard == nil {
		h.keyboard = &keyboardHandlers{}
	}
	return h.keyboard
}

// bubbleKeyboard visits the handlers of a node, which may be nil, and of its ancestors. It settles the path first,
// so that a handler may rearrange the tree.
func (n *Node) bubbleKeyboard(visit func(*keyboardHandlers)) {
	const usualDepth = 16
	path := make([]*keyboardHandlers, 0, usualDepth)
	for ; n != nil; n = n.Parent() {
		if a := n.extrasIfAny(); a != nil && a.handlers.keyboard != nil {
			path = append(path, a.handlers.keyboard)
		}
	}
	for _, h := range path {
		visit(h)
	}
}

// OnKeyDown calls f when a key goes down or repeats while the focus is on or under the node, until stop is called.
func (n *Node) OnKeyDown(f func(*KeyEvent)) (stop func()) { return n.keyboard().downs.Add(f) }

// OnKeyUp calls f when a key comes up, if the focus is still where its press went, until stop is called.
func (n *Node) OnKeyUp(f func(*KeyEvent)) (stop func()) { return n.keyboard().ups.Add(f) }

// OnKeyDown calls f for each press or repeat of a key that no node has stopped, until stop is called.
func (ui *UI) OnKeyDown(f func(*KeyEvent)) (stop func()) { return ui.input.keys.downs.Add(f) }

// SetKeyRepeat sets the seconds until a held key first repeats, and between repeats. They start as 0.4 and 0.05.
// A delay of 0 turns repeating off.
func (in *Input) SetKeyRepeat(delay, interval float64) {
	k := &in.input.keys
	k.repeatSet, k.repeatDelay, k.repeatInterval = true, delay, interval
}

// TookKeyboard reports whether, in the last update, the keyboard and gamepad were the UI's: it used a key that was
// pressed or is still held, text is being entered, or a modal is open. If so, the game should leave them alone.
func (in *Input) TookKeyboard() bool {
	k, ui := &in.input.keys, (*UI)(in)
	return k.took || slices.ContainsFunc(k.held, func(h heldKey) bool { return h.taken }) ||
		ui.textEntry() != nil || ui.modal() != nil
}

func (k *keyboard) modifiers() (m Modifiers) {
	for _, h := range k.held {
		m |= h.key.modifier()
	}
	return m
}

func (k *keyboard) index(key Key) int {
	return slices.IndexFunc(k.held, func(h heldKey) bool { return h.key == key })
}

func (k *keyboard) repeatTimes() (delay, interval float64) {
	if k.repeatSet {
		return k.repeatDelay, k.repeatInterval
	}
	return defaultRepeatDelay, defaultRepeatInterval
}

func (ui *UI) keyTarget() *Node { return cmp.Or(ui.Focused(), ui.modal()) }

func (ui *UI) pressKey(key Key) {
	k := &ui.input.keys
	if key == KeyNone || k.index(key) >= 0 {
		return
	}
	chord := Chord{key, k.modifiers()}
	e := KeyEvent{Target: ui.keyTarget(), Chord: chord, Action: k.bound().action(chord)}
	k.held = append(k.held, heldKey{key: key, action: e.Action, target: e.Target})
	if delay, _ := k.repeatTimes(); key.modifier() == 0 && delay > 0 {
		k.repeating, k.repeatAt = key, ui.input.now+delay
	}
	ui.routeKey(e)
}

// repeatKey repeats at most once in an update, so that a stall does not end in a burst.
func (ui *UI) repeatKey() {
	k := &ui.input.keys
	if k.repeating == KeyNone || ui.input.now < k.repeatAt {
		return
	}
	_, interval := k.repeatTimes()
	k.repeatAt = max(k.repeatAt+interval, ui.input.now)
	chord := Chord{k.repeating, k.modifiers()}
	e := KeyEvent{Target: ui.keyTarget(), Chord: chord, Action: k.bound().action(chord), Repeat: true}
	if e.Action == ActionAccept || e.Action == ActionCancel {
		if e.Action = ActionNone; e.Target != k.held[k.index(e.Key)].target {
			return // or the Enter that opened a text box would go on to fill it
		}
	}
	ui.routeKey(e)
	ui.settleFocus()
}

func (ui *UI) routeKey(pressed KeyEvent) {
	k := &ui.input.keys
	k.event = pressed
	e := &k.event
	e.Target.bubbleKeyboard(func(h *keyboardHandlers) {
		if !e.stopped {
			h.downs.Call(e)
		}
	})
	if !e.stopped {
		k.downs.Call(e)
	}
	if e.stopped || ui.navigate(e) {
		k.took, k.held[k.index(pressed.Key)].taken = true, true
	}
	e.Target = nil
}

// navigate does what a key does when no handler has used it, and reports whether the key was the UI's.
func (ui *UI) navigate(e *KeyEvent) bool {
	if _, isDirection := e.Action.direction(); isDirection {
		return (e.Target != nil || ui.input.focus.directionsStart) && (ui.MoveFocus(e.Action) || e.Target != nil)
	}
	return (e.Action == ActionNext || e.Action == ActionPrevious) && ui.MoveFocus(e.Action)
}

func (ui *UI) releaseKey(key Key) {
	k := &ui.input.keys
	i := k.index(key)
	if i < 0 {
		return
	}
	held := k.held[i]
	k.held, k.took = slices.Delete(k.held, i, i+1), k.took || held.taken
	if k.repeating == key {
		k.repeating = KeyNone
	}
	if held.target == nil || held.target != ui.keyTarget() {
		return
	}
	e := &k.event
	*e = KeyEvent{Target: held.target, Chord: Chord{key, k.modifiers()}, Action: held.action}
	e.Target.bubbleKeyboard(func(h *keyboardHandlers) {
		if !e.stopped {
			h.ups.Call(e)
		}
	})
	e.Target = nil
}

// cancelKeys releases the keys with no action, so that a button that waits for one does not click.
func (ui *UI) cancelKeys() {
	for k := &ui.input.keys; len(k.held) > 0; {
		k.held[0].action = ActionNone
		ui.releaseKey(k.held[0].key)
	}
}
