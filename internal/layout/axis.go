package layout

import "github.com/chicle-ui/chicle/internal/schema"

// An axis lets each rule be written once for widths and heights.
type axis uint8

const (
	horizontal axis = iota
	vertical
)

func pick[T float32 | int32](a axis, x, y T) T {
	if a == horizontal {
		return x
	}
	return y
}

func (a axis) other() axis { return a ^ 1 }

func (a axis) vec(along, across float32) vec {
	if a == horizontal {
		return vec{along, across}
	}
	return vec{across, along}
}

func (a axis) size(b *schema.Box) (float32, schema.DimensionUnit) {
	if a == horizontal {
		return b.Width, b.WidthUnits
	}
	return b.Height, b.HeightUnits
}

func (a axis) unit(b *schema.Box) schema.DimensionUnit {
	_, unit := a.size(b)
	return unit
}

func (a axis) bounds(b *schema.Box) (least, most *schema.Optional[float32]) {
	if a == horizontal {
		return &b.MinWidth, &b.MaxWidth
	}
	return &b.MinHeight, &b.MaxHeight
}

// limit applies the maximum first, so that the minimum beats it. An unknown size stays unknown.
func (a axis) limit(b *schema.Box, size float32) float32 {
	least, most := a.bounds(b)
	if most.Valid && size > most.Value {
		size = most.Value
	}
	if least.Valid && size < least.Value {
		size = least.Value
	}
	return size
}

// An anchor is what a position unit means on either axis.
type anchor uint8

const (
	fromStart anchor = iota
	fromCenter
	fromEnd
	fromBaseline
	percentOfParent
	percentOfFile
)

// position returns the offset from the anchor, positive to the right or down.
func (a axis) position(b *schema.Box) (float32, anchor) {
	offset, unit := b.X, b.XUnits
	if a == vertical {
		offset, unit = b.Y, b.YUnits
	}
	if unit <= schema.PositionPixelsFromTop {
		return offset, fromStart
	}
	return a.anchored(offset, unit)
}

func (a axis) anchored(offset float32, unit schema.PositionUnit) (float32, anchor) {
	switch unit {
	case schema.PositionPixelsFromCenterX, schema.PositionPixelsFromCenterY:
		return offset, fromCenter
	case schema.PositionPixelsFromCenterYInverted, schema.PositionPixelsFromMiddleInverted:
		return pick(a, offset, -offset), fromCenter
	case schema.PositionPixelsFromRight, schema.PositionPixelsFromBottom:
		return offset, fromEnd
	case schema.PositionPercentageWidth, schema.PositionPercentageHeight:
		return offset, percentOfParent
	case schema.PositionPercentageOfFile:
		return offset, percentOfFile
	case schema.PositionPixelsFromBaseline:
		if a == vertical {
			return offset, fromBaseline
		}
	}
	return offset, fromStart
}

// origin returns how far along its own size a node's origin lies. A baseline counts as the bottom.
func (a axis) origin(b *schema.Box) float32 {
	alignment := b.YOrigin
	if a == horizontal {
		alignment = schema.VerticalAlignment(b.XOrigin) // both run start, centre, end
	}
	switch alignment {
	case schema.VerticalTop:
		return 0
	case schema.VerticalCenter:
		return 0.5
	}
	return 1
}

// followsContents reports whether a size in this unit needs the node's text or children measured.
func followsContents(unit schema.DimensionUnit) bool {
	return unit == schema.SizeRelativeToChildren || unit == schema.SizeRelativeToMaxParentOrChildren
}

// followsOtherAxis reports whether a size in this unit is a multiple of the node's other one.
func followsOtherAxis(unit schema.DimensionUnit) bool {
	return unit == schema.SizePercentageOfOtherDimension || unit == schema.SizeMaintainFileAspectRatio
}
