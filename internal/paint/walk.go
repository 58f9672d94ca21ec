package paint

import (
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// An upset is what has happened around a node since it was painted, from the least to the worst.
type upset uint8

const (
	unmoved upset = iota
	moved         // its place or its clip may be another
	lost          // its quads are of no use, as when the atlas was cleared
)

func (u upset) or(worse upset, happened bool) upset {
	if happened {
		return max(u, worse)
	}
	return u
}

// visit brings a node and its descendants up to date.
func (p *Painter) visit(n *visual.Node, parent *frame, around upset) {
	state, box := &n.Paint, n.Values.Box
	if !box.Visible {
		p.setShown(state, false)
		return
	}
	left, top, rotation := n.Relative()
	place := parent.child(left*p.scale, top*p.scale, rotation, box.FlipHorizontal)
	width, height := n.Size()
	area := rect{0, 0, width * p.scale, height * p.scale}
	if !p.clip.mayShow(place.bounds(area)) && !p.clip.mayShow(place.bounds(p.extent(n).scaled(p.scale))) {
		p.setShown(state, false)
		return
	}

	stale, was, target := state.Stale, state.Place, n.IsTarget()
	around = around.or(moved, place.Placement != was).or(lost, !state.Shown)
	p.setShown(state, true)
	state.Stale, state.StaleBelow, state.Place = false, false, place.Placement
	if target != state.IsTarget {
		state.IsTarget, p.relist, around = target, true, lost
		p.forgetChildren(n)
	}
	if target {
		p.paintTarget(n, &place, area, stale || around != unmoved)
		return
	}
	if stale || around == lost || around == moved && !p.slideOwn(state, was) {
		p.paintOwn(n, &place, area)
	}

	around = around.or(moved, box.ClipsChildren != state.Clips)
	state.Clips = box.ClipsChildren
	if !state.Clips {
		p.visitChildren(n, &place, around)
		return
	}
	outer := p.clip
	p.clip.narrow(&place, area)
	p.visitChildren(n, &place, around.or(moved, stale))
	p.clip.restore(outer)
}

func (p *Painter) visitChildren(n *visual.Node, place *frame, around upset) {
	children := n.Children()
	if len(children) != int(n.Paint.Children) {
		p.relist = true
	}
	for i, box := range children {
		child := visual.Of(box)
		state := &child.Paint
		unlisted := state.ListedAt != p.listing || state.ParentID != n.Paint.ID
		if unlisted || int(state.Index) != i {
			p.relist = true
		}
		if around != unmoved || unlisted || state.Stale || state.StaleBelow {
			p.visit(child, place, around.or(lost, unlisted))
		}
	}
}

// forgetChildren has the node's children painted anew when they are next met.
func (p *Painter) forgetChildren(n *visual.Node) { n.Paint.ID = 0 }

func (p *Painter) setShown(state *visual.PaintState, shown bool) {
	if state.Shown != shown {
		state.Shown, p.relist = shown, true
	}
}

func (p *Painter) slideOwn(state *visual.PaintState, from visual.Placement) (slid bool) {
	p.changed = false
	slid = p.slide(state, from, state.Place)
	p.damagedAll = p.damagedAll || p.changed && p.inTarget
	return slid
}

// paintOwn rewrites the node's own quads. area is its box in pixels, in its own frame.
func (p *Painter) paintOwn(n *visual.Node, place *frame, area rect) {
	state := &n.Paint
	mirrors := n.NamesTarget() && state.Drawer == nil
	if mirrors != state.Mirrors {
		state.Mirrors, p.relist = mirrors, true
	}
	if mirrors {
		p.paintMirror(n, place, area)
		return
	}
	if state.Drawer == nil && n.Standard <= schema.StandardScreen {
		p.reportShader(n)
		if state.Parts == nil {
			return
		}
	}
	if p.beginNode(n, place) {
		p.paintContent(n, area)
	}
	p.endNode(n)
}

func (p *Painter) paintContent(n *visual.Node, area rect) {
	if n.Paint.Drawer != nil {
		p.paintDrawer(n)
		return
	}
	switch n.Standard {
	case schema.StandardContainer, schema.StandardScreen:
	case schema.StandardText:
		p.paintText(n)
	case schema.StandardSprite, schema.StandardSvg:
		p.paintSprite(n, area)
	case schema.StandardNineSlice:
		p.paintNineSlice(n, area)
	case schema.StandardColoredRectangle:
		p.solid(area, premultiplied(n.Color()))
	case schema.StandardRectangle, schema.StandardCircle, schema.StandardRoundedRectangle, schema.StandardColoredCircle,
		schema.StandardPolygon, schema.StandardArc, schema.StandardLine:
		p.paintShape(n, area)
	default:
		p.reportUndrawn(n)
	}
}

func (p *Painter) beginNode(n *visual.Node, place *frame) (draws bool) {
	blend, draws := blendOf(n, p.inTarget)
	p.begin(&n.Paint.Parts, place, blend)
	return draws
}

func (p *Painter) endNode(n *visual.Node) {
	n.Paint.Pinned = p.pinned
	if p.end() && p.inTarget {
		p.damagedAll = true
	}
}
