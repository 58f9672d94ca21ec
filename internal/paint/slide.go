package paint

import (
	"image"
	"math"

	"github.com/chicle-ui/chicle/internal/visual"
)

const (
	// farthestSlide keeps a coordinate's rounding error well below nearlyHalf's margin.
	farthestSlide = 1 << 14
	nearlyHalf    = 0.49
)

// snap returns the pixel nearest to an offset from an origin. If another origin with the same fraction could round
// the other way, the node is pinned.
func (m *mesher) snap(origin, offset float32) float32 {
	at := origin + offset
	pixel := round(at)
	if gap := at - pixel; gap*gap > nearlyHalf*nearlyHalf {
		exact := gap == -0.5 && float64(origin)+float64(offset) == float64(at)
		m.pinned = m.pinned || !exact || origin < 0 || offset < 0
	}
	return pixel
}

// snapRect is snap for an area of the node.
func (m *mesher) snapRect(r rect) rect {
	x, y := m.place.X, m.place.Y
	return rect{m.snap(x, r.left), m.snap(y, r.top), m.snap(x, r.right), m.snap(y, r.bottom)}
}

// slide moves a node's quads from one place to another, if painting it there would give just that. It reports
// whether it did.
func (m *mesher) slide(state *visual.PaintState, from, to visual.Placement) bool {
	x, y := float64(to.X)-float64(from.X), float64(to.Y)-float64(from.Y)
	if state.Pinned || to.Rotation != from.Rotation || to.Flipped != from.Flipped || len(m.clip.sides) > 0 ||
		x != math.Trunc(x) || y != math.Trunc(y) || !slidesAt(from) || !slidesAt(to) {
		return false
	}
	by := image.Pt(int(x), int(y))
	for part := state.Parts; part != nil; part = part.Next {
		if len(part.Mesh.Quads) > 0 && !m.clip.holds(rectOf(part.Mesh.Bounds.Add(by))) {
			return false
		}
	}
	for part := state.Parts; part != nil && by != (image.Point{}); part = part.Next {
		if quads := part.Mesh.Quads; len(quads) > 0 {
			right, down := float32(x), float32(y)
			for i := range quads {
				q := &quads[i]
				q[0].X, q[1].X, q[2].X, q[3].X = q[0].X+right, q[1].X+right, q[2].X+right, q[3].X+right
				q[0].Y, q[1].Y, q[2].Y, q[3].Y = q[0].Y+down, q[1].Y+down, q[2].Y+down, q[3].Y+down
			}
			m.replace(&part.Mesh, quads, part.Mesh.Bounds.Add(by))
		}
	}
	return true
}

func slidesAt(p visual.Placement) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < farthestSlide && p.Y < farthestSlide
}
