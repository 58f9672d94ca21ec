package layout

import "github.com/chicle-ui/chicle/internal/schema"

// A share is what the Ratio children of one parent divide on one axis. It is worked out for the first that asks.
type share struct {
	asked  bool
	free   float32 // unknown while it is being worked out, in case a sibling's size needs a share
	ratios float32
}

func (f *frame) shareOf(a axis, ratio float32) float32 {
	s := &f.shares[a]
	if !s.asked {
		s.asked, s.free = true, unknown()
		if room := f.room.on(a); f.parent == nil || isUnknown(room) {
			s.free = room
		} else {
			s.free, s.ratios = f.divide(a)
		}
	}
	switch {
	case ratio == 0:
		return 0
	case s.ratios > 0:
		return s.free * (ratio / s.ratios)
	}
	return s.free
}

// divide returns the room that the visible children of other units leave, and the sum of the ratios.
func (f *frame) divide(a axis) (free, ratios float32) {
	free = f.room.on(a)
	visible := 0
	for _, child := range f.parent.children {
		b := child.Values.Box
		if !b.Visible {
			continue
		}
		visible++
		// As in Gum, a size in pixels or from the parent is taken off before its minimum and maximum.
		switch value, unit := a.size(b); unit {
		case schema.SizeRatio:
			ratios += value
		case schema.SizeAbsolute:
			free -= value
		case schema.SizeRelativeToParent:
			free -= f.room.on(a) + value
		case schema.SizePercentageOfParent, schema.SizeAbsoluteMultipliedByFontScale:
			free -= f.scaled(child, a, value, unit)
		default:
			free -= finite(f.extent(child, a))
		}
	}
	if visible > 1 && f.stacksAlong(a) {
		free -= float32(visible-1) * f.spacing
	}
	return free, ratios
}
