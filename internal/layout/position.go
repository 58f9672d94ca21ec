package layout

import "github.com/chicle-ui/chicle/internal/schema"

// A seat is what a child's parent and earlier siblings decide for it. With it, the child can be placed again alone.
type seat struct {
	room    vec
	start   vec     // the corner of its cell, or its place in a stack
	end     float32 // its far edge along a stack
	follows bool    // it comes after another child of a stack, so it has no anchor along it
}

// seatNext gives the next child its seat, and returns that with its corner. A hidden child is shown the seat that
// it would get, but leaves it free.
func (f *frame) seatNext(n *Node, size vec) (s seat, corner vec) {
	b := n.Values.Box
	s.room = f.room
	switch f.pattern {
	case loose:
		return s, f.corner(n, size, &s)
	case grid:
		s.start = f.nextCell()
	default:
		s.start, s.follows = f.along.vec(f.next, f.row), f.seated > 0
	}
	corner = f.corner(n, size, &s)
	if !b.Visible {
		return s, corner
	}
	f.seated++
	if f.pattern == wrappingStack {
		if s.follows && overruns(f.farEdge(corner, size), f.size.on(f.along)) {
			f.row, f.thickness = f.row+f.thickness+f.spacing, 0
			s.start = f.along.vec(0, f.row)
			corner = f.corner(n, size, &s)
		}
		across := f.along.other()
		f.thickness = max(f.thickness, pick(across, b.X, b.Y)+size.on(across))
	}
	s.end = f.farEdge(corner, size)
	f.next = s.end + f.spacing
	return s, corner
}

func (f *frame) farEdge(corner, size vec) float32 { return corner.plus(size).on(f.along) }

// corner returns the top left corner of a child in its seat, before any mirroring.
func (f *frame) corner(n *Node, size vec, s *seat) vec {
	b := n.Values.Box
	x, fromX := horizontal.position(b)
	if fromX != fromStart {
		x = f.offset(n, horizontal, x, fromX, s.follows)
	}
	y, fromY := vertical.position(b)
	if fromY != fromStart {
		y = f.offset(n, vertical, y, fromY, s.follows)
	}
	corner := s.start.plus(vec{x, y})
	if b.XOrigin == schema.HorizontalLeft && b.YOrigin == schema.VerticalTop {
		return corner
	}
	fromOrigin := vec{-horizontal.origin(b) * size.x, n.descentAtOrigin() - vertical.origin(b)*size.y}
	return corner.plus(fromOrigin.turned(b.Rotation))
}

// offset converts a position to pixels from the start of the child's seat.
func (f *frame) offset(n *Node, a axis, value float32, from anchor, follows bool) float32 {
	room := finite(f.room.on(a))
	switch {
	case from == percentOfParent:
		return room * value / 100
	case from == percentOfFile:
		return n.fileSize(a) * value / 100
	case follows && a == f.along:
		return value
	case from == fromCenter:
		return room/2 + value
	case from == fromBaseline && f.parent != nil:
		if descent, isText := f.parent.Content.Descent(); isText {
			return f.parent.textHeight(f.size.x) - descent + value
		}
	}
	return room + value
}

// descentAtOrigin returns how far the origin lies above the bottom for being on a text's baseline.
func (n *Node) descentAtOrigin() float32 {
	if n.Values.Box.YOrigin == schema.VerticalTextBaseline {
		if descent, isText := n.Content.Descent(); isText {
			return descent
		}
	}
	return 0
}

// reversed moves a box to the other end of a stack, or to the opposite corner of what has rows.
func (f *frame) reversed(corner, size vec) vec {
	opposite := vec{f.size.x - corner.x - size.x, f.size.y - corner.y - size.y}
	if f.pattern == stack {
		return f.along.vec(opposite.on(f.along), corner.on(f.along.other()))
	}
	return opposite
}

// place stores a child's box, mirrored if its parent is flipped, and tells its content of any difference.
func (f *frame) place(n *Node, size, corner vec) {
	b := n.Values.Box
	rotation, flip := finite(b.Rotation), b.FlipHorizontal
	if f.pattern != loose && f.parent.Values.Box.ReversesChildren {
		corner = f.reversed(corner, size)
	}
	if f.parent != nil && f.parent.is(flipped) {
		topRight := corner.plus(vec{size.x, 0}.turned(rotation))
		corner, rotation, flip = vec{f.size.x - topRight.x, topRight.y}, 0-rotation, !flip
	}
	corner = corner.finite()

	resized := size != n.size || !n.is(placed)
	reflipped := flip != n.is(flipped)
	n.state = n.state&^(displaced|nudged) | placed
	if resized || reflipped {
		n.state = n.state&^flipped | disarranged
		if flip {
			n.state |= flipped
		}
	} else if corner == n.corner && rotation == n.rotation {
		return
	}
	n.size, n.corner, n.rotation = size, corner, rotation
	n.parent.forgetSpan()
	n.Content.BoxChanged(resized)
}
