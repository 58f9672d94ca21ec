package visual

import (
	"math"

	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

func (n *Node) isText() bool { return n.Standard == schema.StandardText }

func (n *Node) loadText() {
	stale, store, values := n.stale, n.env.store, n.Values.Text
	if stale == 0 {
		return
	}
	font := n.block.Font()
	if stale&staleFont != 0 {
		font = store.Font(text.SpecOf(n.Values))
	}
	switch shown := store.Shown(values, n.env.language); {
	case !values.IsPlainText && text.MayHaveMarkup(shown):
		n.loadMarkup(shown)
	case stale&staleFont == 0:
		n.block.Edit(shown)
	default:
		n.block.Set(font, shown)
	}
	n.stale = 0
}

func (n *Node) loadMarkup(source string) {
	markup := text.MarkupOf(n.Values)
	markup.Font = n.env.store.Font
	markup.State = func(name string) []text.Setting { return n.env.owner.StateSettings(n, name) }
	n.block.SetMarkup(source, markup)
}

func (n *Node) textScale() float32 { return max(n.Values.Text.FontScale*n.env.fontScale, 0) }

// limits returns what bounds the lines in a box of some width, whatever its height.
func (n *Node) limits(width float32) text.Limits {
	values := n.Values.Text
	limits := text.Limits{
		Room: math.MaxFloat32, MaxLines: text.AnyLines,
		Ellipsis: values.TextOverflowHorizontalMode == schema.OverflowEllipsisLetter,
	}
	if room := width / n.textScale(); room < limits.Room && n.textScale() > 0 {
		limits.Room = max(float32(math.Ceil(float64(room))), 0)
	}
	if values.MaxNumberOfLines.Valid && values.MaxNumberOfLines.Value >= 0 {
		limits.MaxLines = int(values.MaxNumberOfLines.Value)
	}
	return limits
}

// measureText returns the scaled size of the lines in a box of some width.
func (n *Node) measureText(boxWidth float32) (width, height float32) {
	if !n.isText() {
		return 0, 0
	}
	n.loadText()
	n.block.Wrap(n.limits(boxWidth))
	return n.blockSize()
}

func (n *Node) blockSize() (width, height float32) {
	width, height = n.block.Size(n.Values.Text.LineHeightMultiplier)
	return width * n.textScale(), height * n.textScale()
}

// TextWidth is part of [layout.Content].
func (n *Node) TextWidth() float32 {
	width, _ := n.measureText(float32(math.Inf(1)))
	return width
}

// TextHeight is part of [layout.Content].
func (n *Node) TextHeight(width float32) float32 {
	_, height := n.measureText(width)
	return height
}

// Descent is part of [layout.Content].
func (n *Node) Descent() (descent float32, ok bool) {
	if !n.isText() {
		return 0, false
	}
	n.loadText()
	font := n.block.Font()
	return (font.LineHeight - font.Base) * n.textScale(), true
}

// wrapToBox makes the block's lines those that the node shows. It reports whether the node is a text.
func (n *Node) wrapToBox() bool {
	if !n.isText() {
		return false
	}
	n.loadText()
	width, height := n.Size()
	limits, units := n.limits(width), n.Values.Box.HeightUnits
	sizedByLines := units == schema.SizeRelativeToChildren || units == schema.SizeRelativeToMaxParentOrChildren
	if n.Values.Text.TextOverflowVerticalMode == schema.OverflowTruncateLine && !sizedByLines {
		const roundingError = 1e-4
		step := n.LineHeight()
		if whole := height/step + roundingError; step > 0 && whole < float32(limits.MaxLines) {
			limits.MaxLines = int(max(whole, 0))
		}
	}
	n.block.Wrap(limits)
	return true
}

// Lines returns the wrapped lines without markup, after layout. It returns nil if the node is no text.
func (n *Node) Lines() []string {
	if !n.wrapToBox() {
		return nil
	}
	return n.block.Lines()
}

// TextBlock returns where the lines lie in the node's own frame, after layout. Glyphs may overhang it a little.
// The painter rounds its top left corner to a pixel.
func (n *Node) TextBlock() text.Rect {
	if !n.wrapToBox() {
		return text.Rect{}
	}
	values := n.Values.Text
	boxWidth, boxHeight := n.Size()
	width, height := n.blockSize()
	if n.block.LineCount() == 0 { // a caret stands where the first line will be
		height = n.LineHeight()
	}
	var left, top float32
	switch values.HorizontalAlignment {
	case schema.HorizontalCenter:
		left = (boxWidth - width) / 2
	case schema.HorizontalRight:
		left = boxWidth - width
	}
	switch values.VerticalAlignment {
	case schema.VerticalCenter:
		top = (boxHeight - height) / 2
	case schema.VerticalBottom:
		top = boxHeight - height
	}
	return text.Rect{Right: width, Bottom: height}.Moved(left, top)
}

func (n *Node) look() text.Look {
	values, finish := n.Values.Text, n.Values.Finish
	return text.Look{
		Scale: n.textScale(), LineSpacing: values.LineHeightMultiplier, Align: values.HorizontalAlignment,
		Color: n.Color(), Letters: values.MaxLettersToShow,
		ShadowX: finish.DropshadowOffsetX, ShadowY: finish.DropshadowOffsetY,
		ShadowColor: colorOf(finish.DropshadowRed, finish.DropshadowGreen, finish.DropshadowBlue, finish.DropshadowAlpha),
	}
}

// AppendQuads appends the text's glyphs in drawing order, placed from TextBlock's corner. Alignment, colours, drop
// shadow and MaxLettersToShow are applied. It costs only the lines in view.
func (n *Node) AppendQuads(quads []text.Quad, view text.View) []text.Quad {
	if !n.wrapToBox() {
		return quads
	}
	return n.block.AppendQuads(quads, n.look(), view)
}
