package paint

import (
	"image"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/atlas"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// tieBreak moves the first edge of a stretched region, in texels. A pixel whose centre falls exactly between two
// texels then takes the same one in every renderer.
const tieBreak = 1.0 / 1024

func (p *Painter) paintSprite(n *visual.Node, area rect) {
	if area.empty() {
		return
	}
	if picture := n.Picture(p.scale); picture.Texture != nil {
		p.sprite(n, &picture, p.spotOf(picture.Texture), area, false)
	}
}

// sprite draws the picture's region of a spot. With confined, the spot has no border to keep filtering inside it.
func (p *Painter) sprite(n *visual.Node, picture *visual.Picture, spot *atlas.Spot, area rect, confined bool) {
	if picture.Region.Empty() || spot.Area.Empty() {
		return
	}
	values := n.Values.Image
	region := picture.Region.Add(spot.Area.Min)
	material := drawlist.Material{Texture: spot.Texture}
	if confined || !region.In(spot.Area) {
		material.Area, material.Repeat = spot.Area, values.Wrap && values.TextureAddress != schema.AddressEntireTexture
	}
	p.use(material)

	texels := texelsOf(region)
	flipAcross, flipDown := p.place.Flipped != picture.FlipHorizontal, values.FlipVertical != picture.FlipVertical
	if picture.FlipDiagonal {
		flipAcross, flipDown = flipDown, flipAcross
	}
	if flipAcross {
		texels.left, texels.right = texels.right, texels.left
	}
	if flipDown {
		texels.top, texels.bottom = texels.bottom, texels.top
	}
	area = area.moved(picture.OffsetX*p.scale, picture.OffsetY*p.scale)
	if picture.FlipDiagonal {
		p.turned(&p.place, area, texels, premultiplied(picture.Tint), true)
	} else {
		p.stretch(area, texels, premultiplied(picture.Tint))
	}
}

func texelsOf(region image.Rectangle) rect {
	texels := rectOf(region)
	texels.left += tieBreak
	texels.top += tieBreak
	return texels
}
