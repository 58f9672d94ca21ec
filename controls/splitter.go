package controls

import (
	"cmp"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A Splitter drives a component with SplitterBehavior. Dragging it shares the space between the siblings before and
// after it, within their limits. Tab passes over it, but once the game has focused it the directions move it.
type Splitter struct {
	Base
	grab  float64
	moves event.List[float32]
}

// SplitterOf returns a node's splitter.
func SplitterOf(n *chicle.Node) *Splitter { return chicle.ControlOf(n, create[Splitter]) }

func splitterType() chicle.ControlType {
	resizes := enum("ResizeBehavior", "", "Rows", "Columns")
	resizes.Nullable = true
	return controlType("SplitterBehavior", create[Splitter], resizes)
}

// OnMove calls f with the pixels that the splitter has moved to the right or down.
func (s *Splitter) OnMove(f func(pixels float32)) (stop func()) { return s.moves.Add(f) }

// Move moves the splitter to the right or down, as far as its neighbours allow.
func (s *Splitter) Move(pixels float32) {
	parent := s.node.Parent()
	if parent == nil || !s.live {
		return
	}
	a, change := s.axis(), float64(pixels)
	before, after := stretch{parent.Child(s.node.Index() - 1), a}, stretch{parent.Child(s.node.Index() + 1), a}
	var beforeRate, afterRate float64
	if before.node != nil {
		less, more := before.room()
		change, beforeRate = clamp(change, -less, more), before.perPixel()
	}
	if after.node != nil {
		less, more := after.room()
		change, afterRate = clamp(change, -more, less), after.perPixel()
	}
	if change == 0 || before.node == nil && after.node == nil {
		return
	}
	if before.node != nil && after.node != nil && before.units() == after.units() { // one may have no size left
		beforeRate, afterRate = cmp.Or(beforeRate, afterRate), cmp.Or(afterRate, beforeRate)
	}
	s.node.UI().Batch(func() {
		shareOut(before, after, change*beforeRate)
		shareOut(after, before, -change*afterRate)
	})
	s.moves.Call(float32(change))
}

// shareOut leaves a ratio alone beside a size of another sort, since it takes what is left by itself.
func shareOut(s, other stretch, units float64) {
	if s.node != nil && (s.units() != chicle.SizeRatio || other.node == nil || other.units() == chicle.SizeRatio) {
		s.add(units)
	}
}

func (s *Splitter) axis() axis {
	if resizes := s.text("ResizeBehavior"); resizes != "" {
		if resizes == "Columns" {
			return across
		}
		return down
	}
	layout := chicle.LayoutRegular
	if parent := s.node.Parent(); parent != nil {
		layout = parent.ChildrenLayout()
	}
	spans := func(units chicle.DimensionUnit) bool {
		return units == chicle.SizeRelativeToParent || units == chicle.SizePercentageOfParent
	}
	if layout == chicle.LayoutLeftToRightStack ||
		layout != chicle.LayoutTopToBottomStack && !spans(s.node.WidthUnits()) && spans(s.node.HeightUnits()) {
		return across
	}
	return down
}

func (s *Splitter) attach() { s.takeInput(chicle.FocusByCode) }

func (s *Splitter) detach() { s.node.SetCursor(chicle.CursorDefault) }

func (s *Splitter) restyle() {
	s.node.SetCursor(on(s.axis(), chicle.CursorResizeEW, chicle.CursorResizeNS))
	s.showState("SplitterCategoryState", s.look())
}

func (s *Splitter) listen() {
	n := s.node
	s.stops.add(
		n.OnPress(func(e *chicle.PointerEvent) { s.grab = s.axis().local(n, e.X, e.Y) }),
		n.OnDragStart((*chicle.PointerEvent).Stop),
		n.OnDrag(func(e *chicle.PointerEvent) { s.Move(float32(s.axis().local(n, e.X, e.Y) - s.grab)) }),
	)
	s.onAction(func(action chicle.Action) bool {
		step := s.axis().step(action)
		s.Move(float32(step * keyStep))
		return step != 0
	})
}
