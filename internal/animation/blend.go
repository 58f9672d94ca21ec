package animation

import (
	"math"
	"slices"

	"github.com/chicle-ui/chicle/internal/schema"
)

// Blend returns the value a share of the way from a to b. The share may overshoot 0 and 1.
//
// Numbers move in a line, and an int is rounded. A bool changes when the share reaches 1.
// Anything else, and anything that starts from null or no value, is b from the start.
func Blend(a, b schema.Value, share float32) schema.Value {
	if !a.IsNumber() || !b.IsNumber() {
		if a.Kind() == schema.KindBool && b.Kind() == schema.KindBool && share < 1 {
			return a
		}
		return b
	}
	distance := b.Double() - a.Double()
	if share == 1 || distance-distance != 0 { // no line leads to or from infinity
		return b
	}
	switch max(a.Kind(), b.Kind()) {
	case schema.KindFloat:
		return schema.Float(a.Float() + float32(float32(distance)*share))
	case schema.KindInt:
		rounded := math.Floor(a.Double() + float64(float32(distance)*share) + 0.5)
		if math.Abs(rounded) > math.MaxInt32 {
			return b
		}
		return schema.Int(int32(rounded))
	}
	return schema.Double(a.Double() + distance*float64(share))
}

// A Setting is a value for a target.
type Setting[T comparable] struct {
	Target T
	Value  schema.Value
}

// A Transition leads from one state to another.
type Transition[T comparable] []move[T]

type move[T comparable] struct {
	target   T
	from, to schema.Value
}

// NewTransition pairs the settings of two states, each of which names a target once.
// What only the first sets holds still, and what only the second sets starts from its default.
func NewTransition[T comparable](from, to []Setting[T], defaultOf func(T) schema.Value) Transition[T] {
	moves := make(Transition[T], 0, max(len(from), len(to)))
	index := make(map[T]int, len(from))
	for i, s := range from {
		index[s.Target] = i
		moves = append(moves, move[T]{s.Target, s.Value, s.Value})
	}
	for _, s := range to {
		if i, ok := index[s.Target]; ok {
			moves[i].to = s.Value
		} else {
			moves = append(moves, move[T]{s.Target, defaultOf(s.Target), s.Value})
		}
	}
	return moves
}

// Append appends the settings a share of the way along. It allocates only to grow dst.
func (t Transition[T]) Append(dst []Setting[T], share float32) []Setting[T] {
	at := len(dst)
	dst = slices.Grow(dst, len(t))[:at+len(t)]
	for i := range t {
		m, out := &t[i], &dst[at+i] // filled in place, which is faster than appending a literal
		out.Target = m.target
		out.Value = Blend(m.from, m.to, share)
	}
	return dst
}
