package animation

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// An Element resolves the names in one element's animations. Its targets are as seen from whatever
// plays the outermost animation, so the Element of an instance puts that instance's path before its own.
type Element[T comparable] interface {
	// State returns what "Category/State", or an uncategorized "State", sets: each target once, with its
	// value in the target's type. The clip keeps the slice.
	State(name string) (settings []Setting[T], ok bool)
	// Default returns a target's value in the element's default state, or no value.
	Default(target T) schema.Value
	// Animation finds "Name" or "Instance.Name".
	Animation(name string) (source Source[T], ok bool)
}

// A Source is an animation, the file that holds it, and the element that it plays on.
type Source[T comparable] struct {
	Animation *gumfile.Animation
	File      *gumfile.File
	Element   Element[T]
}

// Compile makes a clip from the values that the states have now. Keys that name a missing state or
// animation are reported and skipped. An animation that plays itself or is too large is an error.
func Compile[T comparable](source Source[T], report func(*problem.Problem)) (*Clip[T], *problem.Problem) {
	c := compiler[T]{report: report, reported: map[position]bool{}, uses: map[T]int{}}
	clip := c.clip(source)
	if c.err != nil {
		return nil, c.err
	}
	for _, track := range c.tracks {
		if c.carry(track); c.size > limits.AnimationSize {
			return nil, tooLarge(source)
		}
	}
	return clip, nil
}

// mostReports bounds the problems of one animation, since placing each costs a pass over its file.
const mostReports = 100

type position struct {
	file *gumfile.File
	at   gumfile.Pos
}

type compiler[T comparable] struct {
	report   func(*problem.Problem)
	reported map[position]bool
	err      *problem.Problem
	open     []Source[T] // the animations being compiled, outermost first
	size     int
	tracks   []track[T]
	uses     map[T]int // how many tracks set each target
}

func tooLarge[T comparable](s Source[T]) *problem.Problem {
	return problem.New(problem.OverLimit, s.File.Place(s.Animation.At),
		"animation %q expands to more than %d keys and values, or is nested more than %d deep",
		s.Animation.Name, limits.AnimationSize, limits.Nesting)
}

// grow counts work, and reports whether to go on.
func (c *compiler[T]) grow(size int) bool {
	c.size += size
	if c.err == nil && (c.size > limits.AnimationSize || len(c.open) > limits.Nesting) {
		c.err = tooLarge(c.open[0])
	}
	return c.err == nil
}

func (c *compiler[T]) missing(s Source[T], at gumfile.Pos, what, name string) {
	if where := (position{s.File, at}); !c.reported[where] && len(c.reported) < mostReports {
		c.reported[where] = true
		c.report(problem.New(problem.MissingState, s.File.Place(at),
			"animation %q names the %s %q, which does not exist", s.Animation.Name, what, name))
	}
}

// seconds puts a saved time on the timeline, which starts at 0 and is finite.
func seconds(saved float32) float32 {
	if saved > 0 {
		return min(saved, math.MaxFloat32)
	}
	return 0
}

func (c *compiler[T]) clip(s Source[T]) *Clip[T] {
	c.open = append(c.open, s)
	defer func() { c.open = c.open[:len(c.open)-1] }()
	saved := s.Animation
	clip := &Clip[T]{Loops: saved.Loops}
	if !c.grow(1 + len(saved.Keys) + len(saved.Nested) + len(saved.Events)) {
		return clip
	}
	for _, event := range saved.Events {
		event.Time = seconds(event.Time)
		clip.events = append(clip.events, event)
		clip.Length = max(clip.Length, float64(event.Time))
	}
	slices.SortStableFunc(clip.events, func(a, b gumfile.Cue) int { return cmp.Compare(a.Time, b.Time) })
	for _, key := range saved.Keys {
		clip.Length = max(clip.Length, float64(seconds(key.Time)))
	}
	for _, keys := range byCategory(saved.Keys) {
		if track := c.track(s, keys); len(track) > 0 {
			clip.tracks = append(clip.tracks, track)
		}
	}
	for _, cue := range saved.Nested {
		if inner := c.nested(s, cue); inner != nil {
			start := seconds(cue.Time)
			clip.nested = append(clip.nested, nested[T]{float64(start), inner})
			clip.Length = max(clip.Length, float64(seconds(start+float32(inner.Length))))
		}
	}
	return clip
}

func (c *compiler[T]) nested(s Source[T], cue gumfile.Cue) *Clip[T] {
	if c.err != nil {
		return nil
	}
	inner, ok := s.Element.Animation(cue.Name)
	if !ok {
		c.missing(s, cue.At, "animation", cue.Name)
		return nil
	}
	first := slices.IndexFunc(c.open, func(open Source[T]) bool { return open.Animation == inner.Animation })
	if first < 0 {
		return c.clip(inner)
	}
	var names []string
	for _, open := range c.open[first:] {
		names = append(names, open.Animation.Name)
	}
	c.err = problem.New(problem.AnimationLoop, s.File.Place(cue.At),
		"animation %q plays itself: %s plays %s", names[0], strings.Join(names, " plays "), names[0])
	return nil
}

// byCategory groups keys, with the categories in order of first use. Gum's editor does not play uncategorized states, and
// Default among other keys would pin every variable, so they make a group only where there is no other.
func byCategory(keys []gumfile.Key) [][]gumfile.Key {
	var groups [][]gumfile.Key
	index := map[string]int{}
	for _, key := range keys {
		category, _, ok := strings.Cut(key.State, "/")
		if !ok {
			continue
		}
		if _, seen := index[category]; !seen {
			index[category] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[category]] = append(groups[index[category]], key)
	}
	if groups == nil {
		return [][]gumfile.Key{keys}
	}
	return groups
}

func (c *compiler[T]) track(s Source[T], saved []gumfile.Key) track[T] {
	keys := make(track[T], 0, len(saved))
	targets := map[T]bool{}
	for _, k := range saved {
		state, ok := s.Element.State(k.State)
		if !c.grow(len(state)) {
			return nil
		}
		if !ok {
			c.missing(s, k.At, "state", k.State)
			continue
		}
		keys = append(keys, key[T]{time: float64(seconds(k.Time)), shape: k.Interpolation, easing: k.Easing, state: state})
		for _, setting := range state {
			targets[setting.Target] = true
		}
	}
	for target := range targets {
		c.uses[target]++
	}
	slices.SortStableFunc(keys, func(a, b key[T]) int { return cmp.Compare(a.time, b.time) })
	for i := 1; i < len(keys); i++ {
		keys[i-1].onward = NewTransition(keys[i-1].state, keys[i].state, s.Element.Default)
	}
	c.tracks = append(c.tracks, keys)
	return keys
}

// carry gives each key the values that earlier keys leave behind, so that a pose does not depend on
// which frames were played before it. A target that another track sets is left to that track.
func (c *compiler[T]) carry(keys track[T]) {
	for i := 1; i < len(keys) && c.size <= limits.AnimationSize; i++ {
		k, previous := &keys[i], &keys[i-1]
		own := make(map[T]bool, len(k.state))
		for _, setting := range k.state {
			own[setting.Target] = true
		}
		for _, setting := range slices.Concat(previous.left, previous.state) {
			if !own[setting.Target] && c.uses[setting.Target] == 1 {
				k.left = append(k.left, setting)
			}
		}
		c.size += len(k.left)
	}
}
