package svg

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Shorter dashes, in pixels, are too many to draw and too small to see.
const shortestDash = 0.25

func drawPath(pixels *image.RGBA, path oksvg.SvgPath, toPixels rasterx.Matrix2D) {
	defer func() { _ = recover() }() // a path that the library cannot draw is left out

	// The library transforms a path's points, but not the pen that strokes them.
	scale := scaleOf(path, toPixels)
	path.LineWidth *= scale
	path.DashOffset *= scale
	dashes, period := make([]float64, len(path.Dash)), 0.0
	for i, dash := range path.Dash {
		dashes[i] = dash * scale
		period += dashes[i]
	}
	if path.Dash = dashes; period < shortestDash {
		path.Dash = nil
	}

	width, height := pixels.Rect.Dx(), pixels.Rect.Dy()
	path.DrawTransformed(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, pixels, pixels.Rect)), 1, toPixels)
}

// scaleOf returns how much a path is magnified. Its own transform is private, so a triangle is sent through it.
func scaleOf(path oksvg.SvgPath, toPixels rasterx.Matrix2D) float64 {
	const side = 256
	path.Path = nil
	path.Path.Start(fixed.P(0, 0))
	path.Path.Line(fixed.P(side, 0))
	path.Path.Line(fixed.P(0, side))
	path.SetFillColor(color.Black)
	path.SetLineColor(nil)
	seen := probe{Scanner: rasterx.NewScannerGV(1, 1, nil, image.Rectangle{})}
	path.DrawTransformed(rasterx.NewDasher(1, 1, &seen), 1, toPixels)
	a, b := seen.points[1].Sub(seen.points[0]), seen.points[2].Sub(seen.points[0])
	return math.Sqrt(math.Abs(float64(a.X)*float64(b.Y)-float64(a.Y)*float64(b.X))) / float64(fixed.I(side))
}

// A probe notes points in place of drawing them.
type probe struct {
	rasterx.Scanner
	points []fixed.Point26_6
}

func (p *probe) Start(at fixed.Point26_6) { p.points = append(p.points, at) }
func (p *probe) Line(to fixed.Point26_6)  { p.points = append(p.points, to) }
func (p *probe) Draw()                    {}
