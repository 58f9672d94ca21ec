package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls/internal/edit"
)

const (
	textLinesPerNotch = 3
	// The seconds between the steps in which a selection grows while the mouse rests outside the box.
	textCreepInterval = 0.05
)

// A textGesture is what one move of the caret leaves for the next.
type textGesture struct {
	column    float32 // that Up and Down keep to
	hasColumn bool

	selecting, scrolling bool
	clicks               int     // 1 selects by grapheme, 2 by word and 3 by paragraph
	start, end           int     // of what the press selected
	x, y                 float32 // the pointer
	rested               float64
}

func (f *textField) listen() {
	n := f.node
	f.onChoice(f.pointAt)
	f.stops.add(n.OnText(f.typed), n.OnKeyDown(f.keyDown), n.OnDragStart(f.startDrag), n.OnDrag(f.drag), n.OnWheel(f.wheel),
		n.OnRelease(func(*chicle.PointerEvent) { f.gesture.selecting, f.gesture.scrolling = false, false }))
}

func (f *textField) tick(seconds float64) {
	f.view.followLayout()
	if g := &f.gesture; g.selecting {
		box := f.node.Box()
		x, y := f.node.ToLocal(g.x, g.y)
		if g.rested += seconds; g.rested >= textCreepInterval && (x < 0 || y < 0 || x > box.Width || y > box.Height) {
			f.extendSelection()
		}
	}
}

func (f *textField) pointAt(e *chicle.PointerEvent) {
	if !f.owns(e) {
		return
	}
	f.keepComposition()
	g := &f.gesture
	*g = textGesture{selecting: !e.Touch, clicks: min(e.Clicks, 3), x: e.X, y: e.Y}
	if g.start, g.end = f.unitUnderPointer(); e.Modifiers&chicle.ModShift != 0 {
		g.start, g.end = f.buffer.Anchor(), f.buffer.Anchor()
	}
	f.extendSelection()
}

func (f *textField) unitUnderPointer() (start, end int) {
	g, text := &f.gesture, f.buffer.Text()
	switch at := f.unmasked(f.view.offsetAt(g.x, g.y)); {
	case g.clicks <= 1:
		return at, at
	case f.secret:
		return 0, len(text)
	case g.clicks == 2:
		return edit.WordAt(text, at)
	default:
		return edit.ParagraphAt(text, at)
	}
}

func (f *textField) extendSelection() {
	g := &f.gesture
	g.rested = 0
	if start, end := f.unitUnderPointer(); start < g.start {
		f.selectBytes(g.end, start)
	} else {
		f.selectBytes(g.start, max(end, g.end))
	}
}

// startDrag leaves a finger to an outer scroller, unless the text can scroll its way.
func (f *textField) startDrag(e *chicle.PointerEvent) {
	if f.gesture.selecting {
		e.Stop()
	} else if e.Touch && f.slide(e) {
		f.gesture.scrolling = true
		e.Capture()
	}
}

func (f *textField) drag(e *chicle.PointerEvent) {
	if g := &f.gesture; g.selecting {
		g.x, g.y = e.X, e.Y
		f.extendSelection()
	} else if g.scrolling {
		f.slide(e)
	}
}

// slide moves the text after a finger, along the main axis of its drag.
func (f *textField) slide(e *chicle.PointerEvent) (moved bool) {
	g := &f.gesture
	if !g.scrolling {
		g.x, g.y = e.StartX, e.StartY
	}
	x, y := f.node.ToLocal(e.X, e.Y)
	startX, startY := f.node.ToLocal(e.StartX, e.StartY)
	fromX, fromY := f.node.ToLocal(g.x, g.y)
	g.x, g.y = e.X, e.Y
	if max(x-startX, startX-x) > max(y-startY, startY-y) {
		return f.view.scroll(fromX-x, 0, false)
	}
	return f.view.scroll(0, fromY-y, false)
}

func (f *textField) wheel(e *chicle.PointerEvent) {
	if f.view.label == nil {
		return
	}
	step := textLinesPerNotch * f.view.label.TextLayout().LineHeight()
	if f.view.scroll(-e.WheelX*step, -e.WheelY*step, false) {
		e.Stop()
	}
}
