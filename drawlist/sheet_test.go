package drawlist_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/chicle-ui/chicle/drawlist"
)

func TestASheetShowsItsPiecesWithTheirEdgesRepeated(t *testing.T) {
	sheet := drawlist.NewSheet()
	check := func(when string) {
		t.Helper()
		for _, piece := range sheet.Pieces() {
			source, corner := piece.Source.Pixels(), piece.Area.Inset(drawlist.Border).Min
			for y := piece.Area.Min.Y; y < piece.Area.Max.Y; y++ {
				for x := piece.Area.Min.X; x < piece.Area.Max.X; x++ {
					want := source.RGBAAt(min(max(x-corner.X, 0), source.Rect.Dx()-1), min(max(y-corner.Y, 0), source.Rect.Dy()-1))
					alone := piece.AppendPixels(nil, image.Rect(x, y, x+1, y+1))
					if got := sheet.Pixels().RGBAAt(x, y); got != want || string(alone) != string([]byte{want.R, want.G, want.B, want.A}) {
						t.Fatalf("%s, %d,%d is %v, and %v when read alone; want %v", when, x, y, got, alone, want)
					}
				}
			}
		}
	}
	for side := 1; side < 6; side++ {
		picture := image.NewRGBA(image.Rect(0, 0, side, side+1))
		for i := range picture.Pix {
			picture.Pix[i] = uint8(i + side)
		}
		piece := drawlist.Piece{Source: drawlist.NewTexture(picture), Area: picture.Rect.Inset(-drawlist.Border).Add(image.Pt(10*side, side))}
		sheet.Add(piece)
		sheet.Touch(piece.Area)
		check("once added")
		picture.SetRGBA(0, side, color.RGBA{9, 9, 9, 9})
		sheet.Touch(piece.Area)
		check("once changed")
	}
}
