package paint

import (
	"image"
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/atlas"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// mostTiles is how many tiles of a section are drawn as quads, which keeps the batch whole. More are left to the
// renderer to repeat.
const mostTiles = 256

// A strip is a column or row of a nine-slice: where it is drawn, and which texels it shows.
type strip struct {
	from, to    float32
	first, last int
}

// strips divides one axis into three. border is in texels, and scale in pixels to a texel.
func strips(size float32, first, last, border int, scale float32) [3]strip {
	edge, shown := float32(border)*scale, border
	if size < 2*edge {
		edge, shown = size/2, min(border, int(round(size/(2*scale))))
	}
	middle := first + shown
	return [3]strip{
		{0, edge, first, middle},
		{edge, size - edge, middle, middle + last - first - 2*border},
		{size - edge, size, last - shown, last},
	}
}

func (p *Painter) paintNineSlice(n *visual.Node, area rect) {
	picture := n.Picture(p.scale)
	values, tint := n.Values.Image, premultiplied(picture.Tint)
	scale := max(values.BorderScale, 0) * p.scale
	switch {
	case area.empty():
		return
	case picture.Slices != nil:
		p.nineFiles(picture.Slices, area, values, tint)
		return
	case picture.Texture == nil:
		return
	}

	spot := p.spotOf(picture.Texture)
	region := picture.Region.Add(spot.Area.Min)
	border := region.Size().Add(image.Pt(1, 1)).Div(3)
	if custom := values.CustomFrameTextureCoordinateWidth; custom.Valid {
		side := int(round(min(max(custom.Value, 0), 1<<24)))
		border = image.Pt(side, side)
	}
	columns := strips(area.right, region.Min.X, region.Max.X, border.X, scale)
	rows := strips(area.bottom, region.Min.Y, region.Max.Y, border.Y, scale)
	if _, height := n.Size(); height <= float32(2*border.Y) && height == round(height) && int(height)%2 == 1 {
		rows[2].first++ // the two halves of an odd height would both be rounded up
	}

	material := drawlist.Material{Texture: spot.Texture}
	if !region.In(spot.Area) || border.X > region.Dx() || border.Y > region.Dy() {
		material.Area = spot.Area
	}
	if values.IsTilingMiddleSections && border != (image.Point{}) {
		for i := range 9 {
			p.section(spot, material, &columns[i%3], &rows[i/3], tileScale(i, scale), tint)
		}
		return
	}
	p.use(material, 9)
	p.grid(&columns, &rows, tint, false)
}

// grid draws nine stretched sections, rounding each of their edges just once. A hollow one has no middle.
func (m *mesher) grid(columns, rows *[3]strip, tint color.RGBA, hollow bool) {
	upright := m.place.upright()
	if upright {
		roundStrips(columns, m.place.X)
		roundStrips(rows, m.place.Y)
	}
	for y := range rows {
		for x := range columns {
			column, row := &columns[x], &rows[y]
			if column.first >= column.last || row.first >= row.last || hollow && x == 1 && y == 1 {
				continue
			}
			area := rect{column.from, row.from, column.to, row.to}
			texels := rect{float32(column.first) + tieBreak, float32(row.first) + tieBreak, float32(column.last), float32(row.last)}
			if upright {
				m.upright(area, texels, tint)
			} else {
				m.stretch(area, texels, tint)
			}
		}
	}
}

func roundStrips(s *[3]strip, origin float32) {
	s[0].from, s[1].from, s[2].from, s[2].to = round(origin+s[0].from), round(origin+s[1].from), round(origin+s[2].from), round(origin+s[2].to)
	s[0].to, s[1].to = s[1].from, s[2].from
}

// nineFiles draws a nine-slice whose sections are whole pictures. Its corners give the borders their sizes.
func (p *Painter) nineFiles(files *[9]*drawlist.Texture, area rect, values *schema.Image, tint color.RGBA) {
	scale := max(values.BorderScale, 0) * p.scale
	size := func(i int) (width, height float32) {
		if files[i] == nil {
			return 0, 0
		}
		w, h := files[i].Size()
		return min(float32(w)*scale, area.right/2), min(float32(h)*scale, area.bottom/2)
	}
	left, top := size(0)
	right, bottom := size(8)
	xs, ys := [4]float32{0, left, area.right - right, area.right}, [4]float32{0, top, area.bottom - bottom, area.bottom}
	if !values.IsTilingMiddleSections {
		scale = 0
	}
	for i, file := range files {
		if file == nil {
			continue
		}
		spot := p.spotOf(file)
		column := strip{xs[i%3], xs[i%3+1], spot.Area.Min.X, spot.Area.Max.X}
		row := strip{ys[i/3], ys[i/3+1], spot.Area.Min.Y, spot.Area.Max.Y}
		p.section(spot, drawlist.Material{Texture: spot.Texture}, &column, &row, tileScale(i, scale), tint)
	}
}

// tileScale returns the pixels to a texel, across and down, at which a section is tiled; 0 means stretched.
func tileScale(section int, scale float32) (tile [2]float32) {
	if section%3 == 1 {
		tile[0] = scale
	}
	if section/3 == 1 {
		tile[1] = scale
	}
	return tile
}

// section draws one of the nine, tiled from its top left corner.
func (m *mesher) section(spot *atlas.Spot, material drawlist.Material, column, row *strip, scale [2]float32, tint color.RGBA) {
	area := rect{column.from, row.from, column.to, row.to}
	source := image.Rectangle{Min: image.Pt(column.first, row.first), Max: image.Pt(column.last, row.last)}
	if area.empty() || source.Empty() {
		return
	}
	across, down := column.tiles(scale[0]), row.tiles(scale[1])
	if !(across*down <= mostTiles && max(across, down) <= mostTiles) {
		if material.Area, material.Repeat = source.Intersect(spot.Area), true; !material.Area.Empty() {
			m.use(material, 1)
			texels := texelsOf(source)
			texels.right, texels.bottom = texels.left+across*float32(source.Dx()), texels.top+down*float32(source.Dy())
			m.stretch(area, texels, tint)
		}
		return
	}
	m.use(material, 9)
	for y := float32(0); y < down; y++ {
		line := row.tile(y, down)
		for x := float32(0); x < across; x++ {
			cell := column.tile(x, across)
			m.stretch(rect{cell.from, line.from, cell.to, line.to}, texelsOf(image.Rect(cell.first, line.first, cell.last, line.last)), tint)
		}
	}
}

// tiles returns how many tiles fill the strip; the last may be a part of one.
func (s *strip) tiles(scale float32) float32 {
	if scale == 0 {
		return 1
	}
	return (s.to - s.from) / (float32(s.last-s.first) * scale)
}

func (s *strip) tile(index, count float32) strip {
	size := (s.to - s.from) / count
	if index+1 < count {
		return strip{s.from + index*size, s.from + (index+1)*size, s.first, s.last}
	}
	shown := max(int(round(float32(s.last-s.first)*(count-index))), 1)
	return strip{s.from + index*size, s.to, s.first, s.first + shown}
}
