package controls

import (
	"math"

	"github.com/chicle-ui/chicle"
)

// A Slider drives a component with SliderBehavior, whose ThumbInstance moves along its TrackInstance.
type Slider struct{ ranged }

// SliderOf returns a node's slider.
func SliderOf(n *chicle.Node) *Slider { return chicle.ControlOf(n, create[Slider]) }

func sliderType() chicle.ControlType {
	return needing(controlType("SliderBehavior", create[Slider], rangeProperties(5, 25,
		property("TicksFrequency", 1.0), property("IsSnapToTickEnabled", false), property("IsMoveToPointEnabled", false),
	)...), "ThumbInstance")
}

// SetSnap makes the pointer choose only values that are a multiple of step above Minimum, and Maximum.
// A step of 0 lets it choose any.
func (s *Slider) SetSnap(step float64) {
	if s.set("IsSnapToTickEnabled", chicle.ValueOf(step > 0)); step > 0 {
		s.set("TicksFrequency", chicle.FloatValue(step))
	}
}

// SetMoveToPoint sets whether a press on the track brings the thumb there, rather than a LargeChange nearer.
func (s *Slider) SetMoveToPoint(move bool) { s.set("IsMoveToPointEnabled", chicle.ValueOf(move)) }

func (s *Slider) attach() { s.takeInput(chicle.FocusByKeys | chicle.FocusSkipsInside) }

func (s *Slider) restyle() { s.showState("SliderCategoryState", s.look(), "") }

func (s *Slider) travel() (axis, float64) { return across, across.size(s.track) }

func (s *Slider) placeThumb() {
	s.thumb.Adjust("XUnits", chicle.ValueOf(chicle.PositionPercentageWidth))
	s.thumb.Adjust("X", chicle.FloatValue(100*s.fraction()))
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
