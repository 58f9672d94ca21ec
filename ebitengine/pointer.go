package ebitengine

import (
	"image"
	"math"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/chicle-ui/chicle"
)

// browserPixelsPerNotch turns the pixels in which browsers report the wheel into notches.
const browserPixelsPerNotch = 100

type mouse struct {
	x, y       float64 // a device with no mouse stays at 0, 0, and so never hovers
	held       [3]bool // by chicle.MouseButton
	cursor     chicle.Cursor
	gameCursor ebiten.CursorShapeType // to go back to
}

func (*mouse) justPressed() bool { return inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) }

func (*mouse) justReleased() bool { return inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) }

func (m *mouse) isDown() bool { return m.held != [len(m.held)]bool{} }

// update follows the mouse over a frame, which is where the UI is drawn on the screen.
func (m *mouse) update(in *chicle.Input, frame image.Rectangle) {
	x, y := ebiten.CursorPositionF()
	outside := !image.Pt(int(math.Floor(x)), int(math.Floor(y))).In(frame)
	if x != m.x || y != m.y || m.justPressed() {
		if m.x, m.y = x, y; outside && !m.isDown() || ebiten.CursorMode() == ebiten.CursorModeCaptured {
			in.RemoveMouse()
		} else {
			in.MoveMouse(float32(x)-float32(frame.Min.X), float32(y)-float32(frame.Min.Y))
		}
	}
	wasDown := m.isDown()
	m.updateButton(in, chicle.MouseLeft, ebiten.MouseButtonLeft)
	m.updateButton(in, chicle.MouseRight, ebiten.MouseButtonRight)
	m.updateButton(in, chicle.MouseMiddle, ebiten.MouseButtonMiddle)
	if outside && wasDown && !m.isDown() {
		in.RemoveMouse()
	}
	if wheelX, wheelY := ebiten.Wheel(); wheelX != 0 || wheelY != 0 {
		if runtime.GOOS == "js" {
			wheelX, wheelY = wheelX/browserPixelsPerNotch, wheelY/browserPixelsPerNotch
		}
		in.Wheel(float32(wheelX), float32(wheelY))
	}
}

// updateButton allows for a tick that holds both a press and a release, in either order.
func (m *mouse) updateButton(in *chicle.Input, button chicle.MouseButton, native ebiten.MouseButton) {
	if inpututil.IsMouseButtonJustPressed(native) {
		if m.held[button] {
			in.ReleaseMouse(button)
		}
		m.held[button] = true
		in.PressMouse(button)
	}
	// IsMouseButtonPressed would stay true to the end of the tick of the press.
	if m.held[button] && inpututil.MouseButtonPressDuration(native) == 0 {
		m.held[button] = false
		in.ReleaseMouse(button)
	}
}

// showCursor leaves the game's own choice of cursor alone while the UI asks for none.
func (m *mouse) showCursor(cursor chicle.Cursor) {
	if cursor == m.cursor {
		return
	}
	if m.cursor == chicle.CursorDefault {
		m.gameCursor = ebiten.CursorShape()
	}
	m.cursor = cursor
	shapes := [...]ebiten.CursorShapeType{
		chicle.CursorDefault:    m.gameCursor,
		chicle.CursorArrow:      ebiten.CursorShapeDefault,
		chicle.CursorText:       ebiten.CursorShapeText,
		chicle.CursorHand:       ebiten.CursorShapePointer,
		chicle.CursorMove:       ebiten.CursorShapeMove,
		chicle.CursorResizeEW:   ebiten.CursorShapeEWResize,
		chicle.CursorResizeNS:   ebiten.CursorShapeNSResize,
		chicle.CursorResizeNESW: ebiten.CursorShapeNESWResize,
		chicle.CursorResizeNWSE: ebiten.CursorShapeNWSEResize,
		chicle.CursorNotAllowed: ebiten.CursorShapeNotAllowed,
	}
	if int(cursor) < len(shapes) {
		ebiten.SetCursorShape(shapes[cursor])
	}
}

type touches struct{ down, spare []ebiten.TouchID }

func (t *touches) justPressed() bool {
	t.spare = inpututil.AppendJustPressedTouchIDs(t.spare[:0])
	return len(t.spare) > 0
}

func (t *touches) update(in *chicle.Input, corner image.Point) {
	now := ebiten.AppendTouchIDs(t.spare[:0])
	for _, id := range t.down {
		if !slices.Contains(now, id) {
			in.EndTouch(int(id))
		}
	}
	for _, id := range now {
		x, y := ebiten.TouchPositionF(id)
		in.Touch(int(id), float32(x)-float32(corner.X), float32(y)-float32(corner.Y))
	}
	t.down, t.spare = now, t.down
}
