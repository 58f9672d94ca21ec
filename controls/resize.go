package controls

import (
	"math"

	"github.com/chicle-ui/chicle"
)

// keyStep is how many pixels a direction moves a focused window or splitter.
const keyStep = 10

// A stretch changes a node's size by pixels, in whatever units the node has.
type stretch struct {
	node *chicle.Node
	axis axis
}

func (s stretch) value() float64 { return float64(on(s.axis, s.node.Width(), s.node.Height())) }

func (s stretch) units() chicle.DimensionUnit {
	return on(s.axis, s.node.WidthUnits(), s.node.HeightUnits())
}

// room returns by how many pixels the node can shrink and grow.
func (s stretch) room() (less, more float64) {
	size := s.axis.size(s.node)
	less, more = size, math.Inf(1)
	if least, ok := on(s.axis, s.node.MinWidth, s.node.MinHeight)(); ok {
		less = size - float64(least)
	}
	if most, ok := on(s.axis, s.node.MaxWidth, s.node.MaxHeight)(); ok {
		more = float64(most) - size
	}
	return max(less, 0), max(more, 0)
}

// perPixel returns how much of the node's units make a pixel, or 0 if there is no telling.
func (s stretch) perPixel() float64 {
	value, size := s.value(), s.axis.size(s.node)
	switch s.units() {
	case chicle.SizeAbsolute, chicle.SizeRelativeToParent, chicle.SizeRelativeToChildren, chicle.SizeRelativeToMaxParentOrChildren:
		return 1
	case chicle.SizePercentageOfParent:
		return percentPerPixel(s.axis, s.node)
	}
	if size == 0 {
		return 0
	}
	return value / size
}

func percentPerPixel(a axis, n *chicle.Node) float64 {
	if parent := n.Parent(); parent != nil && a.size(parent) > 0 {
		return 100 / a.size(parent)
	}
	return 0
}

func (s stretch) add(units float64) {
	on(s.axis, s.node.SetWidth, s.node.SetHeight)(float32(s.value() + units))
}

// shift moves a node by pixels along its parent.
func shift(a axis, n *chicle.Node, pixels float64) {
	switch on(a, n.XUnits(), n.YUnits()) {
	case chicle.PositionPercentageWidth, chicle.PositionPercentageHeight:
		pixels *= percentPerPixel(a, n)
	case chicle.PositionPixelsFromCenterYInverted, chicle.PositionPixelsFromMiddleInverted:
		pixels = -pixels
	}
	if pixels != 0 {
		on(a, n.SetX, n.SetY)(on(a, n.X(), n.Y()) + float32(pixels))
	}
}

// fitToChildren sizes a node by what it holds, and some pixels more.
func fitToChildren(n *chicle.Node, more float32) {
	n.SetWidthUnits(chicle.SizeRelativeToChildren)
	n.SetHeightUnits(chicle.SizeRelativeToChildren)
	n.SetWidth(more)
	n.SetHeight(more)
}
