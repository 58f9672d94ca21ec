package layout

import "github.com/chicle-ui/chicle/internal/schema"

// sizeWithoutFile is what 100% of a file is for a node that has none.
const sizeWithoutFile = 64

// extent returns a child's size on one axis. It is unknown if it needs a side of the room that is.
func (f *frame) extent(n *Node, a axis) float32 {
	if n.isPolygon() {
		return n.reach(a)
	}
	b := n.Values.Box
	size, unit := a.size(b)
	switch unit {
	case schema.SizeAbsolute:
	case schema.SizeRelativeToParent:
		size += f.room.on(a)
	case schema.SizeRelativeToChildren:
		size += f.contentsOf(n, a)
	case schema.SizeRatio:
		size = f.shareOf(a, size)
	case schema.SizeRelativeToMaxParentOrChildren:
		size = max(f.room.on(a), size+f.contentsOf(n, a))
	case schema.SizePercentageOfOtherDimension, schema.SizeMaintainFileAspectRatio:
		if followsOtherAxis(a.other().unit(b)) {
			return size // each would need the other, so both are plain pixels
		}
		size = f.fromOtherAxis(n, a, unit) * size / 100
	default:
		size = f.scaled(n, a, size, unit)
	}
	return a.limit(b, size)
}

// scaled converts the units that are a plain multiple of something outside the layout, or of the room.
func (f *frame) scaled(n *Node, a axis, value float32, unit schema.DimensionUnit) float32 {
	switch unit {
	case schema.SizePercentageOfParent:
		return f.room.on(a) * value / 100
	case schema.SizePercentageOfSourceFile:
		return n.fileSize(a) * value / 100
	case schema.SizeAbsoluteMultipliedByFontScale:
		font, _ := n.Content.Scales()
		return value * font
	case schema.SizeScreenPixel:
		if _, zoom := n.Content.Scales(); zoom > 0 {
			return value / zoom
		}
	}
	return value
}

func (n *Node) fileSize(a axis) float32 {
	width, height, ok := n.Content.FileSize()
	if !ok {
		return sizeWithoutFile
	}
	return pick(a, width, height)
}

// fromOtherAxis returns what 100% is for a size that follows the node's other one.
func (f *frame) fromOtherAxis(n *Node, a axis, unit schema.DimensionUnit) float32 {
	if unit == schema.SizePercentageOfOtherDimension {
		return f.extent(n, a.other())
	}
	width, height, ok := n.Content.FileSize()
	file := vec{width, height}
	switch {
	case !ok:
		return sizeWithoutFile
	case file.on(a.other()) == 0:
		return file.on(a)
	}
	return file.on(a) * (f.extent(n, a.other()) / file.on(a.other()))
}

// contentsOf measures a child's text and children on one axis. The width comes first and the height may use it,
// unless the width needs the height. So the first of the two is measured once whatever the room, which keeps the
// work in deep trees from doubling at each level.
func (f *frame) contentsOf(n *Node, a axis) float32 {
	heightFirst := n.widthNeedsHeight()
	switch {
	case a == vertical && !heightFirst:
		return n.measure(vertical, f.extent(n, horizontal))
	case a == vertical, !heightFirst, followsOtherAxis(n.Values.Box.HeightUnits):
		return n.measure(a, unknown())
	}
	height := f.extent(n, vertical)
	if isUnknown(height) {
		return height
	}
	return n.measure(horizontal, height)
}

func (n *Node) widthNeedsHeight() bool {
	unit := n.Values.Box.WidthUnits
	if !followsContents(unit) {
		return followsOtherAxis(unit)
	}
	if !n.contents.valid[horizontal] {
		n.measure(horizontal, unknown())
	}
	return n.contents.lackedHeight
}
