// Package text turns strings into lines, and lines into glyphs, in bitmap and outline fonts.
//
// Measures are in font pixels, which a [Look] scales to canvas units. Nothing here is safe for concurrent use,
// except [ParseTypeface].
package text

import (
	"math"
	"unicode/utf8"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets/bmfont"
)

const spacesInTab = 4

// A Typesetter holds what the fonts of one UI share. The zero value is ready for use.
type Typesetter struct {
	shaper shaper
	atlas  atlas

	// Scratch.
	cells   []cell
	stretch detail
	reorder reorderer
}

// A Font is a face at one size, ready to measure and draw.
type Font struct {
	LineHeight, Base float32

	setter  *Typesetter
	outline float32
	layers  layerSet

	// A bitmap font has these,
	bitmap, shadow *Bitmap
	ascii          *[utf8.RuneSelf]metric

	// and an outline font these.
	face *Typeface
	spec Spec
}

// A metric is the room that a letter takes: its advance, or at the end of a line its extent.
type metric struct{ advance, extent float32 }

// A Bitmap is a BMFont file with a way to get its pages.
type Bitmap struct {
	*bmfont.Font
	// Load returns nil for a page that cannot be had. It is called when the page is first drawn.
	Load func(file string) *drawlist.Texture

	pages []bitmapPage
}

type bitmapPage struct {
	texture *drawlist.Texture
	asked   bool
}

func (b *Bitmap) page(index int) *drawlist.Texture {
	if b.pages == nil {
		b.pages = make([]bitmapPage, len(b.Pages))
	}
	if index < 0 || index >= len(b.pages) {
		return nil
	}
	page := &b.pages[index]
	if !page.asked {
		*page = bitmapPage{b.Load(b.Pages[index]), true}
	}
	return page.texture
}

// BitmapFont returns the font of a bitmap. Unless shadow is nil, its glyphs are drawn underneath.
func (t *Typesetter) BitmapFont(bitmap, shadow *Bitmap) *Font {
	f := &Font{
		LineHeight: float32(bitmap.LineHeight), Base: float32(bitmap.Base),
		setter: t, outline: float32(bitmap.Outline), layers: fillLayer,
		bitmap: bitmap, shadow: shadow, ascii: new([utf8.RuneSelf]metric),
	}
	if shadow != nil {
		f.layers |= shadowLayer
	}
	for r := range f.ascii {
		f.ascii[r] = bitmap.metric(rune(r))
	}
	return f
}

// OutlineFont returns a typeface at the size and in the style of spec.
func (t *Typesetter) OutlineFont(face *Typeface, spec Spec) *Font {
	ascent, descent := ceil(face.ascent*spec.Size), ceil(face.descent*spec.Size)
	f := &Font{
		LineHeight: ascent + descent, Base: ascent,
		setter: t, outline: float32(spec.Outline), layers: fillLayer, face: face, spec: spec,
	}
	if spec.Outline > 0 {
		f.layers |= outlineLayer
	}
	if spec.Shadow {
		f.layers |= shadowLayer
	}
	return f
}

// SetFallbacks names the typefaces that outline fonts turn to, in order, for a character that they lack.
// The Go font follows them. Blocks that are already set keep their lines.
func (t *Typesetter) SetFallbacks(faces []*Typeface) {
	t.shaper.fallbacks = faces
	t.shaper.forget()
}

func (b *Bitmap) metric(r rune) metric {
	if c := b.Char(r); c != nil {
		return metric{float32(c.Advance), float32(c.XOffset) + float32(c.Width)}
	}
	if r == ' ' {
		const spacesInEm, usualSize = 3, 18
		size := b.Size
		if size == 0 {
			size = usualSize
		}
		return metric{float32(size / spacesInEm), float32(size / spacesInEm)}
	}
	space := b.metric(' ')
	if r == '\t' {
		return metric{spacesInTab * space.advance, (spacesInTab-1)*space.advance + space.extent}
	}
	return space
}

// metric measures a letter in a bitmap font.
func (f *Font) metric(r rune) metric {
	if r < utf8.RuneSelf {
		return f.ascii[r]
	}
	return f.bitmap.metric(r)
}

// width measures text as one line.
func (f *Font) width(text string) float32 {
	var pen float32
	if f.bitmap == nil {
		f.eachCluster(text, false, func(_ int, c *cluster, _ bool) bool {
			pen += c.advance * f.spec.Size
			return true
		})
		return pen
	}
	var last metric
	for _, r := range text {
		pen += last.advance
		last = f.metric(r)
	}
	return pen + last.extent
}

func ceil(x float32) float32  { return float32(math.Ceil(float64(x))) }
func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
func round(x float32) float32 { return floor(x + 0.5) }

func infinity() float32 { return float32(math.Inf(1)) }
