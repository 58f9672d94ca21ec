package shape

import (
	"cmp"
	"slices"

	"github.com/chicle-ui/chicle/internal/paint/geom"
)

// mostCrossings is how often a band is cut where its sides cross. It bounds the work on a scribble.
const mostCrossings = 16

// A side is a line that is not level.
type side struct {
	from  geom.Point
	slope float64
}

func (s side) at(y float64) geom.Point { return geom.Point{X: s.from.X + (y-s.from.Y)*s.slope, Y: y} }

// FillBetween fills any polygon by the even-odd rule, a level band at a time. Its edges are hard, for a stroke to cover.
func (p *Pen) FillBetween(points []geom.Point) {
	p.levels = p.levels[:0]
	for _, at := range points {
		p.levels = append(p.levels, at.Y)
	}
	slices.Sort(p.levels)
	p.levels = slices.Compact(p.levels)
	for i := 1; i < len(p.levels); i++ {
		top, bottom := p.levels[i-1], p.levels[i]
		p.sides = p.sides[:0]
		for j, from := range points {
			if to := points[(j+1)%len(points)]; min(from.Y, to.Y) <= top && max(from.Y, to.Y) >= bottom {
				p.sides = append(p.sides, side{from, (to.X - from.X) / (to.Y - from.Y)})
			}
		}
		for cuts := 0; top < bottom; cuts++ {
			end := bottom
			if cuts < mostCrossings {
				end = p.firstCrossing(top, bottom)
			}
			p.fillBand(top, end)
			top = end
		}
	}
}

func (p *Pen) sortSides(y float64) {
	slices.SortFunc(p.sides, func(a, b side) int { return cmp.Compare(a.at(y).X, b.at(y).X) })
}

// firstCrossing returns the level at which two sides first cross, or bottom. Those two are neighbours just below top.
func (p *Pen) firstCrossing(top, bottom float64) float64 {
	start := min(top+flatness, bottom)
	p.sortSides(start)
	for i := 1; i < len(p.sides); i++ {
		if left, right := p.sides[i-1], p.sides[i]; left.slope > right.slope {
			bottom = min(bottom, start+(right.at(start).X-left.at(start).X)/(left.slope-right.slope))
		}
	}
	return bottom
}

func (p *Pen) fillBand(top, bottom float64) {
	p.sortSides((top + bottom) / 2)
	for i := 1; i < len(p.sides); i += 2 {
		left, right := p.sides[i-1], p.sides[i]
		for corner, at := range [4]geom.Point{left.at(top), right.at(top), right.at(bottom), left.at(bottom)} {
			p.corners[corner] = geom.Vertex{At: at, Color: geom.Color{A: 1}}
		}
		p.emit()
	}
}
