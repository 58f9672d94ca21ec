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

// A border is one side of a nine-slice.
type border struct {
	texels int
	scale  float32 // pixels to a texel
}

func (b border) thickness() float32 { return float32(b.texels) * b.scale }

// The sides, in the order of a sliceFrame's borders.
const (
	leftSide = iota
	topSide
	rightSide
	bottomSide
)

// A sliceFrame is how a nine-slice is cut and scaled.
type sliceFrame struct {
	borders [4]border
	scale   float32 // of the middle's tiles
}

// read lets the value for one side win over that for all, and that over a third of the region.
func (f *sliceFrame) read(values *schema.Image, region image.Point, scale float32) {
	f.scale = max(values.BorderScale, 0) * scale
	side := func(b *border, length int, texels, ownScale schema.Optional[float32]) {
		b.texels, b.scale = (length+1)/3, f.scale
		if !texels.Valid {
			texels = values.CustomFrameTextureCoordinateWidth
		}
		if texels.Valid {
			b.texels = int(round(min(max(texels.Value, 0), 1<<24)))
		}
		if ownScale.Valid {
			b.scale = min(max(ownScale.Value, 0), 1<<24) * scale
		}
	}
	side(&f.borders[leftSide], region.X, values.CustomFrameTextureCoordinateLeft, values.CustomBorderScaleLeft)
	side(&f.borders[topSide], region.Y, values.CustomFrameTextureCoordinateTop, values.CustomBorderScaleTop)
	side(&f.borders[rightSide], region.X, values.CustomFrameTextureCoordinateRight, values.CustomBorderScaleRight)
	side(&f.borders[bottomSide], region.Y, values.CustomFrameTextureCoordinateBottom, values.CustomBorderScaleBottom)
}

// fit returns how thick a border is drawn, and how many of its texels show, beside the one opposite.
func (b border) fit(size float32, opposite border) (edge float32, shown int) {
	edge = b.thickness()
	if both := edge + opposite.thickness(); size < both && edge > 0 {
		edge = size / (1 + opposite.thickness()/edge)
		return edge, min(b.texels, int(round(edge/b.scale)))
	}
	return edge, b.texels
}

// divide cuts one axis into three. It fills s in place, as copying what was just written is slow.
func divide(s *[3]strip, size float32, first, last int, near, far border) {
	nearEdge, nearShown := near.fit(size, far)
	farEdge, farShown := far.fit(size, near)
	middle := first + nearShown
	s[0].from, s[0].to, s[0].first, s[0].last = 0, nearEdge, first, middle
	s[1].from, s[1].to, s[1].first, s[1].last = nearEdge, size-farEdge, middle, middle+last-first-near.texels-far.texels
	s[2].from, s[2].to, s[2].first, s[2].last = size-farEdge, size, last-farShown, last
}

func (p *Painter) paintNineSlice(n *visual.Node, area rect) {
	picture := n.Picture(p.scale)
	values, tint := n.Values.Image, premultiplied(picture.Tint)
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
	var f sliceFrame
	f.read(values, region.Size(), p.scale)
	left, top, right, bottom := f.borders[leftSide], f.borders[topSide], f.borders[rightSide], f.borders[bottomSide]
	var columns, rows [3]strip
	divide(&columns, area.right, region.Min.X, region.Max.X, left, right)
	divide(&rows, area.bottom, region.Min.Y, region.Max.Y, top, bottom)
	if _, height := n.Size(); top == bottom && height <= float32(2*top.texels) && height == round(height) && int(height)%2 == 1 {
		rows[2].first++ // the two halves of an odd height would both be rounded up
	}

	material := drawlist.Material{Texture: spot.Texture}
	if !region.In(spot.Area) || max(left.texels, right.texels) > region.Dx() || max(top.texels, bottom.texels) > region.Dy() {
		material.Area = spot.Area
	}
	if values.IsTilingMiddleSections && left.texels+top.texels+right.texels+bottom.texels > 0 {
		for i := range 9 {
			p.section(spot, material, &columns[i%3], &rows[i/3], f.tileScale(i), tint)
		}
		return
	}
	p.use(material)
	p.grid(&columns, &rows, tint, false)
}

// grid draws nine stretched sections, rounding each of their edges just once. A hollow one has no middle.
func (m *mesher) grid(columns, rows *[3]strip, tint color.RGBA, hollow bool) {
	upright := m.place.upright()
	if upright {
		m.snapStrips(columns, m.place.X)
		m.snapStrips(rows, m.place.Y)
	}
	for y := range rows {
		row := &rows[y]
		if row.first >= row.last {
			continue
		}
		top, bottom := float32(row.first)+tieBreak, float32(row.last)
		for x := range columns {
			column := &columns[x]
			if column.first >= column.last || hollow && x == 1 && y == 1 {
				continue
			}
			area, texels := rect{column.from, row.from, column.to, row.to}, rect{float32(column.first) + tieBreak, top, float32(column.last), bottom}
			if upright {
				m.upright(area, texels, tint)
			} else {
				m.stretch(area, texels, tint)
			}
		}
	}
}

func (m *mesher) snapStrips(s *[3]strip, origin float32) {
	s[0].from, s[1].from, s[2].from, s[2].to = m.snap(origin, s[0].from), m.snap(origin, s[1].from), m.snap(origin, s[2].from), m.snap(origin, s[2].to)
	s[0].to, s[1].to = s[1].from, s[2].from
}

// nineFiles draws a nine-slice whose sections are whole pictures. Its corners give the borders their sizes.
func (p *Painter) nineFiles(files *[9]*drawlist.Texture, area rect, values *schema.Image, tint color.RGBA) {
	var f sliceFrame
	f.read(values, image.Point{}, p.scale)
	size := func(i, across, down int) (width, height float32) {
		if files[i] == nil {
			return 0, 0
		}
		w, h := files[i].Size()
		return min(float32(w)*f.borders[across].scale, area.right/2), min(float32(h)*f.borders[down].scale, area.bottom/2)
	}
	left, top := size(0, leftSide, topSide)
	right, bottom := size(8, rightSide, bottomSide)
	xs, ys := [4]float32{0, left, area.right - right, area.right}, [4]float32{0, top, area.bottom - bottom, area.bottom}
	if !values.IsTilingMiddleSections {
		f = sliceFrame{}
	}
	for i, file := range files {
		if file == nil {
			continue
		}
		spot := p.spotOf(file)
		column := strip{xs[i%3], xs[i%3+1], spot.Area.Min.X, spot.Area.Max.X}
		row := strip{ys[i/3], ys[i/3+1], spot.Area.Min.Y, spot.Area.Max.Y}
		p.section(spot, drawlist.Material{Texture: spot.Texture}, &column, &row, f.tileScale(i), tint)
	}
}

// tileScale returns the pixels to a texel, across and down, at which a section is tiled; 0 means stretched.
func (f *sliceFrame) tileScale(section int) (tile [2]float32) {
	if section%3 == 1 {
		tile[0] = [3]float32{f.borders[topSide].scale, f.scale, f.borders[bottomSide].scale}[section/3]
	}
	if section/3 == 1 {
		tile[1] = [3]float32{f.borders[leftSide].scale, f.scale, f.borders[rightSide].scale}[section%3]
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
			m.use(material)
			texels := texelsOf(source)
			texels.right, texels.bottom = texels.left+across*float32(source.Dx()), texels.top+down*float32(source.Dy())
			m.stretch(area, texels, tint)
		}
		return
	}
	m.use(material)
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
