package layout

import (
	"iter"
	"math"
	"strconv"
	"strings"
)

// Points yields the corners in a polygon's Points, such as "0,0 32,0 32,32". It leaves out what is not a pair of
// finite numbers.
func Points(points string) iter.Seq2[float32, float32] {
	return func(yield func(x, y float32) bool) {
		for pair := range strings.FieldsSeq(points) {
			first, second, _ := strings.Cut(pair, ",")
			x, hasX := coordinate(first)
			y, hasY := coordinate(second)
			if hasX && hasY && !yield(x, y) {
				return
			}
		}
	}
}

func coordinate(text string) (float32, bool) {
	number, err := strconv.ParseFloat(text, 32)
	return float32(number), err == nil && math.Abs(number) <= math.MaxFloat32
}

func (n *Node) isPolygon() bool { return n.Values.Shape.Points != "" }

// reach returns a polygon's size, which as in Gum is how far its points lie from its corner, on either side.
func (n *Node) reach(a axis) float32 {
	m := &n.contents
	if !m.hasReach {
		m.hasReach = true
		for x, y := range Points(n.Values.Shape.Points) {
			m.reach = vec{max(m.reach.x, x, -x), max(m.reach.y, y, -y)}
		}
	}
	return m.reach.on(a)
}
