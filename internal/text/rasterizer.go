package text

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

const (
	// Larger text is stretched from this many pixels to the em.
	largestEm = 1024
	// A glyph that would be larger than this is corrupt, and left blank.
	longestGlyphSide = 4 * largestEm
	// How far a made-up italic leans.
	slant = 0.2
)

// steps count quarters of a pixel, which is as finely as glyphs are sized and placed.
type steps uint16

const stepsInPixel = 4

func inSteps(pixels float32) steps { return steps(pixels*stepsInPixel + 0.5) }

func (s steps) pixels() float32 { return float32(s) / stepsInPixel }

// A glyphKey says how a glyph is rasterised.
type glyphKey struct {
	face             *Typeface
	id               font.GID
	size             steps // of the em
	shift            steps // rightwards, less than a pixel
	grow, blur       steps
	slanted, aliased bool
}

type point struct{ x, y float32 }

type edge struct{ from, to point }

// A rasterizer draws glyph outlines. It is all scratch.
type rasterizer struct {
	filler vector.Rasterizer
	edges  []edge
	mask   image.Alpha
	line   []uint8
}

// draw returns a glyph's coverage, valid until the next call, and its corner's offset from the glyph's origin.
// A blank glyph has none.
func (r *rasterizer) draw(key glyphKey) (*image.Alpha, image.Point) {
	r.flatten(key)
	low, high := point{infinity(), infinity()}, point{-infinity(), -infinity()}
	for _, e := range r.edges {
		low = point{min(low.x, e.from.x, e.to.x), min(low.y, e.from.y, e.to.y)}
		high = point{max(high.x, e.from.x, e.to.x), max(high.y, e.from.y, e.to.y)}
	}
	blurRadius := int(ceil(key.blur.pixels() / 2))
	margin := key.grow.pixels() + float32(2*blurRadius)
	corner := point{floor(low.x - margin), floor(low.y - margin)}
	width, height := ceil(high.x+margin)-corner.x, ceil(high.y+margin)-corner.y
	if fits := min(width, height) > 0 && max(width, height) <= longestGlyphSide; !fits {
		return nil, image.Point{}
	}
	for i, e := range r.edges {
		r.edges[i] = edge{point{e.from.x - corner.x, e.from.y - corner.y}, point{e.to.x - corner.x, e.to.y - corner.y}}
	}
	r.fill(int(width), int(height))
	if key.grow > 0 {
		r.grow(key.grow.pixels())
	}
	if key.aliased {
		for i, alpha := range r.mask.Pix {
			r.mask.Pix[i] = alpha / 0x80 * 0xff
		}
	}
	if blurRadius > 0 {
		r.blur(blurRadius)
	}
	return &r.mask, image.Pt(int(corner.x), int(corner.y))
}

// flatten turns the glyph's contours into straight edges, in pixels with y down.
func (r *rasterizer) flatten(key glyphKey) {
	r.edges = r.edges[:0]
	defer func() {
		if recover() != nil { // a corrupt glyph is left blank
			r.edges = r.edges[:0]
		}
	}()
	outline, _ := key.face.face.GlyphDataOutline(key.id)
	scale, lean := key.size.pixels()/float32(key.face.face.Upem()), float32(0)
	if key.slanted {
		lean = slant
	}
	var start, pen point
	for _, segment := range outline.Segments {
		controls, count := [4]point{pen}, 1
		for _, p := range segment.ArgsSlice() {
			controls[count] = point{(p.X+p.Y*lean)*scale + key.shift.pixels(), -p.Y * scale}
			count++
		}
		pen = controls[count-1]
		if segment.Op == opentype.SegmentOpMoveTo {
			r.addCurve([4]point{controls[0], start}, 2)
			start = pen
		} else {
			r.addCurve(controls, count)
		}
	}
	r.addCurve([4]point{pen, start}, 2)
}

// addCurve adds the Bézier curve of the first count control points.
func (r *rasterizer) addCurve(controls [4]point, count int) {
	const mostSteps = 64
	from, steps := controls[0], 1
	if count > 2 {
		length := distance(from, controls[1]) + distance(controls[1], controls[count-1])
		steps = min(2+int(math.Sqrt(float64(length))), mostSteps)
	}
	for step := 1; step <= steps; step++ {
		t, p := float32(step)/float32(steps), controls
		for n := count - 1; n > 0; n-- {
			for i := range n {
				p[i] = p[i].toward(p[i+1], t)
			}
		}
		if p[0] != from {
			r.edges = append(r.edges, edge{from, p[0]})
		}
		from = p[0]
	}
}

func (r *rasterizer) fill(width, height int) {
	r.filler.Reset(width, height)
	r.filler.DrawOp = draw.Src
	for _, e := range r.edges {
		r.filler.MoveTo(e.from.x, e.from.y)
		r.filler.LineTo(e.to.x, e.to.y)
	}
	r.mask = image.Alpha{Pix: slices.Grow(r.mask.Pix[:0], width*height)[:width*height], Stride: width, Rect: image.Rect(0, 0, width, height)}
	r.filler.Draw(&r.mask, r.mask.Rect, image.Opaque, image.Point{})
}

// grow also covers whatever lies within radius of an edge.
func (r *rasterizer) grow(radius float32) {
	for i, alpha := range r.mask.Pix {
		if alpha > 0 { // an edge crosses this pixel, and moves out through it
			r.mask.Pix[i] = uint8(min(float32(alpha)+radius*0xff, 0xff))
		}
	}
	reach := int(radius) + 2
	for _, e := range r.edges {
		near := image.Rect(int(e.from.x), int(e.from.y), int(e.to.x), int(e.to.y)).Inset(-reach).Intersect(r.mask.Rect)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			row := r.mask.Pix[y*r.mask.Stride:]
			for x := near.Min.X; x < near.Max.X; x++ {
				if row[x] != 0xff {
					cover := radius + 0.5 - e.distanceTo(point{float32(x) + 0.5, float32(y) + 0.5})
					row[x] = max(row[x], uint8(min(max(cover, 0), 1)*0xff))
				}
			}
		}
	}
}

// blur runs a box filter twice each way, which comes near a Gaussian.
func (r *rasterizer) blur(radius int) {
	width, height := r.mask.Rect.Dx(), r.mask.Rect.Dy()
	for range 2 {
		for y := range height {
			r.blurLine(r.mask.Pix[y*width:], 1, width, radius)
		}
		for x := range width {
			r.blurLine(r.mask.Pix[x:], width, height, radius)
		}
	}
}

func (r *rasterizer) blurLine(pixels []uint8, stride, length, radius int) {
	window := 2*radius + 1
	r.line = r.line[:0]
	sum := 0
	for i := range length + radius {
		if i < length {
			r.line = append(r.line, pixels[i*stride])
			sum += int(r.line[i])
		}
		if i >= window {
			sum -= int(r.line[i-window])
		}
		if i >= radius {
			pixels[(i-radius)*stride] = uint8((sum + radius) / window)
		}
	}
}

func (p point) toward(q point, t float32) point {
	return point{p.x*(1-t) + q.x*t, p.y*(1-t) + q.y*t}
}

func distance(p, q point) float32 {
	dx, dy := p.x-q.x, p.y-q.y
	return float32(math.Sqrt(float64(dx*dx + dy*dy)))
}

func (e edge) distanceTo(p point) float32 {
	dx, dy := e.to.x-e.from.x, e.to.y-e.from.y
	along := ((p.x-e.from.x)*dx + (p.y-e.from.y)*dy) / max(dx*dx+dy*dy, 1e-12)
	return distance(p, e.from.toward(e.to, min(max(along, 0), 1)))
}
