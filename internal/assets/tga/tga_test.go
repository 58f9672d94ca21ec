package tga_test

import (
	"image/color"
	"testing"

	"github.com/chicle-ui/chicle/internal/assets/tga"
)

// file returns a picture of 2 by 2 pixels, with an ID of one byte.
func file(kind, depth, descriptor byte, body ...byte) []byte {
	header := []byte{1, 0, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, depth, descriptor, 'x'}
	if kind&7 == 1 {
		header[1], header[3], header[5], header[7] = 1, 5, 2, 24 // two colours, counted from 5
	}
	return append(header, body...)
}

func TestKinds(t *testing.T) {
	red, blue := color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}
	// In each, the top left pixel has the first colour and the other three the second.
	for name, c := range map[string]struct {
		data        []byte
		first, rest color.NRGBA
	}{
		"bottom up":     {file(2, 24, 0, 255, 0, 0, 255, 0, 0, 0, 0, 255, 255, 0, 0), red, blue},
		"encoded":       {file(10, 32, 0x28, 0, 0, 0, 255, 9, 0x82, 255, 0, 0, 255), color.NRGBA{255, 0, 0, 9}, blue},
		"right to left": {file(2, 16, 0x30, 0x1f, 0, 0, 0x7c, 0x1f, 0, 0x1f, 0), red, blue},
		"grey":          {file(3, 8, 0x20, 7, 0, 0, 0), color.NRGBA{7, 7, 7, 255}, color.NRGBA{A: 255}},
		"mapped":        {file(9, 8, 0x20, 0, 0, 255, 255, 0, 0, 3, 5, 6, 6, 6), red, blue},
	} {
		picture, err := tga.Decode(c.data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for i, want := range []color.NRGBA{c.first, c.rest, c.rest, c.rest} {
			if got := picture.NRGBAAt(i%2, i/2); got != want {
				t.Errorf("%s: pixel %d is %v, want %v", name, i, got, want)
			}
		}
		for length := range len(c.data) {
			if _, err := tga.Decode(c.data[:length]); err == nil {
				t.Errorf("%s: no error when cut to %d bytes", name, length)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(file(9, 8, 0x20, 0, 0, 255, 255, 0, 0, 3, 5, 6, 6, 6))
	f.Add(file(10, 32, 0x28, 0x83, 255, 0, 0, 255))
	f.Fuzz(func(t *testing.T, data []byte) {
		if picture, err := tga.Decode(data); err == nil {
			if size, _ := tga.Size(data); size != picture.Rect.Size() {
				t.Errorf("decoded %v, but the header says %v", picture.Rect, size)
			}
		}
	})
}
