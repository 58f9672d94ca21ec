package shape

import (
	"math"

	"github.com/chicle-ui/chicle/internal/paint/geom"
)

const (
	blurSteps  = 4    // straight pieces that stand for a blurred edge's curve
	mostDashes = 4096 // past this, dashes are drawn as a fainter solid line
)

// A Sink takes convex polygons. It must not keep them.
type Sink interface {
	Polygon(polygon []geom.Vertex)
}

// A Stroke says how a path is outlined.
type Stroke struct {
	Width     float64
	Dash, Gap float64 // solid unless both are above 0
	RoundEnds bool
}

// A Pen draws paths. It keeps its working memory between them.
type Pen struct {
	Sink Sink
	Ink  Ink
	// Blur is the width over which an edge fades, centred on the edge. It is at least one pixel.
	Blur float64

	profile []stop
	lengths []float64
	middle  float64 // the depth at which lengths are measured
	cap     Path
	corners [4]geom.Vertex
	inked   []geom.Vertex
	levels  []float64
	sides   []side
	cutter  geom.Cutter
}

// A stop is the opacity at a depth inside the outline.
type stop struct {
	depth   float64
	opacity float32
}

// A section is a place along a path: a share t of the way from one rib to the next.
type section struct {
	from, to *rib
	t        float64
	middle   float64 // the depth at which t is measured
	opacity  float32
}

func (s section) at(depth float64) geom.Point {
	if s.t == 0 {
		return s.from.at(depth)
	}
	from, to, t := s.from.at(depth), s.to.at(depth), s.t
	if along := to.Sub(from); s.from.pivot != s.to.pivot && along != (geom.Point{}) {
		// The ribs at the ends of a straight side may slant, but a cut across it should not.
		centre := s.from.at(s.middle).Towards(s.to.at(s.middle), t)
		t = min(max(centre.Sub(from).Dot(along)/along.Dot(along), min(t, 0)), max(t, 1))
	}
	return from.Towards(to, t)
}

func (p *Pen) softness() float64 { return max(p.Blur, 1) }

// edge returns the opacity at a depth inside a lone edge.
func (p *Pen) edge(depth float64) float64 {
	t := min(max(depth/p.softness()+0.5, 0), 1)
	if p.Blur <= 1 {
		return t
	}
	return t * t * (3 - 2*t)
}

func (p *Pen) steps() int {
	if p.Blur <= 1 {
		return 1
	}
	return min(int(p.Blur/2)+2, blurSteps+int(p.Blur/16), 4*blurSteps)
}

// setProfile works out the stops of a band between two depths, going no deeper than deepest.
func (p *Pen) setProfile(outer, inner, deepest, opacity float64) {
	p.profile = p.profile[:0]
	steps := p.steps()
	offset := func(i int) float64 { return p.softness() * (float64(i)/float64(steps) - 0.5) }
	for i, j := 0, 0; j <= steps; {
		depth := inner + offset(j)
		if i <= steps && outer+offset(i) < depth {
			depth = outer + offset(i)
			i++
		} else {
			j++
		}
		depth = min(depth, deepest)
		if n := len(p.profile); n == 0 || depth > p.profile[n-1].depth {
			p.profile = append(p.profile, stop{depth, float32(opacity * (p.edge(depth-outer) - p.edge(depth-inner)))})
		}
	}
}

// Fill fills a box or a whole circle.
func (p *Pen) Fill(path *Path) {
	// The far side counts as an inner edge, so that a shape thinner than its blur is fainter.
	p.setProfile(0, 2*path.deepest, min(path.deepest, p.softness()/2), 1)
	if len(p.profile) == 0 || len(path.ribs) == 0 {
		return
	}
	p.follow(path.ribs)
	core := p.profile[len(p.profile)-1]
	for i, j := 0, len(path.ribs)-2; i+1 < j; i, j = i+1, j-1 {
		for k, index := range [4]int{i, i + 1, j - 1, j} {
			p.setCorner(k, path.ribs[index].at(core.depth), core.opacity)
		}
		p.emit()
	}
}

// Stroke outlines a path.
func (p *Pen) Stroke(path *Path, stroke Stroke) {
	if len(path.ribs) < 2 || !(stroke.Width > 0) {
		return
	}
	outer, inner := 0.0, stroke.Width
	if path.centred {
		outer, inner = -inner/2, inner/2
	} else if inner >= path.deepest {
		inner = 2 * path.deepest // no hole is left
	}
	p.middle = (outer + min(inner, path.deepest)) / 2
	length := p.measure(path, p.middle)
	dashed, opacity := stroke.Dash > 0 && stroke.Gap > 0, 1.0
	period := stroke.Dash + stroke.Gap
	if dashed && !(period >= 2 && length/period <= mostDashes) {
		dashed, opacity = false, stroke.Dash/period
	}
	p.setProfile(outer, inner, path.deepest, opacity)
	switch {
	case dashed:
		for start := 0.0; start < length; start += period {
			p.run(path, start, min(start+stroke.Dash, length), stroke.RoundEnds && path.centred)
		}
	case path.closed:
		p.follow(path.ribs)
	case length > 0:
		p.run(path, 0, length, stroke.RoundEnds)
	}
}

// follow joins each rib to the next.
func (p *Pen) follow(ribs []rib) {
	for i := 1; i < len(ribs); i++ {
		p.join(section{from: &ribs[i-1], opacity: 1}, section{from: &ribs[i], opacity: 1})
	}
}

func (p *Pen) join(a, b section) {
	var lastA, lastB geom.Point
	for i, next := range p.profile {
		nextA, nextB := a.at(next.depth), b.at(next.depth)
		if i > 0 && (lastA.Sub(lastB).Length() > 1e-6 || nextA.Sub(nextB).Length() > 1e-6) {
			last := p.profile[i-1]
			p.setCorner(0, lastA, last.opacity*a.opacity)
			p.setCorner(1, lastB, last.opacity*b.opacity)
			p.setCorner(2, nextB, next.opacity*b.opacity)
			p.setCorner(3, nextA, next.opacity*a.opacity)
			p.emit()
		}
		lastA, lastB = nextA, nextB
	}
}

// setCorner keeps the opacity in the corner's alpha, until the ink is applied.
func (p *Pen) setCorner(i int, at geom.Point, opacity float32) {
	p.corners[i].At, p.corners[i].Color.A = at, opacity
}

// measure notes how far along the path each rib lies, and returns the whole length.
func (p *Pen) measure(path *Path, depth float64) (length float64) {
	p.lengths = append(p.lengths[:0], 0)
	for i := 1; i < len(path.ribs); i++ {
		length += path.ribs[i].at(depth).Sub(path.ribs[i-1].at(depth)).Length()
		p.lengths = append(p.lengths, length)
	}
	if math.IsInf(length, 0) {
		return 0
	}
	return length
}
