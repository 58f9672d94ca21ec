package controls

import (
	"math/bits"
	"sort"
)

// lineSizes knows where each line of a list starts. Lines count as the usual size until they are measured, and while
// all are that size it takes no memory.
type lineSizes struct {
	count  int
	usual  float64
	extras []float64 // a Fenwick tree, from 1, of how much lines are larger than usual; or empty
}

func (s *lineSizes) reset(count int, usual float64) { *s = lineSizes{count, usual, s.extras[:0]} }

// resize keeps what is known of the lines that stay.
func (s *lineSizes) resize(count int) {
	if s.count = count; len(s.extras) == 0 {
		return
	}
	s.extras = s.extras[:min(len(s.extras), count+1)]
	for i := len(s.extras); i <= count; i++ {
		s.extras = append(s.extras, s.extraBefore(i-1)-s.extraBefore(i-lowestBit(i)))
	}
}

func lowestBit(i int) int { return 1 << bits.TrailingZeros(uint(i)) }

func (s *lineSizes) extraBefore(line int) (extra float64) {
	for i := min(line, len(s.extras)-1); i > 0; i -= lowestBit(i) {
		extra += s.extras[i]
	}
	return extra
}

func (s *lineSizes) start(line int) float64 { return float64(line)*s.usual + s.extraBefore(line) }

func (s *lineSizes) size(line int) float64 {
	return s.usual + s.extraBefore(line+1) - s.extraBefore(line)
}

func (s *lineSizes) set(line int, size float64) {
	more := size - s.size(line)
	if len(s.extras) == 0 {
		s.extras = append(s.extras, make([]float64, s.count+1)...)
	}
	for i := line + 1; i <= s.count; i += lowestBit(i) {
		s.extras[i] += more
	}
}

// at returns the line that holds a position, or the nearest one.
func (s *lineSizes) at(position float64) int {
	if len(s.extras) == 0 {
		return int(clamp(position/s.usual, 0, float64(s.count-1)))
	}
	return sort.Search(s.count-1, func(line int) bool { return s.start(line+1) > position })
}
