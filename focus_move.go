package chicle

import (
	"cmp"
	"slices"

	"github.com/chicle-ui/chicle/internal/input"
)

// MoveFocus moves the focus as the keys of an action do, and reports whether there was a node to go to.
// ActionNext and ActionPrevious go round in tab order, and a direction goes to the nearest node that lies that way.
// While nothing has the focus, it goes to the first node.
func (ui *UI) MoveFocus(action Action) bool {
	ui.settleFocus()
	ui.Layout()
	from := ui.input.focus.node
	var to *Node
	switch direction, isDirection := action.direction(); {
	case isDirection && from != nil:
		to = ui.nearestToward(from, direction)
	case isDirection, action == ActionNext, action == ActionPrevious:
		to = ui.nextInTabOrder(cmp.Or(from, ui.input.focus.start), action == ActionPrevious)
	}
	if to != nil {
		ui.setFocus(to, false)
	}
	return to != nil
}

// SetDirectionsStartFocus sets whether the arrows and the gamepad's directions focus a first node while nothing has
// the focus. Turn it on in menus. It starts off, so that steering the player does not wander into a HUD; Tab always
// starts the focus, and so do directions while a modal is open.
func (in *Input) SetDirectionsStartFocus(start bool) { in.input.focus.directionsStart = start }

func (a Action) direction() (toward input.Point, ok bool) {
	switch a {
	case ActionUp:
		toward.Y = -1
	case ActionDown:
		toward.Y = 1
	case ActionLeft:
		toward.X = -1
	case ActionRight:
		toward.X = 1
	}
	return toward, toward != input.Point{}
}

// tabStops returns the nodes that keys can go to, in tab order, and how many of them come before from.
func (ui *UI) tabStops(from *Node) (stops []*Node, before int) {
	var visit func(n *Node)
	visit = func(n *Node) {
		if n == from {
			before = len(stops)
		}
		a := n.extrasIfAny()
		closed := !n.inner().Visual().Values.Box.Visible || a != nil && a.handlers.disabled
		if !closed && n.FocusMode()&FocusByKeys != 0 {
			stops = append(stops, n)
		}
		if closed || n.FocusMode()&FocusSkipsInside != 0 {
			if n != from && from != nil && n.Contains(from) {
				before = len(stops)
			}
			return
		}
		n.eachInTabOrder(visit)
	}
	for _, top := range [...]*Node{cmp.Or(ui.modal(), ui.Root()), ui.PopupRoot(), ui.OverlayRoot()} {
		visit(top)
	}
	return stops, before
}

func (n *Node) eachInTabOrder(visit func(child *Node)) {
	const usualCount = 8
	children := make([]*Node, 0, usualCount)
	for i := range n.ChildCount() {
		children = append(children, n.Child(i))
	}
	slices.SortStableFunc(children, func(a, b *Node) int { return cmp.Compare(a.tabOrder(), b.tabOrder()) })
	for _, child := range children {
		visit(child)
	}
}

func (n *Node) tabOrder() int {
	if a := n.extrasIfAny(); a != nil {
		return a.handlers.tabOrder
	}
	return 0
}

func (ui *UI) nextInTabOrder(from *Node, backward bool) *Node {
	stops, index := ui.tabStops(from)
	switch {
	case len(stops) == 0:
		return nil
	case backward:
		index += len(stops) - 1
	case index < len(stops) && stops[index] == from:
		index++
	}
	return stops[index%len(stops)]
}

// nearestToward looks inside each clip around from before it looks outside, so that what a scroller has yet to
// show comes before what lies beyond the scroller.
func (ui *UI) nearestToward(from *Node, direction input.Point) *Node {
	stops, _ := ui.tabStops(nil)
	origin := from.bounds()
	for scope := from.Parent(); ; scope = scope.Parent() {
		if scope != nil && !scope.clips() {
			continue
		}
		search := input.NewSearch(origin, direction)
		var nearest *Node
		for _, stop := range stops {
			if stop == from || scope != nil && !scope.Contains(stop) || stop.Contains(from) {
				continue
			}
			if bounds, seen := stop.boundsSeenIn(scope); seen && search.Improves(bounds) {
				nearest = stop
			}
		}
		if nearest != nil || scope == nil {
			return nearest
		}
		origin = origin.Within(scope.bounds())
	}
}

func (n *Node) clips() bool { return hitTree{}.Role(&n.inner().Visual().Node).Clips }

// bounds returns an upright rectangle around the node's box.
func (n *Node) bounds() input.Rect {
	b := n.Box()
	return input.RectOfSize(b.Width, b.Height).Placed(input.Point{X: b.X, Y: b.Y}, b.Rotation)
}

// boundsSeenIn returns what the clips between the node and an ancestor leave of its bounds.
func (n *Node) boundsSeenIn(ancestor *Node) (bounds input.Rect, seen bool) {
	bounds = n.bounds()
	for above := n.Parent(); above != ancestor; above = above.Parent() {
		if above.clips() {
			clip := above.bounds()
			if !bounds.Overlaps(clip) {
				return bounds, false
			}
			bounds = bounds.Within(clip)
		}
	}
	return bounds, true
}
