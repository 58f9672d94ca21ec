package ebitengine

import (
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
	held       bool
	cursor     chicle.Cursor
	gameCursor ebiten.CursorShapeType // to go back to
}

func (*mouse) justPressed() bool { return inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) }

func (m *mouse) update(in *chicle.Input, view chicle.View) {
	x, y := ebiten.CursorPositionF()
	if x != m.x || y != m.y || m.justPressed() {
		m.x, m.y = x, y
		in.MoveMouse(float32(x), float32(y))
	}
	m.held = false
	for button, native := range [...]ebiten.MouseButton{
		chicle.MouseLeft: ebiten.MouseButtonLeft, chicle.MouseRight: ebiten.MouseButtonRight, chicle.MouseMiddle: ebiten.MouseButtonMiddle,
	} {
		held := ebiten.IsMouseButtonPressed(native)
		m.held = m.held || held
		// One tick can hold both a press and a release, in either order.
		released := inpututil.IsMouseButtonJustReleased(native)
		if released && held {
			in.ReleaseMouse(chicle.MouseButton(button))
		}
		if inpututil.IsMouseButtonJustPressed(native) {
			in.PressMouse(chicle.MouseButton(button))
		}
		if released && !held {
			in.ReleaseMouse(chicle.MouseButton(button))
		}
	}
	if wheelX, wheelY := ebiten.Wheel(); wheelX != 0 || wheelY != 0 {
		if runtime.GOOS == "js" {
			wheelX, wheelY = wheelX/browserPixelsPerNotch, wheelY/browserPixelsPerNotch
		}
		in.Wheel(float32(wheelX), float32(wheelY))
	}
	outside := x < 0 || y < 0 || x >= float64(view.Width) || y >= float64(view.Height)
	if outside && !m.held || ebiten.CursorMode() == ebiten.CursorModeCaptured {
		in.RemoveMouse()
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

func (t *touches) update(in *chicle.Input) {
	now := ebiten.AppendTouchIDs(t.spare[:0])
	for _, id := range t.down {
		if !slices.Contains(now, id) {
			in.EndTouch(int(id))
		}
	}
	for _, id := range now {
		x, y := ebiten.TouchPositionF(id)
		in.Touch(int(id), float32(x), float32(y))
	}
	t.down, t.spare = now, t.down
}
