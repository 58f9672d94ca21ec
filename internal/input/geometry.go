// Package input is the geometry of input: what lies under a point, and what lies nearest in a direction.
package input

import "math"

// A Point is a position or a direction. Y points down.
type Point struct{ X, Y float32 }

// Turned returns the point rotated anticlockwise about the origin.
func (p Point) Turned(degrees float32) Point {
	if degrees == 0 {
		return p
	}
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	x, y := float64(p.X), float64(p.Y)
	return Point{float32(x*cos + y*sin), float32(y*cos - x*sin)}
}

// A Rect is an upright rectangle.
type Rect struct{ Left, Top, Right, Bottom float32 }

// RectOfSize returns the rectangle from the origin to a corner, which may be negative.
func RectOfSize(width, height float32) Rect {
	return Rect{min(width, 0), min(height, 0), max(width, 0), max(height, 0)}
}

// Contains leaves out the right and bottom edges, so that neighbours share no point.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Left && p.X < r.Right && p.Y >= r.Top && p.Y < r.Bottom
}

// Overlaps reports whether the rectangles share more than an edge.
func (r Rect) Overlaps(s Rect) bool {
	return r.Left < s.Right && s.Left < r.Right && r.Top < s.Bottom && s.Top < r.Bottom
}

// Within returns the rectangle with each edge moved inside another.
func (r Rect) Within(s Rect) Rect {
	x := func(v float32) float32 { return min(max(v, s.Left), s.Right) }
	y := func(v float32) float32 { return min(max(v, s.Top), s.Bottom) }
	return Rect{x(r.Left), y(r.Top), x(r.Right), y(r.Bottom)}
}

func (r Rect) union(s Rect) Rect {
	return Rect{min(r.Left, s.Left), min(r.Top, s.Top), max(r.Right, s.Right), max(r.Bottom, s.Bottom)}
}

// Placed returns the bounds of the rectangle once it is turned about the origin and that is moved to a point.
func (r Rect) Placed(at Point, degrees float32) Rect {
	if degrees != 0 {
		corner := func(x, y float32) Rect {
			p := Point{x, y}.Turned(degrees)
			return Rect{p.X, p.Y, p.X, p.Y}
		}
		r = corner(r.Left, r.Top).union(corner(r.Right, r.Top)).union(corner(r.Left, r.Bottom)).union(corner(r.Right, r.Bottom))
	}
	return Rect{r.Left + at.X, r.Top + at.Y, r.Right + at.X, r.Bottom + at.Y}
}
