package raster

import (
	"math"

	"github.com/chicle-ui/chicle/drawlist"
)

// As on a GPU, a pixel is drawn if its centre is inside, or on a top or left edge, so that neighbours neither
// overlap nor leave a gap; and corners lie on a grid of this many steps to a pixel.
const subpixels = 256

// firstPixel returns the first pixel from low to high whose centre is not before the edge.
func firstPixel(edge float64, low, high int) int {
	if first := math.Ceil(edge - 0.5); first > float64(low) {
		return int(min(first, float64(high)))
	}
	return low
}

func onGrid(v float32) float64 { return math.RoundToEven(float64(v)*subpixels) / subpixels }

// isUpright reports whether the quad is a rectangle of one colour whose texture runs along the axes.
func isUpright(q *drawlist.Quad) bool {
	a, b, c, d := &q[0], &q[1], &q[2], &q[3]
	return a.X < c.X && a.Y < c.Y && a.Y == b.Y && b.X == c.X && c.Y == d.Y && d.X == a.X &&
		a.V == b.V && b.U == c.U && c.V == d.V && d.U == a.U &&
		a.Color == b.Color && a.Color == c.Color && a.Color == d.Color
}

func (b *band) fillUpright(from, to *drawlist.Vertex) {
	left, top, right, bottom := onGrid(from.X), onGrid(from.Y), onGrid(to.X), onGrid(to.Y)
	x0, x1 := firstPixel(left, b.area.Min.X, b.area.Max.X), firstPixel(right, b.area.Min.X, b.area.Max.X)
	y0, y1 := firstPixel(top, b.area.Min.Y, b.area.Max.Y), firstPixel(bottom, b.area.Min.Y, b.area.Max.Y)
	if x0 >= x1 || y0 >= y1 {
		return
	}
	du, dv := (float64(to.U)-float64(from.U))/(right-left), (float64(to.V)-float64(from.V))/(bottom-top)
	span, columns := b.span[:x1-x0], b.columns[:x1-x0]
	for i := range columns {
		columns[i] = b.source.column(float64(from.U) + (float64(x0+i)+0.5-left)*du)
	}
	upper, lower := b.upper[:len(span)], b.lower[:len(span)]
	tint, last := pack(from.Color), tap{first: -1}
	for y := y0; y < y1; y++ {
		// A stretched texture repeats its rows, so the span, or the rows that it lies between, are often as before.
		switch row := b.source.row(float64(from.V) + (float64(y)+0.5-top)*dv); {
		case row == last:
		case row.share == 0:
			b.source.readRow(span, columns, row.first)
			tintSpan(span, tint)
			last = row
		default:
			if last.share == 0 || row.first != last.first || row.second != last.second {
				b.source.readRow(upper, columns, row.first)
				b.source.readRow(lower, columns, row.second)
			}
			for i := range span {
				span[i] = upper[i].mix(lower[i], row.share)
			}
			tintSpan(span, tint)
			last = row
		}
		b.put(x0, y, span)
	}
}

func tintSpan(span []pixel, tint pixel) {
	if tint == white {
		return
	}
	var last, tinted pixel
	for i, texel := range span {
		if texel != last {
			last, tinted = texel, texel.times(tint)
		}
		span[i] = tinted
	}
}

// A corner is a vertex, with what varies across a triangle as numbers: U, V, red, green, blue and alpha.
type corner struct {
	x, y    float64
	varying [6]float64
}

func cornerOf(v *drawlist.Vertex) corner {
	c := v.Color
	return corner{onGrid(v.X), onGrid(v.Y), [6]float64{float64(v.U), float64(v.V), float64(c.R), float64(c.G), float64(c.B), float64(c.A)}}
}

// edgeAt returns where the edge from p down to q crosses a row.
func edgeAt(p, q *corner, y float64) float64 { return p.x + (y-p.y)*(q.x-p.x)/(q.y-p.y) }

func (b *band) fillTriangle(v0, v1, v2 *drawlist.Vertex) {
	if v1.Y < v0.Y {
		v0, v1 = v1, v0
	}
	if v2.Y < v1.Y {
		v1, v2 = v2, v1
	}
	if v1.Y < v0.Y {
		v0, v1 = v1, v0
	}
	y0, y1 := firstPixel(onGrid(v0.Y), b.area.Min.Y, b.area.Max.Y), firstPixel(onGrid(v2.Y), b.area.Min.Y, b.area.Max.Y)
	if y0 >= y1 {
		return
	}
	top, middle, bottom := cornerOf(v0), cornerOf(v1), cornerOf(v2)
	ax, ay, bx, by := middle.x-top.x, middle.y-top.y, bottom.x-top.x, bottom.y-top.y
	area := ax*by - ay*bx
	if area == 0 {
		return
	}
	var perX, perY [6]float64
	for i, origin := range top.varying {
		da, db := middle.varying[i]-origin, bottom.varying[i]-origin
		perX[i], perY[i] = (da*by-db*ay)/area, (db*ax-da*bx)/area
	}
	for y := y0; y < y1; y++ {
		centre := float64(y) + 0.5
		from, to := &top, &middle
		if centre >= middle.y {
			from, to = &middle, &bottom
		}
		long, short := edgeAt(&top, &bottom, centre), edgeAt(from, to, centre)
		x0, x1 := firstPixel(min(long, short), b.area.Min.X, b.area.Max.X), firstPixel(max(long, short), b.area.Min.X, b.area.Max.X)
		if x0 >= x1 {
			continue
		}
		start := top.varying
		for i := range start {
			start[i] += (float64(x0)+0.5-top.x)*perX[i] + (centre-top.y)*perY[i]
		}
		b.shade(b.span[:x1-x0], &start, &perX)
		b.put(x0, y, b.span[:x1-x0])
	}
}

// shade works out a span's colours from the values at its first pixel and their steps.
func (b *band) shade(span []pixel, start, step *[6]float64) {
	textured, graded := step[0] != 0 || step[1] != 0, [4]float64(step[2:]) != [4]float64{}
	var texel, tint pixel
	for i := range span {
		x := float64(i)
		if i == 0 || textured {
			texel = b.source.at(b.source.column(start[0]+x*step[0]), b.source.row(start[1]+x*step[1]))
		}
		if i == 0 || graded {
			tint = channel(start[2]+x*step[2]) | channel(start[3]+x*step[3])<<8 | channel(start[4]+x*step[4])<<16 | channel(start[5]+x*step[5])<<24
		}
		span[i] = texel.times(tint)
	}
}

func channel(v float64) pixel { return pixel(min(max(int(v+0.5), 0), 255)) }
