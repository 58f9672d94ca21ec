package paint

import (
	"image"
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/paint/atlas"
	"github.com/chicle-ui/chicle/internal/visual"
)

const (
	// targetStep rounds a target's texture up, so that one whose size is animated is seldom replaced.
	targetStep = 64
	// largestWholeTarget is the most pixels of a target that are drawn whether they are in sight or not.
	largestWholeTarget = 4096 * 2304
)

// A target is the texture that a container's children are drawn into, in the container's own frame. Moving, turning
// or fading the container leaves them as they are.
type target struct {
	spot     atlas.Spot
	crop     rect // the part of the container's box that the texture holds
	flipped  bool
	batches  []drawlist.Batch
	round    uint64
	listedAt uint32
}

func fitsWhole(area rect) bool {
	return max(area.right, area.bottom) <= limits.ImageSide && area.right*area.bottom <= largestWholeTarget
}

// paintTarget updates a container's texture, and the quad that shows it.
func (p *Painter) paintTarget(n *visual.Node, place *frame, area rect, stale bool) {
	crop := area
	if !fitsWhole(area) {
		crop = area.intersect(place.within(p.clip.bounds).grown(1).rounded())
		crop = crop.intersect(rect{crop.left, crop.top, crop.left + limits.ImageSide, crop.top + limits.ImageSide})
	}
	t := p.fillTarget(n, crop.rounded(), place.Flipped)
	if !stale {
		return
	}
	p.reportShader(n)
	p.reportTargetBlend(n)
	n.Paint.Mirrors = false
	if p.beginNode(n, place) && !t.crop.empty() {
		alpha := uint8(min(max(n.Values.Look.Alpha, 0), 255))
		p.use(drawlist.Material{Texture: t.spot.Texture, Area: t.spot.Area})
		p.stamp(t.crop, rectOf(t.spot.Area), color.RGBA{R: alpha, G: alpha, B: alpha, A: alpha})
	}
	p.endNode(n)
}

// fillTarget brings a container's children up to date, once in a round.
func (p *Painter) fillTarget(n *visual.Node, crop rect, flipped bool) *target {
	t := p.targets[n]
	if t == nil {
		t = &target{}
		p.targets[n] = t
	}
	if t.round == p.round {
		return t
	}
	if crop.empty() {
		crop = rect{}
	}
	renewed := t.spot.Texture == nil || crop != t.crop || flipped != t.flipped
	t.round, t.crop, t.flipped = p.round, crop, flipped
	inside := crop.moved(-crop.left, -crop.top)
	if t.resize(inside.pixels()) || t.listedAt != p.listing {
		p.relist = true
	}

	n.Paint.StaleBelow = false
	outer, wasInTarget := p.clip, p.inTarget
	p.clip, p.inTarget = clip{bounds: inside, sides: outer.sides[len(outer.sides):]}, true
	p.visitChildren(n, &frame{X: -crop.left, Y: -crop.top, Flipped: flipped, cos: 1}, unmoved.or(lost, renewed))
	p.clip, p.inTarget = outer, wasInTarget
	return t
}

// resize reports whether the texture had to be replaced.
func (t *target) resize(area image.Rectangle) bool {
	t.spot.Area = area
	roundUp := func(side int) int { return max((side+targetStep-1)/targetStep, 1) * targetStep }
	size := image.Pt(roundUp(area.Dx()), roundUp(area.Dy()))
	if t.spot.Texture != nil && image.Pt(t.spot.Texture.Size()) == size {
		return false
	}
	t.spot.Texture = drawlist.NewTarget(size.X, size.Y)
	return true
}
