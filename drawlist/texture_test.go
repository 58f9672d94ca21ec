package drawlist_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/chicle-ui/chicle/drawlist"
)

func TestPixelsArePremultipliedAndStartAtZero(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(5, 5, 7, 6))
	picture.SetNRGBA(6, 5, color.NRGBA{255, 0, 0, 128})
	decoded := 0
	lazy := drawlist.NewLazyTexture(2, 1, func() image.Image { decoded++; return picture })
	for _, texture := range []*drawlist.Texture{drawlist.NewTexture(picture), drawlist.NewExternalTexture(picture), lazy, lazy} {
		if got := texture.Pixels().RGBAAt(1, 0); got != (color.RGBA{128, 0, 0, 128}) {
			t.Errorf("got %v", got)
		}
	}
	if decoded != 1 {
		t.Errorf("decoded %d times", decoded)
	}
}

func TestChangedSinceHoldsEveryChange(t *testing.T) {
	texture := drawlist.NewTexture(image.NewRGBA(image.Rect(0, 0, 20, 2)))
	for x := range 20 {
		texture.Touch(image.Rect(x, 0, x+1, 1))
	}
	for since := range 20 {
		if got := texture.ChangedSince(uint64(since)); !image.Rect(since, 0, 20, 1).In(got) {
			t.Errorf("since %d: %v", since, got)
		}
	}
	if got := texture.ChangedSince(19); got != image.Rect(19, 0, 20, 1) {
		t.Errorf("the last change is %v", got)
	}
}
