// Package geom cuts convex polygons along lines. It works in float64, so that a shape far larger than the screen
// still lands on the right pixels.
package geom

import (
	"image/color"
	"math"

	"github.com/chicle-ui/chicle/drawlist"
)

// A Point is a position or a direction.
type Point struct{ X, Y float64 }

// Direction returns the unit vector at an angle in radians, clockwise on the screen from the right.
func Direction(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{cos, sin}
}

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p × k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Right returns the direction a quarter turn clockwise on the screen.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

// Towards returns the point a share t of the way to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// A Color is premultiplied, with channels from 0 to 255.
type Color struct{ R, G, B, A float32 }

// Mul returns the colour at k times its opacity.
func (c Color) Mul(k float32) Color { return Color{c.R * k, c.G * k, c.B * k, c.A * k} }

// Towards returns the colour a share t of the way to d.
func (c Color) Towards(d Color, t float32) Color {
	return Color{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Packed rounds the channels.
func (c Color) Packed() color.RGBA {
	return color.RGBA{R: uint8(c.R + 0.5), G: uint8(c.G + 0.5), B: uint8(c.B + 0.5), A: uint8(c.A + 0.5)}
}

// A Vertex is a corner of a polygon.
type Vertex struct {
	At    Point
	Texel Point
	Color Color
}

// Packed returns the vertex as a draw list has it.
func (v *Vertex) Packed() drawlist.Vertex {
	return drawlist.Vertex{X: float32(v.At.X), Y: float32(v.At.Y), U: float32(v.Texel.X), V: float32(v.Texel.Y), Color: v.Color.Packed()}
}

// A Side is the half of the plane where Normal·p ≥ Offset.
type Side struct {
	Normal Point
	Offset float64
}

// SideOf returns the half plane that starts at p and lies towards normal.
func SideOf(p, normal Point) Side { return Side{normal, normal.Dot(p)} }

// Opposite returns the other half.
func (s Side) Opposite() Side { return Side{s.Normal.Mul(-1), -s.Offset} }

// Depth returns how far p lies within the half plane, in lengths of the normal; it is negative outside.
func (s Side) Depth(p Point) float64 { return s.Normal.Dot(p) - s.Offset }

// A Cutter holds the polygons that cutting makes, until Reset.
type Cutter struct{ vertices []Vertex }

// Reset takes back every polygon that Cut returned.
func (c *Cutter) Reset() { c.vertices = c.vertices[:0] }

// Cut returns the part of a convex polygon within a half plane: the polygon itself, a new one, or nil.
func (c *Cutter) Cut(polygon []Vertex, side Side) []Vertex {
	var anyIn, anyOut bool
	for i := range polygon {
		depth := side.Depth(polygon[i].At)
		anyIn, anyOut = anyIn || depth > 0, anyOut || depth < 0
	}
	if !anyIn {
		return nil
	}
	if !anyOut {
		return polygon
	}
	start := len(c.vertices)
	last := &polygon[len(polygon)-1]
	lastDepth := side.Depth(last.At)
	for i := range polygon {
		next := &polygon[i]
		depth := side.Depth(next.At)
		switch {
		case depth > 0 && lastDepth < 0:
			c.vertices = append(c.vertices, crossing(next, last, depth, lastDepth, side))
		case depth < 0 && lastDepth > 0:
			c.vertices = append(c.vertices, crossing(last, next, lastDepth, depth, side))
		}
		if depth >= 0 {
			c.vertices = append(c.vertices, *next)
		}
		last, lastDepth = next, depth
	}
	return c.vertices[start:]
}

// crossing measures from the nearer end, which keeps its precision however far off the other is.
func crossing(a, b *Vertex, depthA, depthB float64, side Side) Vertex {
	if math.Abs(depthA) > math.Abs(depthB) {
		a, b, depthA, depthB = b, a, depthB, depthA
	}
	t := depthA / (depthA - depthB)
	at := a.At.Towards(b.At, t)
	at = at.Sub(side.Normal.Mul(side.Depth(at) / side.Normal.Dot(side.Normal)))
	return Vertex{at, a.Texel.Towards(b.Texel, t), a.Color.Towards(b.Color, float32(t))}
}
