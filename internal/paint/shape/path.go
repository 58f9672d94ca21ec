// Package shape turns outlines into convex polygons with soft edges.
//
// An outline is a row of ribs, each a short line across it. Joining neighbouring ribs at a few depths, with an
// opacity for each depth, gives a fill, a stroke or a blurred shadow alike. All lengths are in pixels.
package shape

import (
	"math"

	"github.com/chicle-ui/chicle/internal/paint/geom"
)

const (
	flatness     = 0.1 // how far a chord may stray from its arc
	mostSegments = 512 // in a full turn, so that a huge circle costs no more than a large one
)

// LongestMiter is how many of its widths a stroke may reach from a corner. A sharper corner is cut off.
const LongestMiter = 4

// A rib crosses an outline. Going inwards, it runs against out until it reaches the pivot, and then along in:
// deeper than a corner's radius, the corner is sharp.
type rib struct {
	pivot, out, in geom.Point
	radius         float64
}

// at returns the point at a depth inside the outline.
func (r *rib) at(depth float64) geom.Point {
	if depth <= r.radius {
		return r.pivot.Add(r.out.Mul(r.radius - depth))
	}
	return r.pivot.Add(r.in.Mul(depth - r.radius))
}

// A Path is an outline, going clockwise. Its zero value is empty, and each setter reuses its memory.
type Path struct {
	ribs   []rib // a closed path ends with its first rib again
	closed bool
	// deepest is how far in the outline can be moved before its sides meet.
	deepest float64
	// centred paths are stroked on both sides, others on the inside.
	centred bool
}

func (p *Path) reset(closed, centred bool, deepest float64) {
	*p = Path{p.ribs[:0], closed, deepest, centred}
}

// turn adds the ribs of an arc that will be drawn out to reach beyond its radius.
func (p *Path) turn(r rib, start, sweep, reach float64) {
	segments := 1
	if outer := r.radius + reach; outer > flatness {
		step := max(math.Sqrt(8*flatness/outer), 2*math.Pi/mostSegments)
		segments = max(int(math.Ceil(math.Abs(sweep)/step)), 1)
	}
	r.out = geom.Direction(start)
	step := geom.Direction(sweep / float64(segments))
	for range segments + 1 {
		p.ribs = append(p.ribs, r)
		r.out = r.out.Mul(step.X).Add(r.out.Right().Mul(step.Y))
	}
}

// SetBox makes the path a rectangle whose corners, clockwise from the top left, have the given radii.
// It is then moved inwards by inset. reach is how far beyond the outline it will be drawn.
func (p *Path) SetBox(corner, size geom.Point, radii [4]float64, inset, reach float64) {
	corner, size = corner.Add(geom.Point{X: inset, Y: inset}), geom.Point{X: max(size.X-2*inset, 0), Y: max(size.Y-2*inset, 0)}
	half := min(size.X, size.Y) / 2
	p.reset(true, false, half)
	for i, inward := range [4]geom.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}} {
		radius := min(max(radii[i]-inset, 0), half)
		tip := corner.Add(geom.Point{X: size.X * (1 - inward.X) / 2, Y: size.Y * (1 - inward.Y) / 2})
		p.turn(rib{pivot: tip.Add(inward.Mul(radius)), in: inward, radius: radius}, math.Pi*(1+float64(i)/2), math.Pi/2, reach)
	}
	p.ribs = append(p.ribs, p.ribs[0])
}

// SetArc makes the path part of a circle. Angles are in radians, clockwise from the right.
func (p *Path) SetArc(centre geom.Point, radius, start, sweep, reach float64) {
	p.reset(math.Abs(sweep) >= 2*math.Pi, false, radius)
	p.turn(rib{pivot: centre, radius: radius}, start, min(max(sweep, -2*math.Pi), 2*math.Pi), reach)
	if p.closed {
		p.ribs[len(p.ribs)-1] = p.ribs[0]
	}
}

// SetLines makes the path straight lines through the points, of which no two neighbours may be equal.
// It is closed if it ends where it starts. Unless it is centred, its stroke lies to the right of the way it goes.
func (p *Path) SetLines(points []geom.Point, centred bool) {
	last := len(points) - 1
	p.reset(last > 1 && points[0] == points[last], centred, math.Inf(1))
	if last < 1 {
		return
	}
	normal := func(segment int) geom.Point {
		if p.closed {
			segment = (segment + last) % last
		}
		segment = min(max(segment, 0), last-1)
		along := points[segment+1].Sub(points[segment])
		return along.Right().Mul(-1 / along.Length())
	}
	add := func(at, out geom.Point) { p.ribs = append(p.ribs, rib{pivot: at, out: out, in: out.Mul(-1)}) }
	for i, at := range points {
		before, after := normal(i-1), normal(i)
		if closeness := 1 + before.Dot(after); closeness > 2.0/(LongestMiter*LongestMiter) {
			add(at, before.Add(after).Mul(1/closeness))
			continue
		}
		if i > 0 {
			add(at, before)
		}
		add(at, after)
	}
}
