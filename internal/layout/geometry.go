package layout

import "math"

// A vec is a size or a point.
type vec struct{ x, y float32 }

func (v vec) on(a axis) float32 { return pick(a, v.x, v.y) }

func (v vec) plus(w vec) vec { return vec{v.x + w.x, v.y + w.y} }

func (v vec) finite() vec { return vec{finite(v.x), finite(v.y)} }

// turned rotates v anticlockwise on a canvas whose y points down.
func (v vec) turned(degrees float32) vec {
	if degrees == 0 {
		return v
	}
	return v.turnedBy(float64(degrees))
}

func (v vec) turnedBy(degrees float64) vec {
	degrees = math.Mod(degrees, 360)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if quarters := degrees / 90; quarters == math.Trunc(quarters) {
		sin, cos = math.Round(sin), math.Round(cos) // so that edges stay on whole pixels
	}
	x, y := float64(v.x), float64(v.y)
	return vec{float32(x*cos + y*sin), float32(y*cos - x*sin)}
}

// unknown stands for a size that is still being worked out. It is NaN, so that what follows from it is unknown too.
func unknown() float32 { return math.Float32frombits(0x7fc00000) }

func isUnknown(length float32) bool { return math.IsNaN(float64(length)) }

// farthest bounds every result, low enough for the sum along any path of the tree not to overflow.
const farthest = 1e30

// finite makes a result fit to keep: unknown becomes 0, and an overflow stops at the bound.
func finite(length float32) float32 {
	switch {
	case length >= -farthest && length <= farthest:
		return length
	case length > 0:
		return farthest
	case length < 0:
		return -farthest
	}
	return 0
}

// overruns reports whether end lies beyond limit by more than rounding explains, so that an exact fit stays.
func overruns(end, limit float32) bool {
	const pixels, fraction = 1e-3, 1e-6
	return end-limit > pixels+fraction*limit
}
