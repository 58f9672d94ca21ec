package paint

import "github.com/chicle-ui/chicle/internal/paint/geom"

// A clip is the convex area that may be drawn on. Quads are cut to it here and not by the GPU, so a clip breaks no
// batch and may be turned.
type clip struct {
	bounds rect
	sides  []geom.Side // those of turned clips
}

// mayShow allows a pixel for rounding.
func (c *clip) mayShow(r rect) bool {
	b := &c.bounds
	return r.left < b.right+1 && r.top < b.bottom+1 && r.right > b.left-1 && r.bottom > b.top-1 && !b.empty()
}

func (c *clip) holds(r rect) bool {
	b := &c.bounds
	return r.left >= b.left && r.top >= b.top && r.right <= b.right && r.bottom <= b.bottom
}

// narrow cuts the clip down to an area in a frame.
func (c *clip) narrow(f *frame, area rect) {
	switch {
	case area.empty():
		c.bounds = rect{}
	case f.square():
		c.bounds = c.bounds.intersect(f.bounds(area).rounded())
	default:
		c.bounds = c.bounds.intersect(f.bounds(area).grown(1).rounded())
		near, far := f.apply(point(area.left, area.top)), f.apply(point(area.right, area.bottom))
		across := f.turn(geom.Point{X: 1})
		down := across.Right()
		c.sides = append(c.sides, geom.SideOf(near, across), geom.SideOf(near, down), geom.SideOf(far, across).Opposite(), geom.SideOf(far, down).Opposite())
	}
}

// restore goes back to an earlier clip, and keeps the memory that narrowing took.
func (c *clip) restore(outer clip) { c.bounds, c.sides = outer.bounds, c.sides[:len(outer.sides)] }

func (c *clip) cut(cutter *geom.Cutter, polygon []geom.Vertex) []geom.Vertex {
	for _, side := range c.sides {
		polygon = cutter.Cut(polygon, side)
	}
	b := c.bounds
	inside := true
	for i := range polygon {
		at := polygon[i].At
		inside = inside && at.X >= float64(b.left) && at.X <= float64(b.right) && at.Y >= float64(b.top) && at.Y <= float64(b.bottom)
	}
	if inside {
		return polygon
	}
	near, far := point(b.left, b.top), point(b.right, b.bottom)
	for _, normal := range [2]geom.Point{{X: 1}, {Y: 1}} {
		polygon = cutter.Cut(cutter.Cut(polygon, geom.SideOf(near, normal)), geom.SideOf(far, normal).Opposite())
	}
	return polygon
}
