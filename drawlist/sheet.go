package drawlist

import (
	"image"
	"math/bits"
)

// Border is how far a piece's edge is repeated around it on a sheet, so that filtering never reads a neighbour.
const Border = 1

// A Piece is a texture's place on a sheet.
type Piece struct {
	Source *Texture
	Area   image.Rectangle // with its border
}

// NewSheet returns a texture that is put together from others, so that they can be drawn in one batch. Quads read
// only its pieces. A renderer that copies those from their sources spares the sheet any pixels of its own.
func NewSheet() *Texture { return &Texture{} }

// Add puts a piece on a sheet, which grows to hold it. Call Touch with its area, now and when its source changes.
func (t *Texture) Add(piece Piece) {
	t.pieces = append(t.pieces, piece)
	powerOfTwo := func(side int) int { return 1 << bits.Len(uint(side-1)) } // as a GPU would round it up
	t.size = image.Pt(max(t.size.X, powerOfTwo(piece.Area.Max.X)), max(t.size.Y, powerOfTwo(piece.Area.Max.Y)))
}

// Pieces returns those of a sheet, and nil for any other texture.
func (t *Texture) Pieces() []Piece { return t.pieces }

// AppendPixels appends the rows of an area of the sheet, which must lie within the piece's.
func (p Piece) AppendPixels(dst []byte, area image.Rectangle) []byte {
	source := p.Source.Pixels()
	if source.Rect.Size() != p.Area.Inset(Border).Size() { // it was replaced, and the next frame has a new sheet
		return append(dst, make([]byte, 4*area.Dx()*area.Dy())...)
	}
	area = area.Sub(p.Area.Min.Add(image.Pt(Border, Border)))
	width, height := source.Rect.Dx(), source.Rect.Dy()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := source.Pix[min(max(y, 0), height-1)*source.Stride:][:4*width]
		if area.Min.X < 0 {
			dst = append(dst, row[:4]...)
		}
		dst = append(dst, row[4*max(area.Min.X, 0):4*min(area.Max.X, width)]...)
		if area.Max.X > width {
			dst = append(dst, row[4*width-4:]...)
		}
	}
	return dst
}

// assemble brings a sheet's own pixels up to date.
func (t *Texture) assemble() {
	stale := t.ChangedSince(t.assembled)
	if whole := (image.Rectangle{Max: t.size}); t.pixels == nil || t.pixels.Rect != whole {
		t.pixels, stale = image.NewRGBA(whole), whole
	}
	for _, piece := range t.pieces {
		area := piece.Area.Intersect(stale)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			piece.AppendPixels(t.pixels.Pix[t.pixels.PixOffset(area.Min.X, y):][:0], image.Rect(area.Min.X, y, area.Max.X, y+1))
		}
	}
	t.assembled = t.version
}
