package assets_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"io"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/chicle-ui/chicle/internal/assets/assettest"
)

// rawImage is two pixels of half-transparent red, as Gum packs them.
func rawImage(flags string) string {
	return "\x89GRT\x01\x01" + flags + "\x00\x02\x00\x00\x00\x01\x00\x00\x00\x80\x00\x00\x80\x80\x00\x00\x80"
}

func TestPackedPixels(t *testing.T) {
	f := newFixture(t)
	straight := rawImage("\x00")
	f.write("straight.png", []byte(straight))
	f.write("premultiplied.png", []byte(rawImage("\x01")))
	f.write("plain.png", assettest.PNG(2, 1, color.NRGBA{R: 0x80, A: 0x80}))
	f.wantImage("plain.png", 2, color.RGBA{R: 0x40, A: 0x80})
	f.wantImage("straight.png", 2, color.RGBA{R: 0x40, A: 0x80})
	f.wantImage("premultiplied.png", 2, color.RGBA{R: 0x80, A: 0x80})
	for name, bad := range map[string]string{"header.png": straight[:9], "short.png": straight[:20], "later.png": "\x89GRT\x02" + straight[5:]} {
		if f.write(name, []byte(bad)); f.Image(name) != nil {
			t.Errorf("%s was read", name)
		}
		f.wantProblems(name)
	}
}

func FuzzImage(f *testing.F) {
	f.Add([]byte(rawImage("\x00")))
	f.Add(assettest.PNG(3, 2, red))
	for _, encode := range []func(io.Writer, image.Image) error{
		bmp.Encode,
		func(w io.Writer, m image.Image) error { return gif.Encode(w, m, &gif.Options{NumColors: 2}) },
		func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) },
	} {
		var saved bytes.Buffer
		if err := encode(&saved, image.NewRGBA(image.Rect(0, 0, 3, 2))); err != nil {
			f.Fatal(err)
		}
		f.Add(saved.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		store := newFixture(t)
		store.write("a.tga", data)
		picture := store.Image("a.tga")
		if picture == nil {
			store.wantProblems("a.tga")
		} else if width, height := picture.Texture.Size(); width*height < 1<<16 && picture.Texture.Pixels().Rect != image.Rect(0, 0, width, height) {
			t.Errorf("an image of %d by %d has the pixels of %v", width, height, picture.Texture.Pixels().Rect)
		}
	})
}
