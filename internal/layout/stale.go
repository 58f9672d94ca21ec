package layout

import "github.com/chicle-ui/chicle/internal/schema"

// A state is a set of facts about a node. A new node has none.
type state uint16

const (
	// placed: it has had a box. Until then nothing about it is cached, so a change to it makes nothing stale.
	placed state = 1 << iota
	// flipped: an odd number of it and its ancestors have FlipHorizontal.
	flipped
	// sharing: it has Ratio children, whose sizes follow their siblings'.
	sharing

	// queued: Update has work at or below it. It is in its parent's queue, and the parent is queued too.
	queued
	// displaced: its own box may differ.
	displaced
	// nudged: it may lie elsewhere, in the same size.
	nudged
	// disarranged: the boxes of all its children may differ.
	disarranged
	// staleWidth, staleHeight: that measure of its contents may differ.
	staleWidth
	staleHeight

	staleContents = staleWidth | staleHeight
)

func (n *Node) is(s state) bool { return n.state&s != 0 }

// Stale reports whether Update has work to do on this root, unless the canvas has changed size.
func (n *Node) Stale() bool { return n.state&(placed|queued) != placed }

// Changed notes that a variable that affects layout has changed.
func (n *Node) Changed(v schema.Var) {
	if !n.is(placed) {
		return
	}
	switch v {
	case schema.VarX, schema.VarXUnits, schema.VarXOrigin:
		n.disturb(nudged, staleWidth)
	case schema.VarY, schema.VarYUnits, schema.VarYOrigin:
		n.disturb(nudged, staleHeight)
	case schema.VarRotation, schema.VarFlipHorizontal:
		n.disturb(nudged, 0)
	case schema.VarWidth, schema.VarHeight, schema.VarMinWidth, schema.VarMinHeight, schema.VarIgnoredByParentSize:
		n.displace()
	case schema.VarVisible, schema.VarIgnoredByParentLayout:
		if p := n.parent; p != nil && p.Values.Box.ChildrenLayout != schema.LayoutRegular {
			p.state |= disarranged
		}
		n.displace()
	default:
		n.contents = measures{}
		n.state |= disarranged
		n.displace()
	}
}

// ContentChanged notes that Content's answers may have changed.
func (n *Node) ContentChanged() {
	if !n.is(placed) {
		return
	}
	b := n.Values.Box
	if readsContent(b, horizontal) || readsContent(b, vertical) || b.YOrigin == schema.VerticalTextBaseline {
		n.displace()
	}
	if len(n.children) > 0 {
		n.mark(staleContents | disarranged) // they may sit on its baseline
	} else if n.contents.valid != [2]bool{} {
		n.mark(staleContents)
	}
}

// readsContent reports whether a node's units on an axis ask its content for something that is not cached.
func readsContent(b *schema.Box, a axis) bool {
	switch a.unit(b) {
	case schema.SizePercentageOfSourceFile, schema.SizeMaintainFileAspectRatio,
		schema.SizeAbsoluteMultipliedByFontScale, schema.SizeScreenPixel:
		return true
	}
	_, from := a.position(b)
	return from == percentOfFile
}

// displace notes that the node's box may differ, and with it its parent's contents.
func (n *Node) displace() { n.disturb(displaced, staleContents) }

// disturb marks the node, and those measures of its parent.
func (n *Node) disturb(own, measures state) {
	if p := n.parent; p != nil {
		if p.Values.Box.WrapsChildren {
			measures = staleContents // any move can change where the rows break
		}
		p.state |= measures
	}
	n.mark(own)
}

// mark adds to the node's state, and queues the path to it.
func (n *Node) mark(s state) {
	n.state |= s
	for ; n != nil && !n.is(queued); n = n.parent {
		n.state |= queued
		if n.parent != nil {
			n.parent.enqueue(n)
		}
	}
}

func (n *Node) enqueue(child *Node) {
	if first := n.firstQueued; first != nil {
		child.nextQueued, first.previousQueued = first, child
	}
	n.firstQueued = child
}

func (n *Node) dequeue(child *Node) {
	previous, next := child.previousQueued, child.nextQueued
	if previous != nil {
		previous.nextQueued, child.previousQueued = next, nil
	} else {
		n.firstQueued = next
	}
	if next != nil {
		next.previousQueued, child.nextQueued = previous, nil
	}
	child.state &^= queued
}
