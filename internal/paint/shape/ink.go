package shape

import (
	"math"

	"github.com/chicle-ui/chicle/internal/paint/geom"
)

// wedges is how many linear gradients stand for a radial one. It is a power of two.
const wedges = 64

// An InkKind says how colour varies across a shape.
type InkKind uint8

// The kinds of ink.
const (
	Solid  InkKind = iota // From everywhere
	Linear                // From at Start, To at End
	Radial                // From at Inner and To at Outer, as distances from Start
)

// An Ink colours a shape.
type Ink struct {
	Kind         InkKind
	From, To     geom.Color
	Start, End   geom.Point
	Inner, Outer float64
}

// emit colours the pen's corners and passes them on. A gradient cuts them into pieces across which colour varies
// linearly, so that renderers need nothing but vertex colours.
func (p *Pen) emit() {
	polygon, ink := p.corners[:], &p.Ink
	p.cutter.Reset()
	switch ink.Kind {
	case Solid:
		for i := range polygon {
			polygon[i].Color = ink.From.Mul(polygon[i].Color.A)
		}
		p.Sink.Polygon(polygon)
	case Linear:
		along := ink.End.Sub(ink.Start)
		if length := along.Length(); length > 0 {
			p.ramp(polygon, geom.SideOf(ink.Start, along.Mul(1/length)), length)
		} else {
			p.ramp(polygon, geom.Side{Offset: -1}, 0)
		}
	case Radial:
		p.fan(polygon, 0, wedges)
	}
}

// fan halves a range of wedges until one is left.
func (p *Pen) fan(polygon []geom.Vertex, first, count int) {
	if polygon == nil {
		return
	}
	middle := geom.Direction(2 * math.Pi * (float64(first) + float64(count)/2) / wedges)
	if ink := &p.Ink; count == 1 {
		p.ramp(polygon, geom.SideOf(ink.Start.Add(middle.Mul(ink.Inner)), middle), max(ink.Outer-ink.Inner, 0))
		return
	}
	later := geom.SideOf(p.Ink.Start, middle.Right())
	p.fan(p.cutter.Cut(polygon, later.Opposite()), first, count/2)
	p.fan(p.cutter.Cut(polygon, later), first+count/2, count/2)
}

// ramp colours a polygon with a gradient that starts at the edge of a half plane and is as long as given.
func (p *Pen) ramp(polygon []geom.Vertex, start geom.Side, length float64) {
	end := geom.Side{Normal: start.Normal, Offset: start.Offset + length}
	rest := p.cutter.Cut(polygon, start)
	pieces := [3][]geom.Vertex{p.cutter.Cut(polygon, start.Opposite()), p.cutter.Cut(rest, end.Opposite()), p.cutter.Cut(rest, end)}
	for zone, piece := range pieces {
		if piece == nil {
			continue
		}
		p.inked = append(p.inked[:0], piece...)
		for i := range p.inked {
			v := &p.inked[i]
			t := float64(zone) / 2
			if zone == 1 && length > 0 {
				t = min(max(start.Depth(v.At)/length, 0), 1)
			}
			v.Color = p.Ink.From.Towards(p.Ink.To, float32(t)).Mul(v.Color.A)
		}
		p.Sink.Polygon(p.inked)
	}
}
