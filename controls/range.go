package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// The seconds until a held track or arrow first repeats, and between repeats.
const (
	repeatDelay    = 0.33
	repeatInterval = 0.12
)

// A rail is what tells a slider from a scroll bar.
type rail interface {
	// travel returns the axis of the track, and how far the thumb can move along it.
	travel() (axis, float64)
	// reversed reports whether the track starts at Maximum.
	reversed() bool
	placeThumb()
	// pressBesideThumb handles a press anywhere but on the thumb.
	pressBesideThumb(e *chicle.PointerEvent)
	// snap returns the value nearest to v that the pointer can choose.
	snap(v float64) float64
}

// ranged is what sliders and scroll bars share: a value between two limits, and a thumb on a track.
// It finds its parts under the pointer by their boxes, so they can be of any type.
type ranged struct {
	Base
	thumb, track *chicle.Node
	value        float64
	known        bool // value has been read
	turned       bool // the property Orientation is not as usual

	dragging   bool
	grab       float64 // the pointer's distance from the thumb's place
	pressValue float64
	x, y       float32 // the pointer, during a press
	repeating  stops

	changes, commits event.List[float64]
}

func rangeProperties(small, large float64, more ...chicle.Property) []chicle.Property {
	return append(more, property("Value", 0.0), property("Minimum", 0.0), property("Maximum", 100.0),
		property("SmallChange", small), property("LargeChange", large))
}

// Value returns the property Value, which lies between Minimum and Maximum.
func (r *ranged) Value() float64 {
	low, high := r.Range()
	return clamp(r.number("Value"), low, high)
}

// SetValue sets the property Value, or the nearer limit if v is beyond one.
func (r *ranged) SetValue(v float64) { r.set("Value", v) }

// Range returns the properties Minimum and Maximum.
func (r *ranged) Range() (minimum, maximum float64) { return r.number("Minimum"), r.number("Maximum") }

// SetRange sets the properties Minimum and Maximum.
func (r *ranged) SetRange(minimum, maximum float64) {
	r.setPair("Minimum", minimum, "Maximum", maximum)
}

// SetSteps sets how far an arrow moves the value (SmallChange), and how far a press on the track does (LargeChange).
func (r *ranged) SetSteps(small, large float64) {
	r.setPair("SmallChange", small, "LargeChange", large)
}

// SetOrientation sets the direction in which the track lies, and applies that state of the OrientationCategory.
func (r *ranged) SetOrientation(o Orientation) { r.set("Orientation", o) }

// lies reports whether the property or the designer's choice of state gives the control its unusual orientation.
func (r *ranged) lies(unusual Orientation) bool {
	return r.turned || Orientation(r.text("OrientationCategoryState")) == unusual
}

// followOrientation applies the orientation's state, unless the designer has, and may have changed some of its values
// since. It reports whether the game has just turned the control.
func (r *ranged) followOrientation(usual Orientation) bool {
	state, before := r.node.Property("Orientation"), r.turned
	r.turned = Orientation(state.String()) != usual
	byGame := r.turned != before && !r.rebinding
	if (byGame || r.turned && r.rebinding) && r.node.Property("OrientationCategoryState") != state {
		r.node.Adjust("OrientationCategoryState", state)
	}
	return byGame
}

func (c *Base) setPair(first string, a float64, second string, b float64) {
	c.node.UI().Batch(func() {
		c.set(first, a)
		c.set(second, b)
	})
}

// OnChange calls f when the value has changed, by whatever means.
func (r *ranged) OnChange(f func(value float64)) (stop func()) { return r.changes.Add(f) }

// OnCommit is like OnChange, but a drag counts once, when it ends. It suits what is slow or loud.
func (r *ranged) OnCommit(f func(value float64)) (stop func()) { return r.commits.Add(f) }

func (r *ranged) rail() rail { return r.self.(rail) }

// fraction returns how far along the track the value lies.
func (r *ranged) fraction() float64 {
	if low, high := r.Range(); high > low {
		return r.mirrored((r.value - low) / (high - low))
	}
	return r.mirrored(0)
}

// mirrored turns a share of the range into one of the track, or back.
func (r *ranged) mirrored(share float64) float64 {
	if r.rail().reversed() {
		return 1 - share
	}
	return share
}

// sense returns 1 if the value grows along the track, and else -1.
func (r *ranged) sense() float64 { return r.mirrored(1) - r.mirrored(0) }

func (r *ranged) bind() {
	r.thumb, r.track = r.part("ThumbInstance"), r.part("TrackInstance")
	if r.track == nil && r.thumb != nil { // as in older projects
		r.track = r.thumb.Parent()
	}
	if r.track == nil {
		r.track = r.node
	}
}

func (r *ranged) detach() {
	r.repeating.run()
	r.dragging = false
}

func (r *ranged) update() {
	v := r.Value()
	changed := r.known && v != r.value
	low, high := r.Range() // they cross while a game sets first one and then the other, which must not cost the value
	if r.value, r.known = v, true; v != r.number("Value") && low <= high {
		r.correct("Value", v)
	}
	if r.thumb != nil {
		r.rail().placeThumb()
	}
	if changed {
		if r.changes.Call(v); !r.dragging && v == r.value {
			r.commits.Call(v)
		}
	}
}

func (r *ranged) listen() {
	n := r.node
	r.stops.add(n.OnPress(r.press), n.OnDrag(r.drag), n.OnRelease(r.release),
		n.OnDragStart(func(e *chicle.PointerEvent) {
			if r.dragging {
				e.Stop()
			}
		}))
	r.onAction(r.act)
}

func (r *ranged) press(e *chicle.PointerEvent) {
	r.x, r.y, r.pressValue = e.X, e.Y, r.value
	if !covers(r.thumb, e.X, e.Y) {
		r.rail().pressBesideThumb(e)
		return
	}
	a, length := r.rail().travel()
	r.dragging, r.grab = true, a.local(r.track, e.X, e.Y)-r.fraction()*length
}

func (r *ranged) drag(e *chicle.PointerEvent) {
	r.x, r.y = e.X, e.Y
	if a, length := r.rail().travel(); r.dragging && length > 0 {
		low, high := r.Range()
		share := clamp((a.local(r.track, e.X, e.Y)-r.grab)/length, 0, 1)
		r.choose(r.rail().snap(low + (high-low)*r.mirrored(share)))
	}
}

func (r *ranged) release(*chicle.PointerEvent) {
	dragged := r.dragging
	if r.detach(); dragged && r.value != r.pressValue {
		r.commits.Call(r.value)
	}
}

// choose sets the value for the player.
func (r *ranged) choose(v float64) {
	low, high := r.Range()
	if v = clamp(v, low, high); v != r.value {
		r.SetValue(v)
	}
}

// repeat calls step now, and again and again while the press lasts.
func (r *ranged) repeat(step func()) {
	wait := repeatDelay
	r.repeating.run()
	r.repeating.everyUpdate(r.node, func(seconds float64) {
		if !r.node.Pressed() {
			r.repeating.run()
		} else if wait -= seconds; wait < 0 {
			wait = repeatInterval
			step()
		}
	})
	step()
}

// pageTowardPointer moves by LargeChange while the pointer is on the track, until the thumb reaches it.
func (r *ranged) pageTowardPointer() {
	side := r.sideOfPointer()
	r.repeat(func() {
		if r.sideOfPointer() == side && side != 0 {
			r.choose(r.rail().snap(r.value + side*r.sense()*r.number("LargeChange")))
		}
	})
}

func (r *ranged) sideOfPointer() float64 {
	if !covers(r.track, r.x, r.y) || covers(r.thumb, r.x, r.y) {
		return 0
	}
	if a, length := r.rail().travel(); a.local(r.track, r.x, r.y) < r.fraction()*length {
		return -1
	}
	return 1
}

func (r *ranged) act(action chicle.Action) bool {
	a, _ := r.rail().travel()
	low, high := r.Range()
	page := on(a, 1, -r.sense()) * r.number("LargeChange") // Page Up raises a level, and goes back in a page
	switch step := a.step(action); {
	case step != 0:
		r.choose(r.value + step*r.sense()*r.number("SmallChange"))
	case action == chicle.ActionPageUp:
		r.choose(r.value + page)
	case action == chicle.ActionPageDown:
		r.choose(r.value - page)
	case action == chicle.ActionFirst:
		r.choose(low)
	case action == chicle.ActionLast:
		r.choose(high)
	default:
		return false
	}
	return true
}
