package paint

import (
	"image"
	"math"

	"github.com/chicle-ui/chicle/internal/paint/geom"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A rect is an upright rectangle. One of texels is reversed on an axis where the picture is flipped.
type rect struct{ left, top, right, bottom float32 }

func rectOf(r image.Rectangle) rect {
	return rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)}
}

// empty is also true of a rectangle with an edge that is not a number.
func (r rect) empty() bool { return !(r.left < r.right && r.top < r.bottom) }

func (r rect) moved(x, y float32) rect { return rect{r.left + x, r.top + y, r.right + x, r.bottom + y} }

func (r rect) scaled(k float32) rect { return rect{r.left * k, r.top * k, r.right * k, r.bottom * k} }

func (r rect) grown(by float32) rect {
	return rect{r.left - by, r.top - by, r.right + by, r.bottom + by}
}

func (r rect) rounded() rect {
	return rect{round(r.left), round(r.top), round(r.right), round(r.bottom)}
}

func (r rect) union(s rect) rect {
	return rect{min(r.left, s.left), min(r.top, s.top), max(r.right, s.right), max(r.bottom, s.bottom)}
}

func (r rect) intersect(s rect) rect {
	return rect{max(r.left, s.left), max(r.top, s.top), min(r.right, s.right), min(r.bottom, s.bottom)}
}

// ordered turns the box of a node with a negative size the right way round.
func (r rect) ordered() rect {
	if r.right < r.left {
		r.left, r.right = r.right, r.left
	}
	if r.bottom < r.top {
		r.top, r.bottom = r.bottom, r.top
	}
	return r
}

// pixels returns the whole pixels that r touches.
func (r rect) pixels() image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(float64(r.left))), int(math.Floor(float64(r.top)))),
		Max: image.Pt(int(math.Ceil(float64(r.right))), int(math.Ceil(float64(r.bottom)))),
	}
}

// round goes to the nearest pixel, and halves away from zero.
func round(v float32) float32 {
	const half, sign = 0x3f000000, 1 << 31
	return float32(math.Trunc(float64(v + math.Float32frombits(half|math.Float32bits(v)&sign))))
}

// A frame maps a node's own pixels to those of what it is drawn onto.
type frame struct {
	visual.Placement
	cos, sin float32
}

// child returns the frame whose corner is at x,y in f.
func (f *frame) child(x, y, rotation float32, flip bool) frame {
	c := frame{visual.Placement{X: f.X + x, Y: f.Y + y, Rotation: f.Rotation, Flipped: f.Flipped != flip}, f.cos, f.sin}
	if !f.upright() {
		c.X, c.Y = f.X+x*f.cos+y*f.sin, f.Y-x*f.sin+y*f.cos
	}
	if rotation != 0 {
		c.Rotation += rotation
		c.cos, c.sin = cosSin(c.Rotation)
	}
	return c
}

// cosSin is exact at quarter turns, which are drawn on whole pixels like upright ones.
func cosSin(degrees float32) (cos, sin float32) {
	const tolerance = 1e-5
	quarters := float64(degrees) / 90
	s, c := math.Sincos(quarters * math.Pi / 2)
	if math.Abs(quarters-math.Round(quarters)) < tolerance {
		s, c = math.Round(s), math.Round(c)
	}
	return float32(c), float32(s)
}

func (f *frame) upright() bool { return f.cos == 1 && f.sin == 0 }

// square reports whether the frame's axes run along those of the pixels.
func (f *frame) square() bool { return f.cos == 0 || f.sin == 0 }

func (f *frame) turn(p geom.Point) geom.Point {
	cos, sin := float64(f.cos), float64(f.sin)
	return geom.Point{X: p.X*cos + p.Y*sin, Y: p.Y*cos - p.X*sin}
}

func (f *frame) apply(p geom.Point) geom.Point { return f.turn(p).Add(point(f.X, f.Y)) }

// bounds returns the upright rectangle around one in the frame.
func (f *frame) bounds(r rect) rect {
	if f.upright() {
		return r.ordered().moved(f.X, f.Y)
	}
	across := rect{r.left * f.cos, -r.left * f.sin, r.right * f.cos, -r.right * f.sin}.ordered()
	down := rect{r.top * f.sin, r.top * f.cos, r.bottom * f.sin, r.bottom * f.cos}.ordered()
	return rect{across.left + down.left, across.top + down.top, across.right + down.right, across.bottom + down.bottom}.moved(f.X, f.Y)
}

// within is the reverse of bounds.
func (f *frame) within(r rect) rect {
	return (&frame{cos: f.cos, sin: -f.sin}).bounds(r.moved(-f.X, -f.Y))
}

func point(x, y float32) geom.Point { return geom.Point{X: float64(x), Y: float64(y)} }
