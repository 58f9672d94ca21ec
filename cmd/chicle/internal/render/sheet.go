package render

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
)

// The shape of a contact sheet, in pixels.
const (
	cellWidth, cellHeight = 280, 190
	captionHeight         = 22
	captionSize           = 13
	gap                   = 10
	sheetCells            = 100
)

// A sheet is a grid of small pictures with captions.
type sheet struct {
	picture        *image.RGBA
	face           font.Face
	columns, count int
}

func newSheet(cells int) (*sheet, error) {
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	s := &sheet{columns: int(math.Ceil(math.Sqrt(float64(cells))))}
	rows := (cells + s.columns - 1) / s.columns
	s.picture = image.NewRGBA(image.Rect(0, 0, gap+s.columns*(cellWidth+gap), gap+rows*(cellHeight+captionHeight+gap)))
	s.fill(s.picture.Rect, color.Black)
	s.face, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: captionSize, DPI: 72})
	return s, err
}

func (s *sheet) fill(area image.Rectangle, c color.Color) {
	draw.Draw(s.picture, area, image.NewUniform(c), image.Point{}, draw.Src)
}

// add shows the part of a picture that has something on it, since most components cover little of the canvas.
func (s *sheet) add(caption string, picture *image.RGBA) {
	cell, drawn := s.next(caption, cli.Backdrop()), drawnArea(picture)
	if drawn.Empty() {
		return
	}
	scale := min(1, cellWidth/float64(drawn.Dx()), cellHeight/float64(drawn.Dy()))
	size := image.Pt(max(1, int(float64(drawn.Dx())*scale)), max(1, int(float64(drawn.Dy())*scale)))
	corner := cell.Min.Add(cell.Size().Sub(size).Div(2))
	draw.BiLinear.Scale(s.picture, image.Rectangle{corner, corner.Add(size)}, picture, drawn, draw.Src, nil)
}

func (s *sheet) addFailure(caption string) { s.next(caption+" (failed)", color.RGBA{96, 24, 24, 255}) }

// next fills and captions the next cell, and returns its area.
func (s *sheet) next(caption string, c color.Color) image.Rectangle {
	x, y := gap+s.count%s.columns*(cellWidth+gap), gap+s.count/s.columns*(cellHeight+captionHeight+gap)
	s.count++
	cell := image.Rect(x, y, x+cellWidth, y+cellHeight)
	s.fill(cell, c)
	// A long name loses its start, which it shares with its neighbours.
	for rest := []rune(caption); font.MeasureString(s.face, caption).Ceil() > cellWidth; {
		rest = rest[max(1, len(rest)-cellWidth):]
		caption = "…" + string(rest)
	}
	(&font.Drawer{Dst: s.picture, Src: image.White, Face: s.face, Dot: fixed.P(x, cell.Max.Y+captionSize+3)}).DrawString(caption)
	return cell
}

func drawnArea(picture *image.RGBA) (area image.Rectangle) {
	for y := range picture.Rect.Dy() {
		left, right := 0, picture.Rect.Dx()
		for left < right && picture.RGBAAt(left, y) == cli.Backdrop() {
			left++
		}
		for left < right && picture.RGBAAt(right-1, y) == cli.Backdrop() {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	return area
}
