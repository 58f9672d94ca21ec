package paint

import (
	"github.com/chicle-ui/chicle/internal/paint/shape"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
	"github.com/chicle-ui/chicle/internal/visual"
)

// widestOverhang bounds how far glyphs are taken to reach beyond their lines, in canvas units.
const widestOverhang = 256

// extent returns a rectangle around all that a node and its descendants draw, in its own frame and canvas units.
// It is asked only of nodes whose box is out of sight. It clears the marks under them, so that the next change
// there is noticed.
func (p *Painter) extent(n *visual.Node) rect {
	state := &n.Paint
	if e := &state.Extent; state.HasExtent {
		return rect{e[0], e[1], e[2], e[3]}
	}
	extent := p.ownExtent(n)
	if !n.Values.Box.ClipsChildren && !n.IsTarget() {
		state.StaleBelow = false
		for _, box := range n.Children() {
			if !box.Values.Box.Visible {
				continue
			}
			left, top, rotation := box.Relative()
			place := (&frame{cos: 1}).child(left, top, rotation, false)
			if reach := place.bounds(p.extent(visual.Of(box))); !reach.grown(1).empty() {
				extent = extent.union(reach)
			}
		}
	}
	// With its marks gone, the node cannot tell what changed, so it is painted as if it had been hidden.
	p.setShown(state, false)
	state.Extent, state.HasExtent = [4]float32{extent.left, extent.top, extent.right, extent.bottom}, true
	return extent
}

func (p *Painter) ownExtent(n *visual.Node) rect {
	width, height := n.Size()
	extent := rect{0, 0, width, height}.ordered()
	values := n.Values
	shadow := float32(0)
	if values.Finish.HasDropshadow {
		shadow = shadowReach(values.Finish)
	}
	switch n.Standard {
	case schema.StandardText:
		return extent.union(textExtent(n, n.TextBlock()))
	case schema.StandardSprite, schema.StandardNineSlice:
		if values.Image.Animate || values.Image.CurrentChainName != "" {
			picture := n.Picture(p.scale)
			extent = extent.union(extent.moved(picture.OffsetX, picture.OffsetY))
		}
	case schema.StandardPolygon:
		for _, at := range p.shapes.parsePoints(values.Shape.Points, 1) {
			extent = extent.union(rect{}.grown(max(abs(float32(at.X)), abs(float32(at.Y)))))
		}
	case schema.StandardArc:
		extent = extent.union(rect{0, 0, width, width})
	}
	if n.Standard.Has(schema.VarStrokeWidth) {
		extent = extent.grown(shape.LongestMiter*abs(values.Shape.StrokeWidth) + shadow)
	}
	return extent
}

// textExtent allows for a shadow in any case, since markup can ask for one.
func textExtent(n *visual.Node, lines text.Rect) rect {
	overhang := min(lines.Bottom-lines.Top, widestOverhang) + shadowReach(n.Values.Finish)*abs(n.Values.Text.FontScale)
	return rect{lines.Left, lines.Top, lines.Right, lines.Bottom}.grown(overhang)
}

func shadowReach(f *schema.Finish) float32 {
	return abs(f.DropshadowOffsetX) + abs(f.DropshadowOffsetY) + abs(f.DropshadowBlur)
}

func abs(v float32) float32 { return max(v, -v) }
