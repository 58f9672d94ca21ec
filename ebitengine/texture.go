package ebitengine

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle/drawlist"
)

// Texture wraps one of the game's own images, or a sub-image, for a node to show. It is drawn from directly, so
// what the game draws on it appears in the same frame, and it is never read back. The game still owns the image.
func Texture(picture *ebiten.Image) *drawlist.Texture { return drawlist.NewExternalTexture(picture) }

// stripPixels is the most that are uploaded in one call.
const stripPixels = 1 << 17

// An upload is the GPU's copy of a texture.
type upload struct {
	image   *ebiten.Image
	version uint64
	listed  bool
}

// uploads holds the GPU's copies of a list's textures.
type uploads struct {
	byTexture map[*drawlist.Texture]*upload
	rows      []byte
}

// source returns the image to draw a texture from, with its latest pixels.
func (u *uploads) source(texture *drawlist.Texture) *ebiten.Image {
	if own, ok := texture.External().(*ebiten.Image); ok {
		return own
	}
	copied, isNew := u.find(texture)
	switch {
	case isNew || texture.External() != nil:
		u.update(copied.image, texture, copied.image.Bounds())
	case copied.version != texture.Version():
		u.update(copied.image, texture, texture.ChangedSince(copied.version))
	}
	copied.version = texture.Version()
	return copied.image
}

// target returns the image for a pass to draw on.
func (u *uploads) target(texture *drawlist.Texture) *ebiten.Image {
	copied, _ := u.find(texture)
	return copied.image
}

func (u *uploads) find(texture *drawlist.Texture) (copied *upload, isNew bool) {
	size := image.Pt(texture.Size())
	if copied = u.byTexture[texture]; copied != nil {
		if copied.image.Bounds().Size() == size {
			return copied, false
		}
		copied.image.Deallocate()
	}
	if u.byTexture == nil {
		u.byTexture = map[*drawlist.Texture]*upload{}
	}
	copied = &upload{image: newImage(size)}
	u.byTexture[texture] = copied
	return copied, true
}

// newImage stays out of Ebitengine's own atlas: ours are pages already, and freeing one then frees its memory.
func newImage(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// update copies an area of a texture to the GPU.
func (u *uploads) update(dst *ebiten.Image, texture *drawlist.Texture, area image.Rectangle) {
	if pieces := texture.Pieces(); pieces != nil {
		for _, piece := range pieces {
			u.write(dst, area.Intersect(piece.Area), piece.AppendPixels)
		}
		return
	}
	pixels := texture.Pixels()
	u.write(dst, area, func(rows []byte, strip image.Rectangle) []byte {
		for y := strip.Min.Y; y < strip.Max.Y; y++ {
			rows = append(rows, pixels.Pix[pixels.PixOffset(strip.Min.X, y):][:4*strip.Dx()]...)
		}
		return rows
	})
}

// write gathers and sends an area in strips, since Ebitengine makes a copy of its own.
func (u *uploads) write(dst *ebiten.Image, area image.Rectangle, appendPixels func([]byte, image.Rectangle) []byte) {
	for !area.Empty() {
		strip := area
		strip.Max.Y = min(area.Min.Y+max(stripPixels/area.Dx(), 1), area.Max.Y)
		u.rows = appendPixels(slices.Grow(u.rows[:0], 4*strip.Dx()*strip.Dy()), strip)
		part := dst.RecyclableSubImage(strip)
		part.WritePixels(u.rows)
		part.Recycle()
		area.Min.Y = strip.Max.Y
	}
}

// keepOnly frees the copies of all other textures.
func (u *uploads) keepOnly(textures []*drawlist.Texture) {
	for _, texture := range textures {
		if copied := u.byTexture[texture]; copied != nil {
			copied.listed = true
		}
	}
	for texture, copied := range u.byTexture {
		if !copied.listed {
			copied.image.Deallocate()
			delete(u.byTexture, texture)
		}
		copied.listed = false
	}
}
