package controls

import "github.com/chicle-ui/chicle"

// A ScrollBar drives a component with ScrollBarBehavior. It has a ThumbInstance on a TrackInstance, and may have an
// UpButtonInstance and a DownButtonInstance.
type ScrollBar struct {
	ranged
	viewer     *ScrollViewer // if it is a part of one
	viewerAxis axis
	measuring  stops
}

// ScrollBarOf returns a node's scroll bar.
func ScrollBarOf(n *chicle.Node) *ScrollBar { return chicle.ControlOf(n, create[ScrollBar]) }

func scrollBarType() chicle.ControlType {
	return needing(controlType("ScrollBarBehavior", create[ScrollBar], rangeProperties(10, 10,
		property("ViewportSize", 0.0), property("MinimumThumbSize", float32(16)), orientationProperty(Vertical),
	)...), "ThumbInstance")
}

// SetViewportSize sets how much of the range is in view at once, which sizes the thumb. With 0 the thumb keeps the
// size that it was designed with. It is never less than the property MinimumThumbSize, 16 by default.
func (b *ScrollBar) SetViewportSize(size float64) { b.set("ViewportSize", size) }

func (b *ScrollBar) attach() {
	b.takeInput(chicle.FocusByKeys | chicle.FocusSkipsInside)
	b.stops.add(b.node.OnAttach(func(bool) { b.watchTrack() }))
}

func (b *ScrollBar) bind() {
	b.ranged.bind()
	b.watchTrack()
}

func (b *ScrollBar) detach() {
	b.ranged.detach()
	b.measuring.run()
	b.viewer = nil
}

// serve makes the bar a viewer's, which takes the keys itself.
func (b *ScrollBar) serve(viewer *ScrollViewer, a axis) {
	b.viewer, b.viewerAxis = viewer, a
	b.node.SetFocusMode(chicle.FocusSkipsInside)
	if state := b.text("OrientationCategoryState"); a == across && Orientation(state) != Horizontal {
		b.node.Adjust("OrientationCategoryState", Horizontal)
	}
}

// watchTrack keeps the thumb in step with the track's size. The bar of a viewer waits until it is first needed.
func (b *ScrollBar) watchTrack() {
	b.measuring.run()
	if b.node.Attached() && b.thumb != nil && (b.viewer == nil || b.viewer.axes[b.viewerAxis].barShown) {
		b.measuring.watch(b.track, func(chicle.Value) { b.fitThumb() }, "AbsoluteWidth", "AbsoluteHeight")
	}
}

func (b *ScrollBar) axis() axis {
	switch {
	case b.viewer != nil:
		return b.viewerAxis
	case b.lies(Horizontal):
		return across
	}
	return down
}

func (b *ScrollBar) update() {
	if b.followOrientation(Vertical) && b.thumb != nil {
		b.thumb.Adjust(on(b.axis().other(), "X", "Y"), 0) // it is no longer placed along that axis
	}
	before := b.value
	if b.ranged.update(); b.viewer != nil && b.value != before && !b.rebinding {
		b.viewer.barMoved(b.viewerAxis, b.value)
	}
}

func (b *ScrollBar) restyle() {
	if b.thumb == nil {
		return
	}
	if thumb, ok := b.thumb.Control().(*Button); ok && thumb.standsForFocus != b.focused {
		thumb.standsForFocus = b.focused
		thumb.restyle()
	}
}

func (b *ScrollBar) travel() (axis, float64) {
	a := b.axis()
	if b.thumb == nil {
		return a, a.size(b.track)
	}
	return a, a.size(b.track) - a.size(b.thumb)
}

func (b *ScrollBar) placeThumb() {
	if len(b.measuring) > 0 && !b.rebinding { // or else the next layout does it
		b.fitThumb()
	}
}

func (b *ScrollBar) fitThumb() {
	a, thumb := b.axis(), b.thumb
	b.node.UI().Batch(func() {
		track, size := a.size(b.track), a.size(thumb)
		low, high := b.Range()
		view, least := b.number("ViewportSize"), b.number("MinimumThumbSize")
		if view > 0 || size < least {
			if view > 0 {
				size = track * view / (max(high-low, 0) + view)
			}
			size = min(max(size, least), track)
			thumb.Adjust(on(a, "WidthUnits", "HeightUnits"), chicle.SizeAbsolute)
			thumb.Adjust(on(a, "Width", "Height"), size)
		}
		placeAlong(a, thumb, (track-size)*b.fraction())
		thumb.Adjust(on(a, "XOrigin", "YOrigin"), on[any](a, chicle.HorizontalLeft, chicle.VerticalTop))
	})
}

// placeAlong puts a node some pixels from its parent's left or top.
func placeAlong(a axis, n *chicle.Node, pixels float64) {
	n.Adjust(on(a, "XUnits", "YUnits"), on(a, chicle.PositionPixelsFromLeft, chicle.PositionPixelsFromTop))
	n.Adjust(on(a, "X", "Y"), pixels+0) // adding 0 turns -0 into 0
}

func (b *ScrollBar) pressBesideThumb(e *chicle.PointerEvent) {
	for i, name := range [...]string{"UpButtonInstance", "DownButtonInstance"} {
		if arrow, sign := b.part(name), float64(2*i-1); covers(arrow, e.X, e.Y) {
			b.repeat(func() {
				if covers(arrow, b.x, b.y) {
					b.choose(b.value + sign*b.number("SmallChange"))
				}
			})
			return
		}
	}
	b.pageTowardPointer()
}

func (*ScrollBar) reversed() bool { return false }

func (*ScrollBar) snap(v float64) float64 { return v }
