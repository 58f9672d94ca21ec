package layout

import "github.com/chicle-ui/chicle/internal/schema"

// A share is what the Ratio children of one parent divide on one axis. It is worked out for the first that asks.
type share struct {
	free, ratios float32
	asked        bool
	busy         bool // it is being worked out
	wantedEarly  bool // and a sibling's size has needed it meanwhile
}

func (f *frame) shareOf(a axis, ratio float32) float32 {
	s := &f.shares[a]
	if !s.asked {
		f.workOutShare(a)
	} else if s.busy {
		s.wantedEarly = true
	}
	switch {
	case ratio == 0:
		return 0
	case s.ratios > 0:
		return s.free * (ratio / s.ratios)
	}
	return s.free
}

// workOutShare may be led to the share on the other axis, and from there back to its own. That inner share is then
// unknown until the outer one is done, and is worked out again afterwards.
func (f *frame) workOutShare(a axis) {
	s, other := &f.shares[a], &f.shares[a.other()]
	if room := f.room.on(a); f.parent == nil || isUnknown(room) {
		*s = share{free: room, asked: true}
		return
	}
	*s = share{free: unknown(), asked: true, busy: true}
	free, ratios := f.divide(a)
	if s.wantedEarly {
		other.asked = false
	}
	if other.wantedEarly {
		free = unknown()
	}
	*s = share{free: free, ratios: ratios, asked: true}
}

// divide returns the room that the visible children of other units leave, and the sum of the ratios.
func (f *frame) divide(a axis) (free, ratios float32) {
	free = f.room.on(a)
	visible := 0
	for _, child := range f.parent.children {
		b := child.Values.Box
		if !f.seats(b) {
			continue
		}
		visible++
		if child.isPolygon() {
			free -= child.reach(a)
			continue
		}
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
