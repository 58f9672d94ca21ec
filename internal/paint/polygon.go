package paint

import (
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/geom"
)

// turned draws a rectangle in any frame. With transposed, the texels are mirrored about the diagonal.
func (m *mesher) turned(place *frame, area, t rect, tint color.RGBA, transposed bool) {
	if area.empty() {
		return
	}
	ink := colorOf(tint)
	corner := func(x, y, u, v float32) geom.Vertex {
		at := place.apply(point(x, y))
		if place.square() {
			at = point(round(float32(at.X)), round(float32(at.Y)))
		}
		return geom.Vertex{At: at, Texel: point(u, v), Color: ink}
	}
	m.corners = append(m.corners[:0],
		corner(area.left, area.top, t.left, t.top), corner(area.right, area.top, t.right, t.top),
		corner(area.right, area.bottom, t.right, t.bottom), corner(area.left, area.bottom, t.left, t.bottom))
	if transposed {
		m.corners[1].Texel, m.corners[3].Texel = m.corners[3].Texel, m.corners[1].Texel
	}
	m.placed(m.corners)
}

// Polygon draws a convex polygon of plain colours. useWhite comes first.
func (m *mesher) Polygon(polygon []geom.Vertex) {
	m.corners = m.corners[:0]
	for i := range polygon {
		m.corners = append(m.corners, geom.Vertex{At: m.place.apply(polygon[i].At), Texel: m.white, Color: polygon[i].Color})
	}
	m.placed(m.corners)
}

// placed clips a convex polygon that is already placed, and draws it as a fan of quads.
func (m *mesher) placed(polygon []geom.Vertex) {
	m.pinned = true
	m.cutter.Reset()
	polygon = m.clip.cut(&m.cutter, polygon)
	last := len(polygon) - 1
	for i := 1; i < last; i += 2 {
		q := drawlist.Quad{polygon[0].Packed(), polygon[i].Packed(), polygon[i+1].Packed(), polygon[min(i+2, last)].Packed()}
		r := rect{
			min(q[0].X, q[1].X, q[2].X, q[3].X), min(q[0].Y, q[1].Y, q[2].Y, q[3].Y),
			max(q[0].X, q[1].X, q[2].X, q[3].X), max(q[0].Y, q[1].Y, q[2].Y, q[3].Y),
		}
		// Only a corner too far off to have any precision left can still be outside.
		if !r.empty() && m.clip.holds(r.grown(-subpixel)) {
			*m.add(r) = q
		}
	}
}

// subpixel is a length too small to see.
const subpixel = 1.0 / 512
