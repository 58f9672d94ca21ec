package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/atlas"
	"github.com/chicle-ui/chicle/internal/paint/geom"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A mesher writes one node's quads over its old ones. It takes them in the node's own frame, in pixels, and places,
// rounds and clips them.
type mesher struct {
	atlas *atlas.Atlas
	scale float32 // pixels to a canvas unit
	clip  clip

	relist     bool            // the batches no longer match the nodes
	damage     image.Rectangle // what has been drawn differently
	damagedAll bool

	place   frame
	blend   drawlist.Blend
	next    **visual.PaintPart // where the part after the current one hangs
	part    *visual.PaintPart
	quads   []drawlist.Quad
	spill   []drawlist.Quad // takes quads that outgrow their mesh, so that it is allocated once
	bounds  rect            // around quads
	white   geom.Point      // the texel for Polygon
	changed bool
	pinned  bool // see visual.PaintState

	cutter  geom.Cutter
	corners []geom.Vertex
}

func (m *mesher) begin(parts **visual.PaintPart, place *frame, blend drawlist.Blend) {
	m.next, m.place, m.blend, m.changed, m.pinned = parts, *place, blend, false, false
}

// use sets the material of the quads that follow.
func (m *mesher) use(material drawlist.Material) {
	material.Blend = m.blend
	if m.part != nil {
		if sameMaterial(&m.part.Material, &material) {
			return
		}
		m.endPart()
	}
	if *m.next == nil {
		*m.next = &visual.PaintPart{}
	}
	m.part = *m.next
	m.next = &m.part.Next
	if !sameMaterial(&m.part.Material, &material) {
		m.part.Material, m.relist = material, true
	}
	m.quads = m.part.Mesh.Quads[:0]
	m.bounds = rect{math.MaxFloat32, math.MaxFloat32, 0, 0}
}

// sameMaterial is ==, which the compiler would make a call of.
func sameMaterial(a, b *drawlist.Material) bool {
	return a.Texture == b.Texture && a.Blend == b.Blend && a.Repeat == b.Repeat && a.Area.Min == b.Area.Min && a.Area.Max == b.Area.Max
}

// spotOf returns where to draw a texture from, in the current blend.
func (m *mesher) spotOf(texture *drawlist.Texture) *atlas.Spot {
	if m.blend == drawlist.BlendOpaque {
		return m.atlas.PlaceOpaque(texture)
	}
	return m.atlas.Place(texture)
}

// useWhite prepares for plain colours.
func (m *mesher) useWhite() rect {
	spot := m.atlas.Place(nil)
	m.use(drawlist.Material{Texture: spot.Texture})
	x, y := float32(spot.Area.Min.X)+0.5, float32(spot.Area.Min.Y)+0.5
	m.white = point(x, y)
	return rect{x, y, x, y}
}

func (m *mesher) endPart() {
	var bounds image.Rectangle
	if len(m.quads) > 0 {
		bounds = m.bounds.pixels()
	}
	if old := m.part.Mesh.Quads; len(m.quads) > cap(old) {
		m.spill, m.quads = m.quads, append(old[:0], m.quads...)
	}
	m.replace(&m.part.Mesh, m.quads, bounds)
	m.part = nil
}

func (m *mesher) replace(mesh *drawlist.Mesh, quads []drawlist.Quad, bounds image.Rectangle) {
	had, has := len(mesh.Quads) > 0, len(quads) > 0
	m.relist = m.relist || had != has
	m.changed = m.changed || had || has
	if !m.damagedAll {
		m.damage = m.damage.Union(mesh.Bounds).Union(bounds)
	}
	mesh.Quads, mesh.Bounds = quads, bounds
}

// end empties the parts that the node no longer needs, and reports whether it has or had any quads.
func (m *mesher) end() bool {
	if m.part != nil {
		m.endPart()
	}
	for part := *m.next; part != nil; part = part.Next {
		m.replace(&part.Mesh, part.Mesh.Quads[:0], image.Rectangle{})
		part.Material = drawlist.Material{}
	}
	m.next, m.quads = nil, nil
	return m.changed
}

// solid fills a rectangle, with its edges on whole pixels unless it is turned.
func (m *mesher) solid(area rect, tint color.RGBA) {
	if !area.empty() {
		m.stretch(area, m.useWhite(), tint)
	}
}

// stretch draws texels over a rectangle, with its edges on whole pixels unless it is turned.
func (m *mesher) stretch(area, texels rect, tint color.RGBA) {
	if m.place.upright() {
		m.upright(m.snapRect(area), texels, tint)
	} else {
		m.turned(&m.place, area, texels, tint, false)
	}
}

// stamp is like stretch, but rounds the corner and the size, so that a picture is the same wherever it lands.
func (m *mesher) stamp(area, texels rect, tint color.RGBA) {
	if !m.place.upright() {
		m.turned(&m.place, area, texels, tint, false)
		return
	}
	x, y := m.snap(m.place.X, area.left), m.snap(m.place.Y, area.top)
	m.upright(rect{x, y, x + round(area.right-area.left), y + round(area.bottom-area.top)}, texels, tint)
}

// upright draws a rectangle that is already placed.
func (m *mesher) upright(r, t rect, tint color.RGBA) {
	if len(m.clip.sides) > 0 {
		m.turned(&frame{cos: 1}, r, t, tint, false)
		return
	}
	if !m.clip.holds(r) {
		r, t = cropped(r, t, m.clip.bounds)
		m.pinned = true
	}
	if r.empty() {
		return
	}
	q := m.add(r)
	// Field by field, as whole vertices would be built on the stack and copied, which takes three times as long.
	q[0].X, q[0].Y, q[0].U, q[0].V, q[0].Color = r.left, r.top, t.left, t.top, tint
	q[1].X, q[1].Y, q[1].U, q[1].V, q[1].Color = r.right, r.top, t.right, t.top, tint
	q[2].X, q[2].Y, q[2].U, q[2].V, q[2].Color = r.right, r.bottom, t.right, t.bottom, tint
	q[3].X, q[3].Y, q[3].U, q[3].V, q[3].Color = r.left, r.bottom, t.left, t.bottom, tint
}

// cropped returns the part of r within bounds, and the texels of that part.
func cropped(r, t, bounds rect) (rect, rect) {
	part := r.intersect(bounds)
	texel := func(at, low, high, first, last float32) float32 {
		return float32(float64(first) + (float64(at)-float64(low))/(float64(high)-float64(low))*(float64(last)-float64(first)))
	}
	return part, rect{
		texel(part.left, r.left, r.right, t.left, t.right), texel(part.top, r.top, r.bottom, t.top, t.bottom),
		texel(part.right, r.left, r.right, t.left, t.right), texel(part.bottom, r.top, r.bottom, t.top, t.bottom),
	}
}

// add returns a new quad that will lie within r.
func (m *mesher) add(r rect) *drawlist.Quad {
	b := &m.bounds
	if r.left < b.left {
		b.left = r.left
	}
	if r.top < b.top {
		b.top = r.top
	}
	if r.right > b.right {
		b.right = r.right
	}
	if r.bottom > b.bottom {
		b.bottom = r.bottom
	}
	n := len(m.quads)
	if n == cap(m.quads) {
		m.grow()
	}
	m.quads = m.quads[:n+1]
	return &m.quads[n]
}

func (m *mesher) grow() {
	if len(m.quads) == cap(m.part.Mesh.Quads) {
		m.quads = append(m.spill[:0], m.quads...)
	}
	m.quads = slices.Grow(m.quads, 1)
}
