package svg_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/svg"
)

var (
	red   = color.RGBA{R: 255, A: 255}
	blank = color.RGBA{}
)

func decode(t *testing.T, text string) *svg.Image {
	t.Helper()
	picture, err := svg.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*svg.Image)
}

func TestSize(t *testing.T) {
	for attrs, want := range map[string]image.Point{
		`viewBox="0 0 20 10"`:                            {20, 10},
		`width="30" height="40px"`:                       {30, 40},
		`width="1in" height="72pt" viewBox="0 0 5 5"`:    {96, 96},
		`width="100%" height="100%" viewBox="5 5 20 10"`: {20, 10},
	} {
		if got := decode(t, "\ufeff<svg "+attrs+"/>").Bounds().Size(); got != want {
			t.Errorf("%s: size %v, want %v", attrs, got, want)
		}
	}
}

// Each drawing covers the left half of the view box, and is rasterised ten times as large.
func TestDrawsAtAnySize(t *testing.T) {
	const half = `<rect id="half" x="10" y="10" width="5" height="10" fill="red"/>`
	for name, body := range map[string]string{
		"a shape":          half,
		"a stroke":         `<path d="M12.5 10v10" stroke="red" stroke-width="5" fill="none"/>`,
		"a scaled stroke":  `<g transform="scale(5)"><path d="M2.5 2v2" stroke="red" stroke-width="1" fill="none"/></g>`,
		"a class":          `<style>.a{fill:red}</style><rect class="a" x="10" y="10" width="5" height="10"/>`,
		"a use":            `<defs><g id="left"><use href="#half" x="3"/></g>` + half + `</defs><use href="#left" x="-3"/>`,
		"hidden things":    half + `<clipPath><rect width="99" height="99"/></clipPath><rect width="99" height="99" style="display: none"/>`,
		"a late gradient":  `<rect x="10" y="10" width="5" height="10" fill="url(#b)"/><linearGradient id="b" href="#a"/><linearGradient id="a"><stop offset="0" style="stop-color:red"/><stop offset="1" stop-color="red"/></linearGradient>`,
		"a malformed path": half + `<path d="M1"/>`,
	} {
		pixels := decode(t, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 10 10">`+body+`</svg>`).Rasterize(100, 100)
		for x, want := range map[int]color.RGBA{0: red, 49: red, 50: blank, 99: blank} {
			if got := pixels.At(x, 50); got != want {
				t.Errorf("%s: pixel %d is %v, want %v", name, x, got, want)
			}
		}
	}
}

func TestBadFiles(t *testing.T) {
	for text, want := range map[string]string{
		``:                        "no XML",
		`<html/>`:                 "not SVG",
		`<svg/>`:                  "viewBox",
		`<svg viewBox="0 0 1 1">`: "EOF",
		`<svg viewBox="0 0 1 1"><g id="a"><use href="#a"/></g></svg>`: "use themselves",
	} {
		if _, err := svg.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q in it", text, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(`<svg width="4mm" height="9"><g id="a" transform="scale(2)"><rect width="1" height="2" stroke="red"/></g><use href="#a"/></svg>`)
	f.Fuzz(func(t *testing.T, text string) {
		if picture, err := svg.Decode([]byte(text)); err == nil && picture.Bounds().Empty() {
			t.Error("an image with no pixels")
		}
	})
}
