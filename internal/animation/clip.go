// Package animation turns keyframes into poses. It knows nothing of nodes or clocks:
// the caller says what a target is, keeps the time, and writes the values.
package animation

import (
	"math"
	"sort"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
)

// A Clip is a compiled animation. It never changes, so any number of players can share it. Times are in seconds.
type Clip[T comparable] struct {
	Length float64 // to the last key, event or end of a nested animation's first turn
	Loops  bool

	tracks []track[T]
	nested []nested[T]
	events []gumfile.Cue // by time
}

// A track is the keys of one category, by time. Each category moves at its own pace.
type track[T comparable] []key[T]

type key[T comparable] struct {
	time   float64
	shape  gumfile.Interpolation
	easing gumfile.Easing
	state  []Setting[T]
	onward Transition[T] // to the next key
	left   []Setting[T]  // what earlier keys set and this one does not
}

type nested[T comparable] struct {
	start float64
	clip  *Clip[T]
}

// AppendPose appends what the clip sets at a time since it started. It allocates only to grow dst.
//
// A target may come more than once, and then its last value wins. A category holds its first key until
// that key's time and its last key from then on, but a nested animation sets nothing before it starts.
func (c *Clip[T]) AppendPose(dst []Setting[T], time float64) []Setting[T] {
	if c.Loops {
		time = wrap(time, c.Length)
	}
	for _, track := range c.tracks {
		dst = track.appendPose(dst, time)
	}
	for _, n := range c.nested {
		if time >= n.start {
			dst = n.clip.AppendPose(dst, time-n.start)
		}
	}
	return dst
}

// wrap returns the time within a loop. It is as exact as math.Mod, and several times as fast.
func wrap(time, length float64) float64 {
	time = math.FMA(-math.Floor(time/length), length, time)
	if time < 0 {
		time += length // the division rounded up
	}
	if time >= 0 && time < length {
		return time
	}
	return 0 // no length, or more turns than can be counted
}

func (t track[T]) appendPose(dst []Setting[T], time float64) []Setting[T] {
	next := sort.Search(len(t), func(i int) bool { return t[i].time > time })
	k := &t[max(next-1, 0)]
	if len(k.left) > 0 {
		dst = append(dst, k.left...)
	}
	if time <= k.time || next == len(t) {
		return append(dst, k.state...)
	}
	progress := (time - k.time) / (t[next].time - k.time)
	return k.onward.Append(dst, float32(Ease(k.shape, k.easing, progress)))
}

// Start is the time to give AppendEvents as from on a clip's first step, so that an event at 0 is raised.
const Start = -1

// AppendEvents appends, in order, the names of the events later than from and no later than to. It allocates only to grow dst.
// A loop raises them on each turn, for the last limits.AnimationLaps turns at most. Nested animations raise none.
func (c *Clip[T]) AppendEvents(dst []string, from, to float64) []string {
	if len(c.events) == 0 {
		return dst
	}
	lap, laps := 0.0, 1.0
	if c.Loops && c.Length > 0 {
		last := math.Floor(to / c.Length)
		lap = max(0, math.Floor(from/c.Length)-1, last-limits.AnimationLaps+1) // an event may end the turn before
		laps = min(last-lap+1, limits.AnimationLaps)
	}
	for ; laps > 0; lap, laps = lap+1, laps-1 {
		for _, event := range c.events {
			if time := lap*c.Length + float64(event.Time); from < time && time <= to {
				dst = append(dst, event.Name)
			}
		}
	}
	return dst
}
