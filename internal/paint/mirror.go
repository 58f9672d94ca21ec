package paint

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A mirror is a sprite that shows a render target. The target may be hidden, and is nil if there is none to show.
type mirror struct{ sprite, source *visual.Node }

func (p *Painter) paintMirror(n *visual.Node, place *frame, area rect) {
	source := n.Target()
	if !slices.Contains(p.mirrors, mirror{n, source}) {
		p.relist = true
	}
	var t *target
	if source != nil {
		width, height := source.Size()
		if whole := (rect{0, 0, width, height}).scaled(p.scale); fitsWhole(whole) {
			t = p.fillTarget(source, whole.rounded(), source.Flipped())
		} else {
			source.Paint.StaleBelow = false
		}
	}
	if p.beginNode(n, place) && t != nil && !area.empty() {
		picture := visual.Picture{Region: t.spot.Area, Tint: n.Color()}
		if n.Values.Image.TextureAddress != schema.AddressEntireTexture {
			picture.Region = rectOf(n.AddressedRegion()).scaled(p.scale).rounded().pixels()
		}
		p.sprite(n, &picture, &t.spot, area, true)
	}
	p.endNode(n)
}
