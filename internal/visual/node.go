// Package visual gives each box of the layout what it shows: a text, a picture or neither.
package visual

import (
	"image/color"
	"unsafe"

	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/layout"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

// A Node is a box with its content. Fonts and files are looked up when they are first needed after a change, so the
// combinations that a run of writes passes through are neither loaded nor reported.
type Node struct {
	layout.Node // first, for Of

	Standard schema.Standard
	stale    staleness
	attached bool
	Paint    PaintState

	env    *Env
	block  text.Block
	image  *assets.Image
	sprite *sprite
}

// A staleness says what must be looked up again.
type staleness uint8

const (
	staleFont staleness = 1 << iota
	staleText
	stalePicture

	allStale = staleFont | staleText | stalePicture
)

// Of returns the node that a box belongs to. Going through Content would cost every walk a wait for memory.
func Of(box *layout.Node) *Node { return (*Node)(unsafe.Pointer(box)) }

// Init readies a node. Called again, it changes the node's type and keeps its place in the tree.
func (n *Node) Init(env *Env, standard schema.Standard, values *schema.Values) {
	retyped := n.env != nil
	n.Values, n.Content = values, n
	n.env, n.Standard, n.stale = env, standard, allStale
	if retyped {
		n.block, n.image = text.Block{}, nil
		n.updatePlaying()
		n.updateMirroring()
		n.contentChanged(allStale)
	}
}

// Name returns the node's name, for messages and render targets.
func (n *Node) Name() string { return n.env.owner.Name(n) }

// Changed notes that a built-in variable has changed.
func (n *Node) Changed(v schema.Var) {
	switch v.Effect() {
	case schema.AffectsNothing:
	case schema.AffectsLayout:
		if n.Node.Changed(v); v != schema.VarX && v != schema.VarY { // BoxChanged hears of a move
			n.InvalidatePaint()
		}
	case schema.AffectsText:
		n.contentChanged(stalenessOfText(v))
	case schema.AffectsTexture:
		n.contentChanged(stalePicture)
		n.updatePlaying()
		n.updateMirroring()
	case schema.AffectsPaint:
		if n.isText() && (v == schema.VarHasDropshadow || v == schema.VarDropshadowBlur) { // part of a cached font's name
			n.contentChanged(staleFont | staleText)
		}
		if v == schema.VarIsRenderTarget {
			for _, mirror := range n.env.mirrors {
				mirror.ContentChanged()
			}
		}
		n.InvalidatePaint()
	}
}

func stalenessOfText(v schema.Var) staleness {
	switch v {
	case schema.VarText, schema.VarFontScale, schema.VarLocalizeText, schema.VarIsPlainText:
		return staleText
	case schema.VarMaxNumberOfLines, schema.VarLineHeightMultiplier,
		schema.VarTextOverflowHorizontalMode, schema.VarTextOverflowVerticalMode:
		return 0
	}
	return staleFont | staleText
}

func (n *Node) contentChanged(what staleness) {
	n.stale |= what
	n.ContentChanged()
	n.InvalidatePaint()
}

// Refresh notes that assets, fonts, scales or the language may have changed.
func (n *Node) Refresh() {
	box := n.Values.Box
	if n.isText() || assets.ShowsImage(n.Standard) || usesScales(box.WidthUnits) || usesScales(box.HeightUnits) {
		n.contentChanged(allStale)
	}
}

func usesScales(units schema.DimensionUnit) bool {
	return units == schema.SizeAbsoluteMultipliedByFontScale || units == schema.SizeScreenPixel
}

// SetAttached notes that the node has joined or left what is shown.
func (n *Node) SetAttached(attached bool) {
	n.attached = attached
	if n.sprite != nil || attached && assets.ShowsImage(n.Standard) && (n.Values.Image.Animate || n.NamesTarget()) {
		n.updatePlaying()
		n.updateMirroring()
	}
}

// Scales is part of [layout.Content].
func (n *Node) Scales() (font, zoom float32) { return n.env.fontScale, n.env.zoom }

// BoxChanged is part of [layout.Content]. A node's first box is also when a file that it lacks is reported.
func (n *Node) BoxChanged(resized bool) {
	if n.stale != 0 {
		n.load()
	}
	if resized {
		n.InvalidatePaint()
	} else {
		n.invalidatePlace()
	}
}

func (n *Node) load() {
	if n.isText() {
		n.loadText()
	} else {
		n.loadPicture()
	}
}

// Color returns the colour that the node is drawn in: for a Rectangle or a Circle its fill if it is filled and else
// its stroke, and white for a container.
func (n *Node) Color() color.NRGBA {
	look, shape := n.Values.Look, n.Values.Shape
	switch {
	case n.Standard.Has(schema.VarStrokeRed) && shape.IsFilled:
		return colorOf(shape.FillRed, shape.FillGreen, shape.FillBlue, shape.FillAlpha)
	case n.Standard.Has(schema.VarStrokeRed):
		return colorOf(shape.StrokeRed, shape.StrokeGreen, shape.StrokeBlue, shape.StrokeAlpha)
	case n.Standard.Has(schema.VarRed):
		return colorOf(look.Red, look.Green, look.Blue, look.Alpha)
	}
	return color.NRGBA{0xff, 0xff, 0xff, 0xff}
}

func colorOf(red, green, blue, alpha int32) color.NRGBA {
	channel := func(value int32) uint8 { return uint8(min(max(value, 0), 0xff)) }
	return color.NRGBA{channel(red), channel(green), channel(blue), channel(alpha)}
}
