package inspector

import (
	"errors"
	"image/color"
	"maps"

	"github.com/chicle-ui/chicle"
)

// Sizes, in units of the overlay.
const (
	fontSize     = 13
	lineHeight   = 17
	padding      = 8
	panelWidth   = 520
	outlineWidth = 2
	// On a canvas lower than this, the overlay shrinks as far as the zoom keeps it legible.
	roomyHeight = 720
)

const (
	linesPerNotch = 3
	asideStart    = 0.45 // of the panel's width
)

// An overlay is the inspector's own nodes: an outline, and a panel of text.
type overlay struct {
	ui                   *chicle.UI
	root, outline, panel *chicle.Node
	texts                []*chicle.Node
	lines                []line // those in view
	scrolled             float32
	unit                 float32 // in units of the canvas
}

func newOverlay(ui *chicle.UI) (*overlay, error) {
	root, rootErr := build(ui, "Container")
	outline, outlineErr := build(ui, "Rectangle")
	panel, panelErr := build(ui, "ColoredRectangle")
	_, textErr := build(ui, "Text")
	if err := errors.Join(rootErr, outlineErr, panelErr, textErr); err != nil {
		return nil, err
	}
	o := &overlay{ui: ui, root: root, outline: outline, panel: panel}
	root.SetName("Inspector")
	root.SetExposeChildrenEvents(true)
	outline.SetName("Outline")
	outline.SetIsFilled(true)
	outline.SetFillColor(color.NRGBA{255, 64, 160, 40})
	outline.SetStrokeColor(color.NRGBA{255, 64, 160, 255})
	panel.SetName("Panel")
	panel.SetColor(color.NRGBA{18, 20, 28, 240})
	panel.SetClipsChildren(true)
	panel.OnWheel(func(e *chicle.PointerEvent) { o.scrolled -= e.WheelY * linesPerNotch })
	root.AddChild(outline)
	root.AddChild(panel)
	return o, nil
}

// build makes a standard element without whatever the project's file for it would do to its place and looks.
func build(ui *chicle.UI, standard string) (*chicle.Node, error) {
	n, err := ui.Build("Standards/" + standard)
	if err != nil {
		return nil, err
	}
	ui.Batch(func() {
		for name, e := range maps.Collect(n.ExplainAll()) {
			if initial := e.Steps[0].Value; initial != e.Value {
				n.Derive(name, initial)
			}
		}
	})
	n.SetHasEvents(false)
	return n, nil
}

func place(n *chicle.Node, x, y, width, height float32) {
	n.SetX(x)
	n.SetY(y)
	n.SetWidth(width)
	n.SetHeight(height)
}

// show outlines a node, which may be nil, and puts the panel on the side that is away from x.
func (o *overlay) show(n *chicle.Node, lines []line, pinned bool, x float32) {
	if layer := o.ui.OverlayRoot(); layer.Child(layer.ChildCount()-1) != o.root {
		layer.AddChild(o.root)
	}
	canvasWidth, canvasHeight := o.ui.Size()
	o.unit = max(min(canvasHeight/roomyHeight, 1), 1/o.ui.Viewport().Zoom)
	if o.outline.SetVisible(n != nil); n != nil {
		box := n.Box()
		place(o.outline, box.X, box.Y, box.Width, box.Height)
		o.outline.SetRotation(box.Rotation)
		o.outline.SetStrokeWidth(outlineWidth * o.unit)
	}

	room := min(max(int((canvasHeight/o.unit-2*padding)/lineHeight), 1), len(lines))
	o.scrolled = min(max(o.scrolled, 0), float32(len(lines)-room))
	o.lines = lines[int(o.scrolled):][:room]
	left, width := float32(0), min(panelWidth*o.unit, canvasWidth/2)
	if x < canvasWidth/2 {
		left = canvasWidth - width
	}
	place(o.panel, left, 0, width, (float32(room)*lineHeight+2*padding)*o.unit)
	o.panel.SetInputEnabled(pinned)
	o.showLines()
}

// showLines uses two texts for each line: its own, and its aside.
func (o *overlay) showLines() {
	for len(o.texts) < 2*len(o.lines) && o.addText() {
	}
	for i, text := range o.texts {
		if text.SetVisible(i/2 < len(o.lines)); !text.Visible() {
			continue
		}
		l, x, y := o.lines[i/2], padding*o.unit, (padding+float32(i/2)*lineHeight)*o.unit
		if i%2 == 1 {
			l, x = line{text: l.aside, tone: causeTone}, max(o.panel.Width()*asideStart, o.texts[i-1].Box().Width+3*x)
		}
		place(text, x, y, 0, lineHeight*o.unit)
		text.SetFontSize(fontSize * o.unit / o.ui.FontScale())
		text.SetText(l.text)
		text.SetColor(l.tone.color())
	}
}

func (t tone) color() color.NRGBA {
	return [...]color.NRGBA{titleTone: {255, 140, 200, 255}, valueTone: {240, 242, 248, 255}, causeTone: {150, 170, 200, 255}}[t]
}

func (o *overlay) addText() bool {
	text, err := build(o.ui, "Text")
	if err != nil {
		return false
	}
	text.SetFont("Go")
	text.SetIsPlainText(true)
	text.SetWidthUnits(chicle.SizeRelativeToChildren)
	o.panel.AddChild(text)
	o.texts = append(o.texts, text)
	return true
}

// lineAt returns the line at a point of the canvas, and whether the point is on the panel at all.
func (o *overlay) lineAt(x, y float32) (l line, inPanel bool) {
	if len(o.lines) == 0 || !contains(o.panel, x, y) {
		return line{}, false
	}
	return o.lines[min(max(int((y/o.unit-padding)/lineHeight), 0), len(o.lines)-1)], true
}
