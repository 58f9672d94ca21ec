package paint

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/paint/geom"
	"github.com/chicle-ui/chicle/internal/paint/shape"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A shaper is the working memory for shapes.
type shaper struct {
	pen    shape.Pen
	path   shape.Path
	points []geom.Point
	masks  shape.Masks
}

// A coat is one layer of a shape: its shadow, its fill or its stroke.
type coat struct {
	ink         shape.Ink
	stroke      bool
	inset, blur float64
}

func (p *Painter) paintCoat(n *visual.Node, f *figure, area rect, c *coat) {
	if c.stroke && !f.stroked() || c.ink.From.A == 0 && c.ink.To.A == 0 && p.blend == drawlist.BlendOver {
		return
	}
	if isBox(n) {
		if isCircle(n) {
			side := min(area.right, area.bottom)
			area = rect{0, 0, side, side}.moved(round((area.right-side)/2), round((area.bottom-side)/2))
		}
		if p.place.upright() {
			area = p.snapped(area, isCircle(n))
			if p.paintMasked(f, area, c) {
				return
			}
		}
	}
	p.pinned = true
	pen := &p.shapes.pen
	pen.Ink, pen.Blur = c.ink, c.blur
	p.useWhite()
	p.trace(n, f, area, c.inset, max(c.blur/2, 1))
	switch {
	case c.stroke:
		pen.Stroke(&p.shapes.path, f.stroke)
	case n.Standard != schema.StandardPolygon:
		pen.Fill(&p.shapes.path)
	case len(p.shapes.points) <= limits.FilledPoints:
		pen.FillBetween(p.shapes.points)
	case p.isNew(unsupported{"fill", n.Name()}):
		p.env.Report(problem.New(problem.OverLimit, problem.Place{}, "%q is not filled: it has more than the limit of %d points", n.Name(), limits.FilledPoints))
	}
}

// isBox reports whether a shape is its node's box, with corners that may be round.
func isBox(n *visual.Node) bool {
	return n.Standard.Has(schema.VarIsFilled) && n.Standard != schema.StandardPolygon
}

func isCircle(n *visual.Node) bool {
	return n.Standard == schema.StandardCircle || n.Standard == schema.StandardColoredCircle
}

// snapped moves the edges of an upright area to whole pixels. A square may be kept one.
func (m *mesher) snapped(area rect, square bool) rect {
	placed := m.snapRect(area)
	if side := round(area.right - area.left); square {
		placed.right, placed.bottom = placed.left+side, placed.top+side
	}
	return placed.moved(-m.place.X, -m.place.Y)
}

// paintMasked draws a plain coat of an upright box by stretching a mask, and reports whether it could.
func (p *Painter) paintMasked(f *figure, area rect, c *coat) bool {
	const longest = 1 << 20
	size := area.moved(-area.left, -area.top).rounded()
	if c.ink.Kind != shape.Solid || c.stroke && f.dashed() || p.blend != drawlist.BlendOver || size.empty() || max(size.right, size.bottom) > longest {
		return false
	}
	box := shape.Box{Size: image.Pt(int(size.right), int(size.bottom)), Radii: f.radii, Inset: c.inset, Blur: c.blur}
	if c.stroke {
		box.Stroke = f.stroke.Width
	}
	mask, ok := p.shapes.masks.Of(&box)
	if !ok {
		return false
	}
	spot := p.atlas.Place(mask.Texture)
	p.use(drawlist.Material{Texture: spot.Texture})
	area = area.grown(float32(mask.Margin))
	columns := maskStrips(area.left, area.right, spot.Area.Min.X, spot.Area.Max.X)
	rows := maskStrips(area.top, area.bottom, spot.Area.Min.Y, spot.Area.Max.Y)
	hollow := c.stroke && columns[1].to-columns[1].from > 1.5 && rows[1].to-rows[1].from > 1.5
	p.grid(&columns, &rows, c.ink.From.Packed(), hollow)
	return true
}

func maskStrips(from, to float32, first, last int) [3]strip {
	half := (last - first) / 2
	near, far := from+float32(half), to-float32(half)
	return [3]strip{{from, near, first, first + half}, {near, far, first + half, last - half}, {far, to, last - half, last}}
}

// trace sets the path to the node's outline, moved inwards by inset. reach is how far outside it will be drawn.
func (p *Painter) trace(n *visual.Node, f *figure, area rect, inset, reach float64) {
	s, values := &p.shapes, n.Values.Shape
	size := point(area.right-area.left, area.bottom-area.top)
	switch n.Standard {
	case schema.StandardArc:
		const radians = -math.Pi / 180 // Gum's angles go anticlockwise
		radius := max(size.X/2, 0)
		s.path.SetArc(geom.Point{X: radius, Y: radius}, radius, float64(values.StartAngle)*radians, float64(values.SweepAngle)*radians, reach)
	case schema.StandardLine:
		s.points = append(s.points[:0], geom.Point{})
		s.addPoint(size)
		s.path.SetLines(s.points, true)
	case schema.StandardPolygon:
		s.path.SetLines(s.parsePoints(values.Points, float64(p.scale)), false)
	default:
		s.path.SetBox(point(area.left, area.top), size, f.radii, inset, reach)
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
