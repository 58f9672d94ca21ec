package text

import (
	"image"
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Rect is an upright rectangle in canvas units.
type Rect struct{ Left, Top, Right, Bottom float32 }

// A Quad is one glyph to draw: part of a texture, stretched over a rectangle and multiplied by a colour.
type Quad struct {
	Texture *drawlist.Texture
	Source  image.Rectangle // in the texture's pixels, and always within it
	Rect                    // from the block's top left corner
	Color   color.NRGBA
}

// A View says how a block is seen.
type View struct {
	Scale   float32 // pixels to a canvas unit, which is the size that outline fonts are rasterised for
	Visible Rect    // from the block's top left corner, and perhaps infinite; glyphs wholly outside are left out
}

// A Look is how a block's lines are placed and coloured.
type Look struct {
	Scale       float32 // canvas units to a font pixel
	LineSpacing float32
	Align       schema.HorizontalAlignment // of each line within the block
	Color       color.NRGBA
	Letters     schema.Optional[int32] // how many to show, line breaks included

	ShadowX, ShadowY float32 // in font pixels
	ShadowColor      color.NRGBA
}

// Moved returns r shifted by x and y.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.Left + x, r.Top + y, r.Right + x, r.Bottom + y} }

func (r Rect) overlaps(other Rect) bool {
	return r.Left < other.Right && r.Right > other.Left && r.Top < other.Bottom && r.Bottom > other.Top
}

// lineLeft returns where a line starts in the block, in canvas units.
func (b *Block) lineLeft(l line, look *Look) float32 {
	left := b.font.outline * look.Scale
	if look.Align == schema.HorizontalLeft {
		return left
	}
	width, _ := b.Size(1)
	spare := width - l.width
	if b.font.bitmap == nil {
		spare -= 2 * b.font.outline // Gum counts a bitmap font's outline as spare, and its lines must land as there
	}
	if look.Align == schema.HorizontalRight {
		return left + spare*look.Scale
	}
	if look.Scale == 1 {
		return left + floor(spare/2)
	}
	return left + spare/2*look.Scale
}
