package chicle

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/event"
)

// A MouseButton is a button of the mouse. A finger counts as the left one.
type MouseButton uint8

// The buttons of the mouse.
const (
	MouseLeft MouseButton = iota
	MouseRight
	MouseMiddle
	mouseButtons
)

// A PointerEvent tells of the mouse or a finger. Unless its handler's doc says otherwise it bubbles: it goes to
// Target and then to each ancestor, until it is stopped. It is valid only during the call.
type PointerEvent struct {
	Target         *Node   // where the event began to bubble
	Node           *Node   // whose handler is being called
	X, Y           float32 // on the canvas; see [Node.ToLocal]
	DeltaX, DeltaY float32 // the way since the last move or drag
	StartX, StartY float32 // where the press began
	WheelX, WheelY float32 // in notches; positive is left and up
	Button         MouseButton
	Modifiers      Modifiers
	Clicks         int  // 1 for a single press or click, 2 for the second of a double click, and so on
	Touch          bool // it comes from a finger
	Canceled       bool // of a release: the press was taken away, and no click follows

	stopped bool
	captor  *Node
}

// Stop keeps the event from the ancestors of the node that is handling it.
func (e *PointerEvent) Stop() { e.stopped = true }

// Capture, in a press or a drag, stops the event and makes the node that is handling it hold the press. The nodes
// below it get a canceled release, and the rest of the drag starts at this node. That is how a scroller takes
// a finger from a button inside it.
func (e *PointerEvent) Capture() { e.stopped, e.captor = true, e.Node }

type pointerKind uint8

const (
	onEnter pointerKind = iota
	onLeave
	onMove
	onPress
	onRelease
	onClick
	onDoubleClick
	onRightClick
	onDragStart
	onDrag
	onWheel
	pointerKinds
)

func (n *Node) onPointer(kind pointerKind, f func(*PointerEvent)) (stop func()) {
	h := &n.extras().handlers
	if h.pointer == nil {
		h.pointer = new([pointerKinds]event.List[*PointerEvent])
	}
	return h.pointer[kind].Add(f)
}

// OnEnter calls f when the node becomes [Node.Hovered], also by moving under a still pointer. It does not bubble.
//
// Like the other pointer handlers, it lasts until stop is called, and makes the node's whole box take the pointer.
func (n *Node) OnEnter(f func(*PointerEvent)) (stop func()) { return n.onPointer(onEnter, f) }

// OnLeave calls f when the node stops being [Node.Hovered], also by being hidden or removed. It does not bubble.
func (n *Node) OnLeave(f func(*PointerEvent)) (stop func()) { return n.onPointer(onLeave, f) }

// OnMove calls f when the pointer moves over the node.
func (n *Node) OnMove(f func(*PointerEvent)) (stop func()) { return n.onPointer(onMove, f) }

// OnPress calls f when the left button or a finger goes down on the node. The node then holds the press: it gets
// the drags and the release, wherever the pointer goes.
func (n *Node) OnPress(f func(*PointerEvent)) (stop func()) { return n.onPointer(onPress, f) }

// OnRelease calls f when a press that the node holds ends. It is canceled if the node was hidden, removed, disabled
// or covered by a modal, or if an ancestor captured the press.
func (n *Node) OnRelease(f func(*PointerEvent)) (stop func()) { return n.onPointer(onRelease, f) }

// OnClick calls f after the release of a press that began and ended on the node.
func (n *Node) OnClick(f func(*PointerEvent)) (stop func()) { return n.onPointer(onClick, f) }

// OnDoubleClick calls f after the second of two quick clicks in one place.
func (n *Node) OnDoubleClick(f func(*PointerEvent)) (stop func()) {
	return n.onPointer(onDoubleClick, f)
}

// OnRightClick is [Node.OnClick] for the right button.
func (n *Node) OnRightClick(f func(*PointerEvent)) (stop func()) { return n.onPointer(onRightClick, f) }

// OnDragStart calls f once in a press, when the pointer has gone further than a shaky hand explains. This is where
// an ancestor captures a drag, and where a node that needs the drag itself stops it.
func (n *Node) OnDragStart(f func(*PointerEvent)) (stop func()) { return n.onPointer(onDragStart, f) }

// OnDrag calls f for each move, however small, while the node holds a press.
func (n *Node) OnDrag(f func(*PointerEvent)) (stop func()) { return n.onPointer(onDrag, f) }

// OnWheel calls f when the wheel turns over the node.
func (n *Node) OnWheel(f func(*PointerEvent)) (stop func()) { return n.onPointer(onWheel, f) }

// OnPress calls f for each press of any button or finger, before any node hears of it, until stop is called.
// Target is nil if the press is on no node. It suits closing a popup: if f stops the event, the UI takes the press
// and no node gets it.
func (ui *UI) OnPress(f func(*PointerEvent)) (stop func()) { return ui.input.pointers.presses.Add(f) }

// Hovered reports whether a pointer is over the node or over something under it in the tree. During a press, only
// the node that holds it and its ancestors can be hovered.
func (n *Node) Hovered() bool {
	return slices.ContainsFunc(n.UI().input.pointers.all, func(p *pointer) bool { return slices.Contains(p.hovered, n) })
}

// Pressed reports whether the node, or something under it in the tree, holds a press.
func (n *Node) Pressed() bool {
	return slices.ContainsFunc(n.UI().input.pointers.all, func(p *pointer) bool { return slices.Contains(p.holders, n) })
}

// Mouse returns where the mouse is on the canvas, and false if it is nowhere.
func (in *Input) Mouse() (x, y float32, ok bool) {
	for _, p := range in.input.pointers.all {
		if !p.id.touch {
			x, y = (*UI)(in).Viewport().ToCanvas(p.x, p.y)
			return x, y, p.present
		}
	}
	return 0, 0, false
}

// TookPointer reports whether, in the last update, the mouse or a finger was the UI's: over a node that takes the
// pointer, in a press that began on one, or under a modal. If so, the game should leave it alone.
func (in *Input) TookPointer() bool { return in.input.pointers.took || (*UI)(in).modal() != nil }

// A Cursor is a shape of the mouse's cursor.
type Cursor uint8

// The shapes. CursorDefault leaves the choice to the node's ancestors, and at last to the game.
const (
	CursorDefault Cursor = iota
	CursorArrow
	CursorText
	CursorHand
	CursorMove
	CursorResizeEW
	CursorResizeNS
	CursorResizeNESW
	CursorResizeNWSE
	CursorNotAllowed
)

// SetCursor sets the cursor's shape while the mouse is over the node, or the node holds its press.
func (n *Node) SetCursor(cursor Cursor) { n.extras().handlers.cursor = cursor }

// Cursor returns the shape that the mouse's cursor should have.
func (in *Input) Cursor() Cursor {
	for _, p := range in.input.pointers.all {
		nodes := p.holders
		if len(nodes) == 0 {
			nodes = p.hovered
		}
		for _, n := range nodes {
			if a := n.extrasIfAny(); a != nil && a.handlers.cursor != CursorDefault && !p.id.touch {
				return a.handlers.cursor
			}
		}
	}
	return CursorDefault
}
