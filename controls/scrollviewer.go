package controls

import (
	"math"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A ScrollBarVisibility says when a scroll bar shows.
type ScrollBarVisibility string

// The visibilities.
const (
	ScrollBarAuto    ScrollBarVisibility = "Auto" // while the content does not fit
	ScrollBarHidden  ScrollBarVisibility = "Hidden"
	ScrollBarVisible ScrollBarVisibility = "Visible"
)

// A ScrollViewer drives a component with ScrollViewerBehavior. It moves its InnerPanelInstance inside its
// ClipContainerInstance, and works its VerticalScrollBarInstance and HorizontalScrollBarInstance if it has them.
type ScrollViewer struct {
	Base
	clip, panel *chicle.Node
	axes        [2]scrollAxis
	rows        *rows // of a list
	closed      bool  // it is the list of a closed combo box
	arranging   bool
	measuring   stops
	sizes       [4]float64 // of the clip and the panel, as last arranged; NaN if they must be looked at again
	touch       touchScroll
	scrolls     event.List[[2]float64]
}

// A scrollAxis is the state of scrolling in one direction, in pixels.
type scrollAxis struct {
	barNode       *chicle.Node
	visibility    ScrollBarVisibility
	barShown      bool
	view, content float64
	wanted        float64 // the offset that was asked for
	offset        float64
	announced     float64 // the offset that handlers know of
	displaced     bool    // the panel is no longer where it was designed to be
}

func (x *scrollAxis) limit() float64 { return max(x.content-x.view, 0) }

// ScrollViewerOf returns a node's scroll viewer.
func ScrollViewerOf(n *chicle.Node) *ScrollViewer { return chicle.ControlOf(n, create[ScrollViewer]) }

func scrollViewerType() chicle.ControlType {
	return scrollingType("ScrollViewerBehavior", create[ScrollViewer])
}

func scrollingType[C kind](behavior string, create func(*chicle.Node) C, more ...chicle.Property) chicle.ControlType {
	for _, a := range [...]axis{across, down} {
		more = append(more, property(offsetName(a), 0.0),
			enum(visibilityName(a), ScrollBarAuto, "", ScrollBarAuto, ScrollBarHidden, ScrollBarVisible))
	}
	more = append(more, property("SmallChange", 10.0), property("LargeChange", 0.0), property("MouseWheelScrollSpeed", 30.0))
	return needing(controlType(behavior, create, more...), "InnerPanelInstance")
}

func offsetName(a axis) string { return on(a, "HorizontalScrollBarValue", "VerticalScrollBarValue") }

func visibilityName(a axis) string {
	return on(a, "HorizontalScrollBarVisibility", "VerticalScrollBarVisibility")
}

// Content returns the InnerPanelInstance, whose children scroll.
func (v *ScrollViewer) Content() *chicle.Node { return v.node.Find("InnerPanelInstance") }

// Offset returns how many pixels the content has scrolled to the left and up.
func (v *ScrollViewer) Offset() (x, y float64) {
	v.node.UI().Layout()
	return v.number(offsetName(across)), v.number(offsetName(down))
}

// MaxOffset returns the offset at which the content ends. It is 0 until the viewer is shown.
func (v *ScrollViewer) MaxOffset() (x, y float64) {
	v.node.UI().Layout()
	return v.axes[across].limit(), v.axes[down].limit()
}

// ScrollTo sets the offset, as far as the content goes.
func (v *ScrollViewer) ScrollTo(x, y float64) {
	v.touch.gliding.run()
	v.setPair(offsetName(across), clamp(x, 0, math.MaxFloat64), offsetName(down), clamp(y, 0, math.MaxFloat64))
}

// ScrollIntoView scrolls as little as it takes to show a node of the content.
func (v *ScrollViewer) ScrollIntoView(n *chicle.Node) {
	if v.node.UI().Layout(); !v.measured() || !v.panel.Contains(n) {
		return
	}
	var to [2]float64
	for a, x := range v.axes {
		start, end := axis(a).span(n, v.clip)
		to[a] = x.showing(x.offset+start, x.offset+end)
	}
	v.ScrollTo(to[across], to[down])
}

// showing returns the nearest offset that has a stretch of the content in view, or at least its start.
func (x *scrollAxis) showing(start, end float64) float64 {
	return min(max(x.offset, end-x.view), start)
}

// SetScrollBars sets when each scroll bar shows.
func (v *ScrollViewer) SetScrollBars(horizontal, vertical ScrollBarVisibility) {
	v.set(visibilityName(across), horizontal)
	v.set(visibilityName(down), vertical)
}

// OnScroll calls f when the offset has changed, by whatever means.
func (v *ScrollViewer) OnScroll(f func(x, y float64)) (stop func()) {
	return v.scrolls.Add(func(offset [2]float64) { f(offset[across], offset[down]) })
}

func (v *ScrollViewer) attach() {
	v.takeInput(chicle.FocusByKeys)
	v.stops.add(v.node.OnAttach(func(bool) { v.watchSizes() }))
}

func (v *ScrollViewer) bind() {
	v.panel, v.clip = v.part("InnerPanelInstance"), v.part("ClipContainerInstance")
	if v.clip == nil && v.panel != nil {
		v.clip = v.panel.Parent()
	}
	for a := range v.axes {
		x := &v.axes[a]
		x.barNode, x.displaced = v.part(on(axis(a), "HorizontalScrollBarInstance", "VerticalScrollBarInstance")), false
		if bar := x.bar(); bar != nil {
			bar.serve(v, axis(a))
		}
	}
	v.watchSizes()
}

func (x *scrollAxis) bar() *ScrollBar {
	if x.barNode == nil {
		return nil
	}
	bar, _ := x.barNode.Control().(*ScrollBar)
	return bar
}

func (v *ScrollViewer) detach() {
	v.measuring.run()
	v.touch.end()
	for a := range v.axes {
		if bar := v.axes[a].bar(); bar != nil {
			bar.viewer = nil
		}
	}
}

func (v *ScrollViewer) restyle() { v.showState("ScrollViewerCategoryState", v.look()) }

// watchSizes has the viewer arranged with the next layout and each that concerns it. Only one that is shown
// measures anything, so building a screen lays nothing out.
func (v *ScrollViewer) watchSizes() {
	v.measuring.run()
	v.sizes[0] = math.NaN()
	if !v.live || !v.node.Attached() || v.closed || v.panel == nil || v.clip == nil {
		v.touch.end()
		return
	}
	resized := func(chicle.Value) {
		if v.currentSizes() != v.sizes {
			v.arrange(true)
		}
	}
	v.measuring.watch(v.clip, resized, "AbsoluteWidth", "AbsoluteHeight")
	v.measuring.watch(v.panel, resized, "AbsoluteWidth", "AbsoluteHeight")
}

func (v *ScrollViewer) measured() bool { return len(v.measuring) > 0 }

func (v *ScrollViewer) currentSizes() [4]float64 {
	return [4]float64{across.size(v.clip), down.size(v.clip), across.size(v.panel), down.size(v.panel)}
}

func (v *ScrollViewer) update() {
	if v.rebinding || !v.measured() {
		return
	}
	moved, barsChanged := false, false
	for a, x := range v.axes {
		moved = moved || v.number(offsetName(axis(a))) != x.offset
		barsChanged = barsChanged || ScrollBarVisibility(v.text(visibilityName(axis(a)))) != x.visibility
	}
	if moved || barsChanged {
		v.arrange(barsChanged)
	} else {
		v.node.UI().Batch(v.informBars)
	}
}

// barMoved follows a bar that the player or the game has moved.
func (v *ScrollViewer) barMoved(a axis, value float64) {
	if v.measured() && value != v.axes[a].offset {
		v.touch.gliding.run()
		v.set(offsetName(a), value)
	}
}

// scrollBy moves the content for the player, and reports whether it could.
func (v *ScrollViewer) scrollBy(a axis, pixels float64) bool {
	x := &v.axes[a]
	to := clamp(x.offset+pixels, 0, x.limit())
	if to == x.offset {
		return false
	}
	v.set(offsetName(a), to)
	return true
}
