package atlas

import (
	"image"
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
)

// An opaqueCopy is a texture without its alpha.
type opaqueCopy struct {
	texture *drawlist.Texture
	version uint64 // of the original
}

// PlaceOpaque is like Place, for a copy of the texture whose alpha is dropped. An external one is placed as it is.
func (a *Atlas) PlaceOpaque(source *drawlist.Texture) *Spot {
	if source == nil || source.External() != nil {
		return a.Place(source)
	}
	copied, ok := a.opaque[source]
	if !ok {
		copied = opaqueCopy{drawlist.NewTexture(withoutAlpha(source.Pixels())), source.Version()}
		a.opaque[source] = copied
	}
	return a.Place(copied.texture)
}

func (a *Atlas) refreshOpaque() {
	for source, copied := range a.opaque {
		if copied.version != source.Version() {
			copied.texture.Replace(withoutAlpha(source.Pixels()))
			a.opaque[source] = opaqueCopy{copied.texture, source.Version()}
		}
	}
}

// withoutAlpha shows the colours that Gum keeps under transparency: a clear texel has the mean colour of the texels
// around it that are not clear, and is otherwise black.
func withoutAlpha(picture *image.RGBA) *image.RGBA {
	result := image.NewRGBA(picture.Rect)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			around := image.Rect(x, y, x+1, y+1)
			if picture.RGBAAt(x, y).A == 0 {
				around = around.Inset(-1)
			}
			result.SetRGBA(x, y, meanColor(picture, around))
		}
	}
	return result
}

func meanColor(picture *image.RGBA, area image.Rectangle) color.RGBA {
	var red, green, blue, count int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := picture.RGBAAt(x, y); c.A > 0 {
				straight := func(v uint8) int { return min(int(v)*255/int(c.A), 255) }
				red, green, blue, count = red+straight(c.R), green+straight(c.G), blue+straight(c.B), count+1
			}
		}
	}
	count = max(count, 1)
	return color.RGBA{R: uint8(red / count), G: uint8(green / count), B: uint8(blue / count), A: 255}
}
