package controls

import (
	"math"
)

// mostFittings bounds the rounds in which rows are shown, measured, and found to call for other rows.
const mostFittings = 24

// arrange makes the bars, the offsets and a list's rows agree with the sizes. Without resized it looks at the bars
// only if it finds that the sizes have changed.
func (v *ScrollViewer) arrange(resized bool) {
	if !v.measured() || v.arranging {
		return
	}
	v.node.UI().Batch(func() {
		v.arranging = true
		defer func() { v.arranging = false }()
		before, unsettled := v.axes, math.IsNaN(v.sizes[0])
		for a := range v.axes {
			x := &v.axes[a]
			x.wanted, x.visibility = v.number(offsetName(axis(a))), ScrollBarVisibility(v.text(visibilityName(axis(a))))
		}
		v.fit()
		for a, x := range v.axes {
			resized = resized || x.content != before[a].content || x.view != before[a].view
		}
		if resized || unsettled {
			v.chooseBars(unsettled)
		}
		v.publish()
	})
	offset := [2]float64{v.axes[across].offset, v.axes[down].offset}
	if offset != [2]float64{v.axes[across].announced, v.axes[down].announced} {
		v.axes[across].announced, v.axes[down].announced = offset[across], offset[down]
		v.scrolls.Call(offset)
	}
}

// fit measures the view and the content, and brings the offsets within them.
func (v *ScrollViewer) fit() {
	for round := 1; v.measured(); round++ {
		for a := range v.axes {
			v.axes[a].view, v.axes[a].content = axis(a).size(v.clip), axis(a).size(v.panel)
		}
		if v.rows != nil {
			v.rows.aim()
		}
		for a := range v.axes {
			x := &v.axes[a]
			x.offset = clamp(x.wanted, 0, x.limit())
		}
		if v.rows == nil || round == mostFittings || !v.rows.show() {
			return
		}
	}
}

// chooseBars shows the bars that are needed. A bar takes room and so can make itself needed; it is therefore tried
// without first, unless the content is far too large for that to matter.
func (v *ScrollViewer) chooseBars(force bool) {
	var shown [2]bool
	for a, x := range v.axes {
		shown[a] = x.needsBar(2 * x.view)
	}
	for {
		v.showBars(shown, force)
		force = false
		tried := shown
		for a, x := range v.axes {
			shown[a] = shown[a] || x.needsBar(x.view)
		}
		if shown == tried {
			return
		}
	}
}

func (x *scrollAxis) needsBar(room float64) bool {
	const rounding = 0.01
	return x.barNode != nil && (x.visibility == ScrollBarVisible || x.visibility != ScrollBarHidden && x.content > room+rounding)
}

func (v *ScrollViewer) showBars(shown [2]bool, force bool) {
	if !force && shown == [2]bool{v.axes[across].barShown, v.axes[down].barShown} {
		return
	}
	state := "NoScrollBar"
	switch {
	case shown[across] && shown[down]:
		state = "BothScrollVisible"
	case shown[across]:
		state = "HorizontalScrollVisible"
	case shown[down]:
		state = "VerticalScrollVisible"
	}
	v.node.Adjust("ScrollBarVisibilityState", state)
	for a := range v.axes {
		x := &v.axes[a]
		if x.barShown = shown[a]; x.barNode != nil {
			x.barNode.Adjust("Visible", shown[a])
		}
	}
	v.fit()
}

// publish moves the panel, and tells the properties and the bars of the offsets.
func (v *ScrollViewer) publish() {
	if !v.measured() { // a row's Fill has removed the list
		return
	}
	for a := range v.axes {
		x, name := &v.axes[a], offsetName(axis(a))
		if v.number(name) != x.offset {
			v.set(name, x.offset)
		}
		position := -x.offset
		if v.rows != nil {
			position += v.rows.skipped(axis(a))
		}
		if x.displaced = x.displaced || position != 0; x.displaced {
			placeAlong(axis(a), v.panel, position)
		}
	}
	if v.rows != nil {
		v.rows.revealing = false
	}
	v.informBars()
	v.sizes = v.currentSizes()
}

func (v *ScrollViewer) informBars() {
	for a := range v.axes {
		x := &v.axes[a]
		bar := x.bar()
		if bar == nil {
			continue
		}
		if x.barShown != (len(bar.measuring) > 0) {
			bar.watchTrack()
		}
		page := v.number("LargeChange")
		if page <= 0 {
			page = x.view
		}
		inform := func(name string, value float64) {
			if bar.number(name) != value {
				bar.node.Derive(name, value)
			}
		}
		inform("Minimum", 0)
		inform("Maximum", x.limit())
		inform("Value", x.offset)
		if x.barShown {
			inform("ViewportSize", x.view)
			inform("SmallChange", v.number("SmallChange"))
			inform("LargeChange", page)
		}
	}
}
