package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls/internal/edit"
)

// textMargin is the room that scrolling leaves between the caret and the edge.
const textMargin = 4

// A textPicture is what a text box shows. Offsets count the bytes of its text.
type textPicture struct {
	text       string
	caret      int
	start, end int // of the highlight
	showsCaret bool
}

// A textView shows a picture on the parts of a text box, and scrolls the text inside its parent.
type textView struct {
	textPicture
	label, caretPart, placeholder *chicle.Node // each nil if the component lacks it
	highlight                     textHighlight

	x, y      textScroll
	stale     bool // the parts may not show the picture
	manyLines bool
	placesY   bool // the caret and the highlight have left the height where they were designed
	placedFor textMeasures
}

// A textScroll is how far the text has been moved along an axis.
type textScroll struct {
	variable string // that moves it
	offset   float32
	rest     float32 // the variable's value at an offset of 0
}

// textMeasures are what differs once a layout or a font has moved the letters.
type textMeasures struct {
	label, viewport [2]float32
	lineHeight      float32
	lines           int
}

func (v *textView) bind(c *Base) {
	v.label, v.caretPart, v.placeholder = c.part("TextInstance"), c.part("CaretInstance"), c.part("PlaceholderTextInstance")
	v.highlight.bind(c.part("SelectionInstance"))
	v.x.variable, v.y.variable, v.stale = "X", "Y", true
	if v.label != nil {
		v.label.Derive("IsPlainText", true)
		v.x.moveTo(v.x.offset, v.label)
		v.y.moveTo(v.y.offset, v.label)
	}
}

// moveTo reports whether the offset is a new one.
func (s *textScroll) moveTo(offset float32, label *chicle.Node) (moved bool) {
	if offset == 0 && s.offset == 0 {
		return false
	}
	variable, _ := label.LookupVariable(s.variable)
	if now := variable.Get().Float(); s.offset == 0 || now != s.rest-s.offset { // a reload or a state has written it
		s.rest = now
	}
	moved, s.offset = offset != s.offset, offset
	label.Adjust(s.variable, s.rest-offset)
	return moved
}

// show scrolls to the caret if the picture is a new one.
func (v *textView) show(picture textPicture) {
	isNew := picture != v.textPicture
	if !isNew && !v.stale {
		return
	}
	v.textPicture, v.stale = picture, false
	showPart(v.placeholder, picture.text == "")
	showPart(v.caretPart, picture.showsCaret)
	if v.label != nil && v.label.Text() != picture.text {
		v.label.Adjust("Text", picture.text)
	}
	if v.isAtRest() {
		v.highlight.hide()
	} else {
		v.scroll(0, 0, isNew || v.measures() != v.placedFor)
	}
}

func showPart(part *chicle.Node, visible bool) {
	if part != nil {
		part.Derive("Visible", visible)
	}
}

// isAtRest reports whether nothing shown depends on layout, which then need not be done.
func (v *textView) isAtRest() bool {
	return v.label == nil || v.label.Parent() == nil ||
		!v.showsCaret && v.start == v.end && v.caret == 0 && v.x.offset == 0 && v.y.offset == 0
}

func (v *textView) measures() textMeasures {
	label, viewport, layout := v.label.Box(), v.label.Parent().Box(), v.label.TextLayout()
	return textMeasures{
		[2]float32{label.Width, label.Height}, [2]float32{viewport.Width, viewport.Height},
		layout.LineHeight(), layout.LineCount(),
	}
}

// followLayout places all again if the letters have moved.
func (v *textView) followLayout() {
	if !v.isAtRest() && v.measures() != v.placedFor {
		v.scroll(0, 0, true)
	}
}

// scroll moves the text by a distance or to its caret, as far as it goes, and reports whether it moved.
func (v *textView) scroll(dx, dy float32, toCaret bool) (moved bool) {
	if v.label == nil || v.label.Parent() == nil {
		return false
	}
	layout, viewport := v.label.TextLayout(), v.label.Parent()
	size, caret := viewport.Box(), layout.Caret(v.caret)
	left, top := viewport.ToLocal(v.label.ToCanvas(0, 0))
	left, top = left+v.x.offset, top+v.y.offset
	x, y := v.x.offset+dx, v.y.offset+dy
	if toCaret {
		x, y = revealingText(x, left, caret.X, 0, size.Width), revealingText(y, top, caret.Y, caret.Height, size.Height)
	}
	right := left + max(v.label.Box().Width, caret.X+1)
	moved = v.x.moveTo(withinText(x, left, right, size.Width), v.label)
	if v.manyLines || layout.LineCount() > 1 {
		first, last := layout.Caret(0), layout.Caret(len(v.text))
		y, v.placesY = withinText(y, top+first.Y, top+last.Y+last.Height, size.Height), true
	} else {
		y = 0
	}
	moved = v.y.moveTo(y, v.label) || moved
	if v.caretPart != nil {
		placeOnText(v.caretPart, v.label, caret, v.placesY)
	}
	v.highlight.cover(v.label, v.start, v.end, v.placesY)
	v.placedFor = v.measures()
	return moved
}

// revealingText returns the offset nearest to another at which a stretch of a label shows in a viewport of some size.
// rest is where the label starts at an offset of 0.
func revealingText(offset, rest, start, length, size float32) float32 {
	return min(max(offset, rest+start+length+textMargin-size), start+min(rest-textMargin, 0))
}

// withinText limits an offset to those that show no more room beside the text than there is at rest.
func withinText(offset, start, end, size float32) float32 {
	if start >= 0 && end <= size {
		return 0
	}
	return min(max(offset, min(start, 0)), max(end+min(max(start, 0), textMargin)-size, 0))
}

// placeOnText puts a part at the left of a rectangle in the label's frame, and withY at its middle.
func placeOnText(part, label *chicle.Node, r chicle.Rect, withY bool) {
	parent := part.Parent()
	if parent == nil {
		return
	}
	x, y := parent.ToLocal(label.ToCanvas(r.X, r.Y+r.Height/2))
	part.Derive("XUnits", chicle.PositionPixelsFromLeft)
	part.Derive("XOrigin", chicle.HorizontalLeft)
	part.Derive("X", x)
	if withY {
		part.Derive("YUnits", chicle.PositionPixelsFromTop)
		part.Derive("YOrigin", chicle.VerticalCenter)
		part.Derive("Y", y)
	}
}

// offsetAt returns the offset nearest to a point of the canvas.
func (v *textView) offsetAt(x, y float32) int {
	if v.label == nil {
		return len(v.text)
	}
	return v.label.TextLayout().OffsetAt(v.label.ToLocal(x, y))
}

// caretBox returns where the caret is on the canvas.
func (v *textView) caretBox() chicle.Box {
	if v.label == nil {
		return chicle.Box{}
	}
	caret := v.label.TextLayout().Caret(v.caret)
	x, y := v.label.ToCanvas(caret.X, caret.Y)
	return chicle.Box{X: x, Y: y, Height: caret.Height}
}

// lineEnds returns the first and last places of the caret on its line.
func (v *textView) lineEnds() (start, end int) {
	if v.label == nil {
		return 0, len(v.text)
	}
	layout := v.label.TextLayout()
	line := layout.LineAt(v.caret)
	if start, end = layout.LineRange(line); layout.LineAt(end) != line { // that place is the next line's
		end = edit.PreviousGrapheme(v.text, end)
	}
	return start, end
}

// offsetBelow returns the offset some lines below the caret and nearest to a column, or the text's end beyond them.
func (v *textView) offsetBelow(lines int, column float32) int {
	layout := v.label.TextLayout()
	switch line := layout.LineAt(v.caret) + lines; {
	case line < 0:
		return 0
	case line >= layout.LineCount():
		return len(v.text)
	default:
		start, _ := layout.LineRange(line)
		return layout.OffsetAt(column, layout.Caret(start).Y+layout.LineHeight()/2)
	}
}

func (v *textView) linesInView() int {
	if m := v.placedFor; m.lineHeight > 0 {
		return max(int(m.viewport[1]/m.lineHeight), 1)
	}
	return 1
}
