package drawlist

import (
	"image"
	"image/draw"
)

// A Texture is a picture that triangles are drawn with. Its pointer is its identity: a renderer keeps one copy of
// each, refreshes it when the version changes, and frees it when a list retires it.
//
// A Texture may be made on any goroutine. Once it is shown, it belongs to the goroutine that draws.
type Texture struct {
	size     image.Point
	version  uint64
	changed  [rememberedChanges]image.Rectangle // indexed by version
	pixels   *image.RGBA
	decode   func() image.Image
	external image.Image

	pieces    []Piece
	assembled uint64 // the version that a sheet's pixels show
}

const rememberedChanges = 16

// NewTexture returns a texture of a picture. An *image.RGBA whose corner is at 0,0 is shared; any other is copied.
func NewTexture(picture image.Image) *Texture {
	return &Texture{size: picture.Bounds().Size(), pixels: premultiplied(picture)}
}

// NewLazyTexture returns a texture of a known size that calls decode when its pixels are first needed.
// If decode returns nil, the texture is transparent.
func NewLazyTexture(width, height int, decode func() image.Image) *Texture {
	return &Texture{size: image.Pt(width, height), decode: decode}
}

// NewExternalTexture returns a texture of an engine's own image, which that engine's renderer draws from directly,
// so that it may change at any time. Other renderers read it as an image.Image.
func NewExternalTexture(picture image.Image) *Texture {
	return &Texture{size: picture.Bounds().Size(), external: picture}
}

// NewTarget returns a texture that has no pixels of its own, because a Pass draws them.
func NewTarget(width, height int) *Texture {
	return &Texture{size: image.Pt(width, height)}
}

// Size returns the width and height in pixels.
func (t *Texture) Size() (width, height int) { return t.size.X, t.size.Y }

// External returns the engine's own image, or nil.
func (t *Texture) External() image.Image { return t.external }

// Pixels returns the premultiplied pixels, with their corner at 0,0. Whoever changes them calls Touch.
// An external image is read anew on each call.
func (t *Texture) Pixels() *image.RGBA {
	if t.external != nil {
		return premultiplied(t.external)
	}
	if t.pieces != nil {
		t.assemble()
	}
	if t.pixels != nil {
		return t.pixels
	}
	if t.decode != nil {
		if picture := t.decode(); picture != nil && picture.Bounds().Size() == t.size {
			t.pixels = premultiplied(picture)
		}
		t.decode = nil
	}
	if t.pixels == nil {
		t.pixels = image.NewRGBA(image.Rectangle{Max: t.size})
	}
	return t.pixels
}

// Replace gives the texture another picture, of any size, as NewTexture takes it. Only the texture's maker may
// change its size, since quads address it in texels.
func (t *Texture) Replace(picture image.Image) {
	t.size, t.pixels, t.decode, t.pieces = picture.Bounds().Size(), premultiplied(picture), nil, nil
	t.Touch(image.Rectangle{Max: t.size})
}

// Version counts the changes to the pixels.
func (t *Texture) Version() uint64 { return t.version }

// Touch records that the pixels within area have changed.
func (t *Texture) Touch(area image.Rectangle) {
	t.version++
	t.changed[t.version%rememberedChanges] = area
}

// ChangedSince returns an area that holds every pixel changed since a version.
func (t *Texture) ChangedSince(version uint64) image.Rectangle {
	whole := image.Rectangle{Max: t.size}
	if t.version-version > rememberedChanges {
		return whole
	}
	var area image.Rectangle
	for v := version + 1; v <= t.version; v++ {
		area = area.Union(t.changed[v%rememberedChanges])
	}
	return area.Intersect(whole)
}

func premultiplied(picture image.Image) *image.RGBA {
	bounds := picture.Bounds()
	if pixels, ok := picture.(*image.RGBA); ok && bounds.Min == (image.Point{}) {
		return pixels
	}
	pixels := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	draw.Draw(pixels, pixels.Rect, picture, bounds.Min, draw.Src)
	return pixels
}
