package gumfile

// Animations are the keyframe animations of one element.
type Animations struct {
	File *File
	List []*Animation
}

// An Animation is a timeline. Its lists are in the file's order, and times are in seconds.
type Animation struct {
	Name   string
	Loops  bool
	Keys   []Key
	Nested []Cue // other animations that it plays: "Name" or "Instance.Name"
	Events []Cue
	At     Pos
}

// A Key is a state at a time, and how values move from it to the next key.
type Key struct {
	State         string // "Category/State", or the name of an uncategorized state
	Time          float32
	Interpolation Interpolation
	Easing        Easing
	At            Pos
}

// A Cue is a name at a time.
type Cue struct {
	Name string
	Time float32
	At   Pos
}

// An Interpolation is the shape of a curve.
type Interpolation uint8

// The interpolations, in the order of their saved numbers.
const (
	Back Interpolation = iota
	Bounce
	Circular
	Cubic
	Elastic
	Exponential
	Instant
	Linear
	Quadratic
	Quartic
	Quintic
	Sinusoidal
)

// An Easing says at which end a curve is eased.
type Easing uint8

// The easings, in the order of their saved numbers.
const (
	EaseIn Easing = iota
	EaseOut
	EaseInOut
)
