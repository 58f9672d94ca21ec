package layout

import "github.com/chicle-ui/chicle/internal/schema"

// Update lays out what is stale under this root, hidden nodes too. It allocates nothing.
func (n *Node) Update(canvasWidth, canvasHeight float32) {
	canvas := vec{canvasWidth, canvasHeight}.finite()
	if canvas != n.seat.room || !n.is(placed) {
		n.mark(displaced)
	}
	if !n.is(queued) {
		return
	}
	n.remeasure()
	if n.is(displaced | nudged) {
		f := frame{size: canvas, room: canvas}
		f.placeNext(n)
	}
	n.arrange()
	n.state &^= queued
}

// remeasure brings the cached measures along the queued paths up to date, deepest first.
func (n *Node) remeasure() {
	for child := n.firstQueued; child != nil; child = child.nextQueued {
		child.remeasure()
	}
	if n.is(staleContents) {
		if n.measuresDiffer() {
			n.displace()
		}
		n.state &^= staleContents
	}
}

// measuresDiffer repeats the stale measures, and reports whether the parent could tell. A change climbs no further
// than the first node for which it could not.
func (n *Node) measuresDiffer() bool {
	m := &n.contents
	if m.replaced || m.lackedHeight {
		*m = measures{}
		return true
	}
	differs := false
	for a := horizontal; a <= vertical; a++ {
		if !m.valid[a] || !n.is(staleWidth<<a) {
			continue
		}
		m.valid[a] = false
		if before := m.length[a]; !differs { // else the height will be asked for at another width
			differs = n.measure(a, m.given[a]) != before || m.lackedHeight
		}
	}
	return differs
}

// arrange places whatever may have moved below a node whose own box is final, and empties its queue.
func (n *Node) arrange() {
	for child := n.firstQueued; child != nil && !n.is(disarranged); child = n.firstQueued {
		if child.is(displaced|nudged) && !n.placeAlone(child) {
			n.state |= disarranged
			break
		}
		n.dequeue(child)
		child.arrange()
	}
	if n.is(disarranged) {
		n.placeChildren()
	}
}

func (n *Node) placeChildren() {
	n.state &^= disarranged | sharing
	if len(n.children) == 0 {
		return
	}
	var f frame
	f.open(n, n.size)
	f.divideIntoCells()
	aside := f.aside()
	for _, child := range n.children {
		if f.setsAside(child.Values.Box) {
			aside.placeNext(child)
		} else {
			f.placeNext(child)
		}
		if child.is(queued) {
			n.dequeue(child)
		}
		if len(child.children) > 0 {
			child.arrange()
		} else {
			child.state &^= disarranged
		}
	}
	if f.hasShared() || aside.hasShared() {
		n.state |= sharing
	}
}

func (f *frame) placeNext(n *Node) {
	size := f.sizeOf(n)
	var corner vec
	n.seat, corner = f.seatNext(n, size)
	f.place(n, size, corner)
}

func (f *frame) sizeOf(n *Node) vec {
	return vec{f.extent(n, horizontal), f.extent(n, vertical)}.finite()
}

// placeAlone places a child again in the seat that it has, unless that could affect its siblings.
func (n *Node) placeAlone(child *Node) bool {
	b := child.Values.Box
	if n.is(sharing) || b.WidthUnits == schema.SizeRatio || b.HeightUnits == schema.SizeRatio {
		return false
	}
	var f frame
	f.open(n, n.size)
	if f.setsAside(b) {
		f = f.aside()
	}
	if f.pattern == wrappingStack {
		return false
	}
	f.room = child.seat.room
	size := child.size
	if child.is(displaced) {
		size = f.sizeOf(child)
	}
	corner := f.corner(child, size, &child.seat)
	if f.pattern == stack && b.Visible && f.farEdge(corner, size) != child.seat.end {
		return false
	}
	f.place(child, size, corner)
	return true
}
