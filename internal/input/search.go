package input

import "math"

const (
	// A step aside costs more than a step ahead, so that the focus keeps to its row or column.
	asideCost = 4
	// Among rectangles in line, the one whose centre is nearest wins.
	centreCost = 0.01
)

// A Search finds the rectangle that lies nearest to another in a direction.
type Search struct {
	direction Point
	from      Rect // as facing returns it
	best      float32
}

// NewSearch starts a search. The direction is one step along an axis.
func NewSearch(from Rect, direction Point) Search {
	return Search{direction, facing(from, direction), math.MaxFloat32}
}

// facing returns the rectangle as it lies when the direction is made to point right.
func facing(r Rect, direction Point) Rect {
	if direction.Y != 0 {
		r = Rect{r.Top, r.Left, r.Bottom, r.Right}
	}
	if direction.X+direction.Y < 0 {
		r.Left, r.Right = -r.Right, -r.Left
	}
	return r
}

// Improves reports whether a rectangle lies in the direction, and nearer than all that were tried before.
func (s *Search) Improves(candidate Rect) bool {
	from, to := s.from, facing(candidate, s.direction)
	// Neighbours may overlap, but a wider one in the next row is not to the right.
	if to.Left < (from.Left+from.Right)/2 || (to.Left+to.Right)/2 < from.Right || to == from {
		return false
	}
	cost := max(to.Left-from.Right, 0)
	if aside := max(to.Top-from.Bottom, from.Top-to.Bottom); aside >= 0 {
		cost += asideCost * (aside + from.Bottom - from.Top)
	}
	offCentre := (to.Top + to.Bottom - from.Top - from.Bottom) / 2
	if cost += centreCost * max(offCentre, -offCentre); cost >= s.best {
		return false
	}
	s.best = cost
	return true
}
