package shape

import (
	"math"
	"slices"
	"sort"
)

// run strokes the part of a measured path between two lengths, with its ends.
func (p *Pen) run(path *Path, start, end float64, round bool) {
	if round {
		p.stretch(path, start, end, 1, 1)
		p.roundEnd(p.sectionAt(path, start, 1), -1)
		p.roundEnd(p.sectionAt(path, end, 1), 1)
		return
	}
	// A square end fades over the same width as the sides do.
	half := p.softness() / 2
	fade := min(half, (end-start)/2)
	peak := float32(fade / half)
	p.stretch(path, start-half, start+fade, 0, peak)
	p.stretch(path, start+fade, end-fade, peak, peak)
	p.stretch(path, end-fade, end+half, peak, 0)
}

// stretch joins the sections from start to end, while the opacity goes from one value to another.
func (p *Pen) stretch(path *Path, start, end float64, from, to float32) {
	if end <= start {
		return
	}
	last := p.sectionAt(path, start, from)
	for i := p.segmentAt(start) + 1; i < len(path.ribs)-1 && p.lengths[i] < end; i++ {
		next := section{from: &path.ribs[i], opacity: from + (to-from)*float32((p.lengths[i]-start)/(end-start))}
		p.join(last, next)
		last = next
	}
	p.join(last, p.sectionAt(path, end, to))
}

// segmentAt returns the rib that starts the segment at a length. The first and last segments go on for ever.
func (p *Pen) segmentAt(length float64) int {
	return min(max(sort.SearchFloat64s(p.lengths, length)-1, 0), len(p.lengths)-2)
}

func (p *Pen) sectionAt(path *Path, length float64, opacity float32) section {
	i := p.segmentAt(length)
	s := section{from: &path.ribs[i], to: &path.ribs[i+1], middle: p.middle, opacity: opacity}
	if span := p.lengths[i+1] - p.lengths[i]; span > 1e-6 {
		s.t = (length - p.lengths[i]) / span
	}
	return s
}

// roundEnd swings the outer half of the stroke around its middle, forwards or backwards along the path.
func (p *Pen) roundEnd(end section, forwards float64) {
	if len(p.profile) == 0 {
		return
	}
	middle := p.middle
	centre := end.at(middle)
	out := end.at(middle - 1).Sub(centre)
	along := end.to.at(middle).Sub(end.from.at(middle))
	sweep := math.Copysign(math.Pi, forwards*out.Right().Dot(along))
	p.cap.reset(false, false, middle)
	p.cap.turn(rib{pivot: centre, radius: middle}, math.Atan2(out.Y, out.X), sweep, -p.profile[0].depth)

	// Past the middle the ribs stay at the pivot, so the first stop there ends the fan.
	whole := p.profile
	if i := slices.IndexFunc(whole, func(s stop) bool { return s.depth >= middle }); i >= 0 {
		p.profile = whole[:i+1]
	}
	p.follow(p.cap.ribs)
	p.profile = whole
}
