package paint

import (
	"image"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/atlas"
	"github.com/chicle-ui/chicle/internal/text"
	"github.com/chicle-ui/chicle/internal/visual"
)

func (p *Painter) paintText(n *visual.Node) {
	block := n.TextBlock()
	left, top := block.Left*p.scale, block.Top*p.scale
	if p.place.upright() {
		reach := textExtent(n, block).scaled(p.scale).moved(p.place.X, p.place.Y)
		p.pinned = !p.clip.holds(reach) // or glyphs may be left out
		p.place.X, p.place.Y = p.snap(p.place.X, left), p.snap(p.place.Y, top)
	} else if p.place, p.pinned = p.place.child(left, top, 0, false), true; p.place.square() {
		p.place.X, p.place.Y = round(p.place.X), round(p.place.Y)
	}
	seen := p.place.within(p.clip.bounds.grown(1)).scaled(1 / p.scale)
	view := text.View{Scale: p.scale, Visible: text.Rect{Left: seen.left, Top: seen.top, Right: seen.right, Bottom: seen.bottom}}
	p.glyphs = n.AppendQuads(p.glyphs[:0], view)

	var page *drawlist.Texture
	var corner image.Point
	for i := range p.glyphs {
		glyph := &p.glyphs[i]
		if glyph.Texture != page {
			page = glyph.Texture
			spot := p.spotOfGlyphs(page)
			corner = spot.Area.Min
			p.use(drawlist.Material{Texture: spot.Texture})
		}
		area := rect{glyph.Left, glyph.Top, glyph.Right, glyph.Bottom}.scaled(p.scale)
		p.stamp(area, texelsOf(glyph.Source.Add(corner)), premultiplied(glyph.Color))
	}
}

func (m *mesher) spotOfGlyphs(page *drawlist.Texture) *atlas.Spot {
	if m.blend == drawlist.BlendOpaque {
		return m.atlas.PlaceOpaque(page)
	}
	return m.atlas.PlaceExtended(page)
}
