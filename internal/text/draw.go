package text

import (
	"image"
	"image/color"
	"math"
	"sort"
)

// A layerSet says which passes a font is drawn in. Each is finished before the next starts, so that no letter's
// outline or shadow covers its neighbour.
type layerSet uint8

const (
	shadowLayer layerSet = 1 << iota
	outlineLayer
	fillLayer
)

const (
	// Glyphs with more pixels to the em start on whole pixels.
	largestShiftedEm = 48
	// How much a made-up bold grows on each side, in ems.
	emboldening = 1.0 / 40
	// A glyph is taken to reach at most this many line heights beyond its own place.
	overhang = 2
)

// A drawing is one call of AppendQuads.
type drawing struct {
	Look
	view  View
	quads []Quad
	layer layerSet
}

// AppendQuads appends the glyphs that are in view, in drawing order.
func (b *Block) AppendQuads(quads []Quad, look Look, view View) []Quad {
	if b.shown == noLines || !(look.Scale > 0 && view.Scale > 0) {
		return quads
	}
	d := drawing{Look: look, view: view, quads: quads}
	layers := b.font.layers
	if b.detail != nil {
		layers |= b.detail.layers
	}
	limit := math.MaxInt
	if look.Letters.Valid {
		limit = b.offsetAfterLetters(int(look.Letters.Value))
	}
	for d.layer = shadowLayer; d.layer <= fillLayer; d.layer <<= 1 {
		if layers&d.layer != 0 {
			d.drawLines(b, limit)
		}
	}
	return d.quads
}

// offsetAfterLetters counts on past the last line's end, for the dots that may follow it.
func (b *Block) offsetAfterLetters(count int) int {
	end := int(b.line(b.LineCount() - 1).end)
	for offset, r := range b.text[:end] {
		if count <= 0 {
			return offset
		}
		if r != '\r' {
			count--
		}
	}
	return end + min(count, len(ellipsis))
}

func (d *drawing) drawLines(b *Block, limit int) {
	visible := d.view.Visible
	if d.layer == shadowLayer {
		visible = visible.Moved(-d.ShadowX*d.Scale, -d.ShadowY*d.Scale)
	}
	step := d.LineSpacing * d.Scale
	reach := overhang * (b.font.LineHeight + b.font.outline) * d.Scale
	first, end := 0, b.LineCount()
	if end > 1 && step > 0 {
		first = sort.Search(end, func(i int) bool {
			l := b.line(i)
			return (l.top+l.height)*step+reach > visible.Top
		})
		first = max(first-1, 0) // where lines overlap, the one before may be much taller than its step
		end = sort.Search(end, func(i int) bool { return b.line(i).top*step-reach >= visible.Bottom })
	}
	for i := first; i < end; i++ {
		l := b.line(i)
		left, baseline := b.lineLeft(l, &d.Look), l.top*step+l.baseline*d.Scale
		slack := max(reach, overhang*l.height*d.Scale)
		b.eachLetter(l, func(one letter) bool {
			x := left + one.x*d.Scale
			if one.start < limit && one.run.font.layers&d.layer != 0 && x+one.advance*d.Scale+slack > visible.Left {
				d.drawLetter(&one, x, baseline)
			}
			return x-slack < visible.Right
		})
	}
}

func (d *drawing) drawLetter(one *letter, x, baseline float32) {
	font, scale, ink := one.run.font, one.run.scale*d.Scale, one.run.tint.over(d.Color)
	bitmap := font.bitmap
	switch d.layer {
	case shadowLayer:
		x, baseline, bitmap = x+d.ShadowX*scale, baseline+d.ShadowY*scale, font.shadow
		ink = color.NRGBA{d.ShadowColor.R, d.ShadowColor.G, d.ShadowColor.B, fade(d.ShadowColor.A, ink.A)}
	case outlineLayer:
		ink = color.NRGBA{A: ink.A}
	}
	if bitmap != nil {
		d.drawChar(bitmap, one.char, point{x, baseline - font.Base*scale}, scale, ink)
		return
	}
	em := font.spec.Size * scale
	for _, g := range one.cluster.glyphs {
		d.drawGlyph(font, g, point{x + g.x*em, baseline - g.y*em}, scale, ink)
	}
}

func (d *drawing) drawChar(bitmap *Bitmap, r rune, corner point, scale float32, ink color.NRGBA) {
	c := bitmap.Char(r)
	if c == nil || r == ' ' && c.Height <= 1 { // BMFont gives a space a blank sliver
		return
	}
	page := bitmap.page(int(c.Page))
	if page == nil {
		return
	}
	width, height := page.Size()
	origin := image.Pt(int(c.X), int(c.Y))
	source := image.Rectangle{origin, origin.Add(image.Pt(int(c.Width), int(c.Height)))}.Intersect(image.Rect(0, 0, width, height))
	offset := source.Min.Sub(origin).Add(image.Pt(int(c.XOffset), int(c.YOffset)))
	d.add(atlasGlyph{page, source, offset}, corner, scale, ink)
}

// drawGlyph rasterises for the size on screen and lays the result on whole pixels, so that it is not resampled.
func (d *drawing) drawGlyph(font *Font, g shapedGlyph, origin point, scale float32, ink color.NRGBA) {
	spec := &font.spec
	pixel := max(1/d.view.Scale, spec.Size*scale/largestEm) // of the rasterised glyph, in canvas units
	em := spec.Size * scale / pixel
	if !(em > 0) {
		return
	}
	inPixels := func(fontPixels float32) float32 { return min(max(fontPixels, 0)*scale/pixel, em/2) }
	key := glyphKey{face: g.face, id: g.id, size: inSteps(em), slanted: spec.Italic && !g.face.Italic, aliased: spec.Aliased}
	if spec.Bold && !g.face.Bold {
		key.grow = inSteps(em * emboldening)
	}
	if d.layer != fillLayer {
		key.grow += inSteps(inPixels(font.outline))
	}
	if d.layer == shadowLayer {
		key.blur = inSteps(ceil(inPixels(spec.Blur)))
	}
	x := round(origin.x / pixel)
	if em <= largestShiftedEm && !key.aliased {
		exact := round(origin.x/pixel*stepsInPixel) / stepsInPixel
		x = floor(exact)
		key.shift = inSteps(exact-x) % stepsInPixel
	}
	d.add(font.setter.atlas.glyph(key), point{x * pixel, round(origin.y/pixel) * pixel}, pixel, ink)
}

func (d *drawing) add(g atlasGlyph, origin point, scale float32, ink color.NRGBA) {
	left, top := origin.x+float32(g.offset.X)*scale, origin.y+float32(g.offset.Y)*scale
	place := Rect{left, top, left + float32(g.source.Dx())*scale, top + float32(g.source.Dy())*scale}
	if !g.source.Empty() && place.overlaps(d.view.Visible) {
		d.quads = append(d.quads, Quad{g.texture, g.source, place, ink})
	}
}
