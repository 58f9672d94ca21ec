package shape

import (
	"image"
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/geom"
	"github.com/chicle-ui/chicle/raster"
)

const (
	// largestMask is the longest side of a mask. A box with larger corners is drawn as polygons.
	largestMask = 160
	// maskTexels is how many texels of masks are kept before they are all dropped.
	maskTexels = 2 << 20
	// maskSteps is how many lengths in a pixel get a mask of their own, which bounds what an animation makes.
	maskSteps = 8
)

// A Box is a rounded rectangle of whole pixels. Its corners are the same at any size, so they are rasterised once,
// and the box is then nine quads in place of a few dozen.
type Box struct {
	Size   image.Point
	Radii  [4]float64
	Inset  float64 // moves the outline inwards
	Stroke float64 // 0 for a fill
	Blur   float64
}

// A Mask is a white picture of a box. Its middle row and column stretch.
type Mask struct {
	Texture *drawlist.Texture
	Margin  int // how far it reaches beyond the box
}

// Masks makes masks and keeps them. The zero value is ready for use.
type Masks struct {
	made   map[maskKey]Mask
	texels int
}

// A maskKey is the smallest box with the same corners, with lengths in steps.
type maskKey struct {
	width, height       int16
	radii               [4]int16
	inset, stroke, blur int16
}

// Of returns the mask of a box, unless that would be too large.
func (m *Masks) Of(box *Box) (Mask, bool) {
	half := float64(min(box.Size.X, box.Size.Y)) / 2
	steps := func(length, most float64) int16 { return int16(min(max(length, 0), most, largestMask)*maskSteps + 0.5) }
	key := maskKey{inset: steps(box.Inset, half), stroke: steps(box.Stroke, half+1), blur: steps(box.Blur, largestMask)}
	if box.Stroke > 0 {
		key.stroke = max(key.stroke, 1)
	}
	corner := key.inset + key.stroke
	for i, radius := range box.Radii {
		key.radii[i] = steps(radius, half)
		corner = max(corner, key.radii[i])
	}
	margin := (int(key.blur) + 2*maskSteps - 1) / (2 * maskSteps)
	side := 2*(int(corner)/maskSteps+margin+2) + 1
	if side+2*margin > largestMask {
		return Mask{}, false
	}
	key.width, key.height = int16(min(box.Size.X, side)), int16(min(box.Size.Y, side))

	mask, ok := m.made[key]
	if !ok {
		if m.made == nil || m.texels > maskTexels {
			*m = Masks{made: map[maskKey]Mask{}}
		}
		picture := key.rasterize(margin)
		mask = Mask{drawlist.NewTexture(picture), margin}
		m.made[key] = mask
		m.texels += max(len(picture.Pix)/4, largestMask)
	}
	return mask, true
}

func (k maskKey) rasterize(margin int) *image.RGBA {
	pixels := func(steps int16) float64 { return float64(steps) / maskSteps }
	var radii [4]float64
	for i, radius := range k.radii {
		radii[i] = pixels(radius)
	}
	picture := image.NewRGBA(image.Rect(0, 0, int(k.width)+2*margin, int(k.height)+2*margin))
	sink := quadSink{Bounds: picture.Rect}
	pen := Pen{Sink: &sink, Ink: Ink{From: geom.Color{R: 255, G: 255, B: 255, A: 255}}, Blur: pixels(k.blur)}
	var path Path
	corner := geom.Point{X: float64(margin), Y: float64(margin)}
	path.SetBox(corner, geom.Point{X: float64(k.width), Y: float64(k.height)}, radii, pixels(k.inset), float64(margin+1))
	if k.stroke > 0 {
		pen.Stroke(&path, Stroke{Width: pixels(k.stroke)})
	} else {
		pen.Fill(&path)
	}

	white := image.NewRGBA(image.Rect(0, 0, 1, 1))
	white.Set(0, 0, color.White)
	batch := drawlist.Batch{Texture: drawlist.NewTexture(white), Meshes: []*drawlist.Mesh{(*drawlist.Mesh)(&sink)}}
	raster.Draw(picture, &drawlist.List{Batches: []drawlist.Batch{batch}})
	return picture
}

// A quadSink takes the polygons of a solid ink, which all have four corners.
type quadSink drawlist.Mesh

func (s *quadSink) Polygon(p []geom.Vertex) {
	s.Quads = append(s.Quads, drawlist.Quad{p[0].Packed(), p[1].Packed(), p[2].Packed(), p[3].Packed()})
}
