package paint

import (
	"image/color"
	"math"

	"github.com/chicle-ui/chicle/internal/paint/shape"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A figure is what a shape's variables come to, in pixels.
type figure struct {
	filled          bool
	stroke          shape.Stroke
	fillInk, rimInk color.NRGBA
	radii           [4]float64
}

func figureOf(n *visual.Node, scale float32) figure {
	values := n.Values.Shape
	pixels := func(v float32) float64 { return float64(v * scale) }
	tint := n.Color()
	f := figure{
		filled:  values.IsFilled && n.Standard.Has(schema.VarIsFilled),
		stroke:  shape.Stroke{Width: pixels(values.StrokeWidth), Dash: pixels(values.StrokeDashLength), Gap: pixels(values.StrokeGapLength)},
		fillInk: tint, rimInk: tint,
	}
	switch n.Standard {
	case schema.StandardRectangle, schema.StandardCircle:
		f.fillInk = channels(values.FillRed, values.FillGreen, values.FillBlue, values.FillAlpha)
		f.rimInk = channels(values.StrokeRed, values.StrokeGreen, values.StrokeBlue, values.StrokeAlpha)
	case schema.StandardPolygon:
		f.fillInk = channels(values.FillRed, values.FillGreen, values.FillBlue, values.FillAlpha)
	case schema.StandardArc:
		f.stroke.Width, f.stroke.RoundEnds = pixels(values.Thickness), values.IsEndRounded
	case schema.StandardLine:
		f.stroke.RoundEnds = values.IsRounded
	default:
		if f.filled {
			f.stroke.Width = 0 // a shape of one colour is either filled or stroked
		}
	}
	for i, custom := range [4]schema.Optional[float32]{values.CustomRadiusTopLeft, values.CustomRadiusTopRight, values.CustomRadiusBottomRight, values.CustomRadiusBottomLeft} {
		if f.radii[i] = pixels(values.CornerRadius); custom.Valid {
			f.radii[i] = pixels(custom.Value)
		}
		if isCircle(n) {
			f.radii[i] = math.Inf(1)
		}
	}
	return f
}

func (f *figure) stroked() bool { return f.stroke.Width > 0 }
func (f *figure) dashed() bool  { return f.stroked() && f.stroke.Dash > 0 && f.stroke.Gap > 0 }

// paintShape draws the shadow, the fill and the stroke. A shadow or gradient goes with the fill if there is one,
// and otherwise with the stroke.
func (p *Painter) paintShape(n *visual.Node, area rect) {
	if area.empty() && isBox(n) {
		return
	}
	f, finish := figureOf(n, p.scale), n.Values.Finish
	if finish.HasDropshadow {
		p.paintShadow(n, &f, area)
	}
	if n.Standard == schema.StandardRectangle && f.radii == [4]float64{} && !f.dashed() && !finish.UseGradient {
		p.plainRectangle(&f, area)
		return
	}
	if f.filled {
		p.paintCoat(n, &f, area, &coat{ink: inkOf(n, f.fillInk, finish.UseGradient, p.scale), inset: f.fillInset()})
	}
	if f.stroked() {
		p.paintCoat(n, &f, area, &coat{ink: inkOf(n, f.rimInk, finish.UseGradient && !f.filled, p.scale), stroke: true})
	}
}

// fillInset keeps the fill out from under a translucent stroke. Under an opaque one it goes on for a pixel, or the
// background would show between their soft edges.
func (f *figure) fillInset() float64 {
	switch width := f.stroke.Width; {
	case !f.stroked() || f.dashed() || f.rimInk.A == 0:
		return 0
	case f.rimInk.A < 255:
		return width
	default:
		return max(width-1, min(width, 1)/2)
	}
}

func (p *Painter) paintShadow(n *visual.Node, f *figure, area rect) {
	finish, place := n.Values.Finish, p.place
	tint := channels(finish.DropshadowRed, finish.DropshadowGreen, finish.DropshadowBlue, finish.DropshadowAlpha)
	ink := shape.Ink{From: colorOf(premultiplied(tint)).Mul(float32(n.Color().A) / 255)}
	x, y := finish.DropshadowOffsetX*p.scale, finish.DropshadowOffsetY*p.scale
	p.place.X, p.place.Y = place.X+x, place.Y+y // the light does not turn with the shape
	p.pinned = p.pinned || x != round(x) || y != round(y) || place.X != round(place.X) || place.Y != round(place.Y)
	p.paintCoat(n, f, area, &coat{ink: ink, stroke: !f.filled, blur: float64(finish.DropshadowBlur * p.scale)})
	p.place = place
}

// plainRectangle has hard edges, like a sprite.
func (p *Painter) plainRectangle(f *figure, area rect) {
	if f.filled {
		p.solid(area, premultiplied(f.fillInk))
	}
	if !f.stroked() {
		return
	}
	tint, inner := premultiplied(f.rimInk), area.grown(-max(float32(f.stroke.Width), 1))
	if inner.empty() {
		p.solid(area, tint)
		return
	}
	white := p.useWhite()
	p.stretch(rect{area.left, area.top, area.right, inner.top}, white, tint)
	p.stretch(rect{area.left, inner.top, inner.left, inner.bottom}, white, tint)
	p.stretch(rect{inner.right, inner.top, area.right, inner.bottom}, white, tint)
	p.stretch(rect{area.left, inner.bottom, area.right, area.bottom}, white, tint)
}
