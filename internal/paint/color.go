package paint

import (
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/geom"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

func channels(red, green, blue, alpha int32) color.NRGBA {
	clamp := func(v int32) uint8 { return uint8(min(max(v, 0), 255)) }
	return color.NRGBA{R: clamp(red), G: clamp(green), B: clamp(blue), A: clamp(alpha)}
}

func premultiplied(c color.NRGBA) color.RGBA {
	if c.A == 255 {
		return color.RGBA(c)
	}
	scale := func(v uint8) uint8 { return uint8((uint32(v)*uint32(c.A) + 127) / 255) }
	return color.RGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: c.A}
}

func colorOf(c color.RGBA) geom.Color {
	return geom.Color{R: float32(c.R), G: float32(c.G), B: float32(c.B), A: float32(c.A)}
}

// blendOf returns how a node is blended. A window shows no alpha, so outside a render target Replace is opaque and
// the masks draw nothing.
func blendOf(n *visual.Node, inTarget bool) (blend drawlist.Blend, draws bool) {
	if n.Paint.IsTarget {
		return drawlist.BlendOver, true // neither Gum's editor nor its runtime applies a container's saved Blend
	}
	switch n.Values.Look.Blend {
	case schema.BlendAdditive:
		return drawlist.BlendAdd, true
	case schema.BlendReplace:
		if inTarget {
			return drawlist.BlendCopy, true
		}
		return drawlist.BlendOpaque, true
	case schema.BlendSubtractAlpha:
		return drawlist.BlendErase, inTarget
	case schema.BlendReplaceAlpha:
		return drawlist.BlendCopyAlpha, inTarget
	case schema.BlendMinAlpha:
		return drawlist.BlendKeep, inTarget
	default:
		return drawlist.BlendOver, true
	}
}
