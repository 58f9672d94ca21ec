package text

import (
	"image"

	"github.com/chicle-ui/chicle/drawlist"
)

const (
	// Each page has twice the side of the last, up to the largest, so that a few glyphs cost little.
	firstPageSide, largestPageSide = 128, 512
	// A glyph with a longer side gets a texture of its own.
	longestShared = largestPageSide / 3
	// When the atlas holds this many pixels, it starts again.
	atlasPixels = 6 << 20
	// What an entry costs, counted in pixels, so that blank glyphs fill the atlas too.
	entryPixels = 32
)

// An atlas keeps rasterised glyphs on shared pages. A page is only ever added to, so quads stay right after the
// atlas lets go of it.
type atlas struct {
	glyphs map[glyphKey]*rasterized
	recent [512]*rasterized // spares most lookups the hashing of a key
	pixels int

	page        *drawlist.Texture
	side        int
	shelf       image.Point // where the next glyph goes
	shelfHeight int

	rasterizer rasterizer
}

type rasterized struct {
	key glyphKey
	atlasGlyph
}

type atlasGlyph struct {
	texture *drawlist.Texture // nil for a blank
	source  image.Rectangle
	offset  image.Point // of the top left corner, from the glyph's origin
}

func (a *atlas) glyph(key glyphKey) atlasGlyph {
	const sizeStride = 37 // any odd number spreads the sizes of a font over the slots
	recent := &a.recent[(uint(key.id)*stepsInPixel+uint(key.shift)+sizeStride*uint(key.size+key.grow))%uint(len(a.recent))]
	if *recent == nil || (*recent).key != key {
		*recent = a.find(key)
	}
	return (*recent).atlasGlyph
}

func (a *atlas) find(key glyphKey) *rasterized {
	if g := a.glyphs[key]; g != nil {
		return g
	}
	if a.glyphs == nil || a.pixels > atlasPixels {
		a.glyphs, a.pixels, a.page = map[glyphKey]*rasterized{}, 0, nil
		clear(a.recent[:])
	}
	g := &rasterized{key: key}
	if mask, offset := a.rasterizer.draw(key); mask != nil {
		g.texture, g.source = a.reserve(mask.Rect.Size())
		g.offset = offset
		copyAsWhite(g.texture.Pixels(), g.source, mask)
		g.texture.Touch(g.source)
	}
	a.glyphs[key] = g
	a.pixels += entryPixels
	return g
}

// reserve leaves a clear pixel on each side, for linear filtering to fade into.
func (a *atlas) reserve(size image.Point) (*drawlist.Texture, image.Rectangle) {
	place := image.Rectangle{Max: size}.Add(image.Pt(1, 1))
	padded := size.Add(image.Pt(2, 2))
	if max(size.X, size.Y) > longestShared {
		return a.newTexture(padded), place
	}
	if a.shelf.X+padded.X > a.side {
		a.shelf, a.shelfHeight = image.Pt(0, a.shelf.Y+a.shelfHeight), 0
	}
	if a.page == nil || max(padded.X, a.shelf.Y+padded.Y) > a.side {
		a.side = min(max(2*a.side, firstPageSide, 3*padded.X, 3*padded.Y), largestPageSide)
		a.page, a.shelf, a.shelfHeight = a.newTexture(image.Pt(a.side, a.side)), image.Point{}, 0
	}
	place = place.Add(a.shelf)
	a.shelf.X += padded.X
	a.shelfHeight = max(a.shelfHeight, padded.Y)
	return a.page, place
}

func (a *atlas) newTexture(size image.Point) *drawlist.Texture {
	a.pixels += size.X * size.Y
	return drawlist.NewTexture(image.NewRGBA(image.Rectangle{Max: size}))
}

func copyAsWhite(page *image.RGBA, place image.Rectangle, mask *image.Alpha) {
	for y := range place.Dy() {
		row := page.Pix[page.PixOffset(place.Min.X, place.Min.Y+y):]
		for x, alpha := range mask.Pix[y*mask.Stride:][:place.Dx()] {
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = alpha, alpha, alpha, alpha
		}
	}
}
