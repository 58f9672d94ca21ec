package controls

import (
	"math"

	"github.com/chicle-ui/chicle"
)

// A Slider drives a component with SliderBehavior, whose ThumbInstance moves along its TrackInstance. A vertical
// one has its Maximum at the top.
type Slider struct{ ranged }

// SliderOf returns a node's slider.
func SliderOf(n *chicle.Node) *Slider { return chicle.ControlOf(n, create[Slider]) }

func sliderType() chicle.ControlType {
	return needing(controlType("SliderBehavior", create[Slider], rangeProperties(5, 25, orientationProperty(Horizontal),
		property("TicksFrequency", 1.0), property("IsSnapToTickEnabled", false), property("IsMoveToPointEnabled", false),
	)...), "ThumbInstance")
}

// SetSnap makes the pointer choose only values that are a multiple of step above Minimum, and Maximum.
// A step of 0 lets it choose any.
func (s *Slider) SetSnap(step float64) {
	if s.set("IsSnapToTickEnabled", step > 0); step > 0 {
		s.set("TicksFrequency", step)
	}
}

// SetMoveToPoint sets whether a press on the track brings the thumb there, rather than a LargeChange nearer.
func (s *Slider) SetMoveToPoint(move bool) { s.set("IsMoveToPointEnabled", move) }

func (s *Slider) attach() { s.takeInput(chicle.FocusByKeys | chicle.FocusSkipsInside) }

func (s *Slider) restyle() { s.showState("SliderCategoryState", s.look()) }

func (s *Slider) update() {
	if s.followOrientation(Horizontal) && s.thumb != nil && !s.reversed() {
		centre(down, s.thumb)
	}
	s.ranged.update()
}

func (s *Slider) reversed() bool { return s.lies(Vertical) }

func (s *Slider) axis() axis {
	if s.reversed() {
		return down
	}
	return across
}

func (s *Slider) travel() (axis, float64) { return s.axis(), s.axis().size(s.track) }

func (s *Slider) placeThumb() {
	a := s.axis()
	if a == down && s.thumb.XUnits() == chicle.PositionPercentageWidth { // it was designed to move across
		centre(across, s.thumb)
	}
	s.thumb.Adjust(on(a, "XUnits", "YUnits"), on(a, chicle.PositionPercentageWidth, chicle.PositionPercentageHeight))
	s.thumb.Adjust(on(a, "X", "Y"), 100*s.fraction())
}

// centre puts a node in the middle of its parent along an axis.
func centre(a axis, n *chicle.Node) {
	n.Adjust(on(a, "XUnits", "YUnits"), on(a, chicle.PositionPixelsFromCenterX, chicle.PositionPixelsFromCenterY))
	n.Adjust(on(a, "XOrigin", "YOrigin"), on[any](a, chicle.HorizontalCenter, chicle.VerticalCenter))
	n.Adjust(on(a, "X", "Y"), 0)
}

func (s *Slider) pressBesideThumb(e *chicle.PointerEvent) {
	if !s.flag("IsMoveToPointEnabled") {
		s.pageTowardPointer()
	} else if covers(s.track, e.X, e.Y) {
		s.dragging, s.grab = true, 0
		s.drag(e)
	}
}

func (s *Slider) snap(v float64) float64 {
	step := s.number("TicksFrequency")
	if !s.flag("IsSnapToTickEnabled") || step <= 0 {
		return v
	}
	low, high := s.Range()
	tick := low + math.Round((v-low)/step)*step
	if high-v < math.Abs(v-tick) {
		return high
	}
	return tick
}
