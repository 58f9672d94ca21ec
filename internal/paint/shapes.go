package paint

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle/internal/paint/geom"
	"github.com/chicle-ui/chicle/internal/paint/shape"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A shaper is the working memory for shapes.
type shaper struct {
	pen    shape.Pen
	path   shape.Path
	points []geom.Point
}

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
	tint := tintOf(n.Values.Look)
	f := figure{
		filled:  values.IsFilled && n.Standard.Has(schema.VarIsFilled),
		stroke:  shape.Stroke{Width: pixels(values.StrokeWidth), Dash: pixels(values.StrokeDashLength), Gap: pixels(values.StrokeGapLength)},
		fillInk: tint, rimInk: tint,
	}
	switch n.Standard {
	case schema.StandardRectangle, schema.StandardCircle:
		f.fillInk = channels(values.FillRed, values.FillGreen, values.FillBlue, values.FillAlpha)
		f.rimInk = channels(values.StrokeRed, values.StrokeGreen, values.StrokeBlue, values.StrokeAlpha)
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
	}
	return f
}

func (f *figure) stroked() bool { return f.stroke.Width > 0 }
func (f *figure) dashed() bool  { return f.stroked() && f.stroke.Dash > 0 && f.stroke.Gap > 0 }

// paintShape draws the shadow, the fill and the stroke. A shadow or gradient goes with the fill if there is one,
// and otherwise with the stroke.
func (p *Painter) paintShape(n *visual.Node, area rect) {
	if area.empty() && n.Standard.Has(schema.VarIsFilled) {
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

	pen, path := &p.shapes.pen, &p.shapes.path
	pen.Blur = 0
	p.useWhite(0)
	if f.filled {
		inset := 0.0
		if f.stroked() && f.rimInk.A > 0 && !f.dashed() {
			// The fill stays out from under a translucent stroke. Under an opaque one it goes on for a pixel, or
			// the background would show between their soft edges.
			if inset = f.stroke.Width; f.rimInk.A == 255 {
				inset = max(inset-1, min(inset, 1)/2)
			}
		}
		if pen.Ink = inkOf(n, f.fillInk, finish.UseGradient, p.scale); p.shows(&pen.Ink) {
			p.trace(n, &f, area, inset, 1)
			pen.Fill(path)
		}
	}
	if pen.Ink = inkOf(n, f.rimInk, finish.UseGradient && !f.filled, p.scale); f.stroked() && p.shows(&pen.Ink) {
		p.trace(n, &f, area, 0, 1)
		pen.Stroke(path, f.stroke)
	}
}

func (p *Painter) paintShadow(n *visual.Node, f *figure, area rect) {
	finish, body := n.Values.Finish, f.rimInk
	if f.filled {
		body = f.fillInk
	}
	tint := channels(finish.DropshadowRed, finish.DropshadowGreen, finish.DropshadowBlue, finish.DropshadowAlpha)
	pen, path := &p.shapes.pen, &p.shapes.path
	pen.Ink = shape.Ink{From: colorOf(premultiplied(tint)).Mul(float32(body.A) / 255)}
	pen.Blur = float64(finish.DropshadowBlur * p.scale)
	if !p.shows(&pen.Ink) {
		return
	}

	place := p.place
	p.place.X += finish.DropshadowOffsetX * p.scale // the light does not turn with the shape
	p.place.Y += finish.DropshadowOffsetY * p.scale
	p.useWhite(0)
	p.trace(n, f, area, 0, max(pen.Blur/2, 1))
	if f.filled {
		pen.Fill(path)
	} else {
		pen.Stroke(path, f.stroke)
	}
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
	white := p.useWhite(4)
	p.stretch(rect{area.left, area.top, area.right, inner.top}, white, tint)
	p.stretch(rect{area.left, inner.top, inner.left, inner.bottom}, white, tint)
	p.stretch(rect{inner.right, inner.top, area.right, inner.bottom}, white, tint)
	p.stretch(rect{area.left, inner.bottom, area.right, area.bottom}, white, tint)
}

// trace sets the path to the node's outline, moved inwards by inset. reach is how far outside it will be drawn.
func (p *Painter) trace(n *visual.Node, f *figure, area rect, inset, reach float64) {
	s, values := &p.shapes, n.Values.Shape
	size := point(area.right, area.bottom)
	switch n.Standard {
	case schema.StandardCircle, schema.StandardColoredCircle:
		s.path.SetArc(size.Mul(0.5), max(min(size.X, size.Y)/2-inset, 0), 0, 2*math.Pi, reach)
	case schema.StandardArc:
		const radians = -math.Pi / 180 // Gum's angles go anticlockwise
		radius := max(size.X/2, 0)
		s.path.SetArc(geom.Point{X: radius, Y: radius}, radius, float64(values.StartAngle)*radians, float64(values.SweepAngle)*radians, reach)
	case schema.StandardLine:
		s.points = append(s.points[:0], geom.Point{})
		s.addPoint(size)
		s.path.SetLines(s.points)
	case schema.StandardPolygon:
		s.path.SetLines(s.parsePoints(values.Points, float64(p.scale)))
	default:
		radii := f.radii
		for i := range radii {
			radii[i] -= inset
		}
		corner := geom.Point{X: inset, Y: inset}
		s.path.SetBox(corner, geom.Point{X: max(size.X-2*inset, 0), Y: max(size.Y-2*inset, 0)}, radii, reach)
	}
}

// parsePoints reads "0,0 32,0 32,32", and leaves out what is not a pair of numbers.
func (s *shaper) parsePoints(points string, scale float64) []geom.Point {
	s.points = s.points[:0]
	for pair := range strings.FieldsSeq(points) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 32)
		y, errY := strconv.ParseFloat(second, 32)
		if errX == nil && errY == nil && math.Abs(x)+math.Abs(y) < math.Inf(1) {
			s.addPoint(geom.Point{X: x * scale, Y: y * scale})
		}
	}
	return s.points
}

func (s *shaper) addPoint(at geom.Point) {
	if n := len(s.points); n == 0 || s.points[n-1] != at {
		s.points = append(s.points, at)
	}
}
