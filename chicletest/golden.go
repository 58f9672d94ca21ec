package chicletest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/chicle-ui/chicle/raster"
)

const updateVariable = "CHICLE_UPDATE"

// tolerance is how far a channel may stray, since processors round differently.
const tolerance = 2

// Picture draws the UI over opaque black.
func (d *Driver) Picture() *image.RGBA {
	d.ui.Update(0)
	viewport := d.ui.Viewport()
	picture := image.NewRGBA(image.Rect(0, 0, max(viewport.Width, 1), max(viewport.Height, 1)))
	raster.Draw(picture, d.ui.Frame())
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255 // the colours are premultiplied, so this puts black behind them
	}
	return picture
}

// Golden compares the UI's picture with testdata/NAME.png. If they differ it fails the test, and leaves NAME.got.png
// and NAME.diff.png beside that file. With CHICLE_UPDATE=1 in the environment it writes the picture instead.
func (d *Driver) Golden(name string) {
	d.tb.Helper()
	if !filepath.IsLocal(name) {
		d.tb.Fatalf("the golden picture %q would lie outside testdata", name)
	}
	stem := filepath.Join("testdata", name)
	goldenFile, gotFile, diffFile := stem+".png", stem+".got.png", stem+".diff.png"
	_, _ = os.Remove(gotFile), os.Remove(diffFile) // of an earlier failure

	got := d.Picture()
	diff, mismatch := compare(got, goldenFile)
	if mismatch == nil {
		return
	}
	gotFile = d.save(got, gotFile)
	if update, _ := strconv.ParseBool(os.Getenv(updateVariable)); update {
		d.must(os.Rename(gotFile, goldenFile))
		d.tb.Log("wrote", goldenFile)
		return
	}
	report := fmt.Sprintf("%s: %v\nthe UI now: %s", goldenFile, mismatch, gotFile)
	if diff != nil {
		report += "\nthe difference, in red: " + d.save(diff, diffFile)
	}
	d.tb.Errorf("%s\nif the UI is right, run the test with %s=1", report, updateVariable)
}

// save returns the file's full path, which opens from wherever go test was run.
func (d *Driver) save(picture image.Image, file string) string {
	d.tb.Helper()
	file, err := filepath.Abs(file)
	d.must(err)
	var encoded bytes.Buffer
	d.must(png.Encode(&encoded, picture))
	d.must(os.MkdirAll(filepath.Dir(file), 0o777))
	d.must(os.WriteFile(file, encoded.Bytes(), 0o666))
	return file
}

// compare says how a picture differs from a file. If only pixels do, it shows which.
func compare(got *image.RGBA, file string) (diff *image.RGBA, mismatch error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such golden picture yet")
	} else if err != nil {
		return nil, err
	}
	golden, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if is, was := got.Rect.Size(), golden.Bounds().Size(); is != was {
		return nil, fmt.Errorf("the picture is %dx%d, want %dx%d", is.X, is.Y, was.X, was.Y)
	}
	diff = image.NewRGBA(got.Rect)
	draw.Draw(diff, diff.Rect, golden, image.Point{}, draw.Src)
	count, within := 0, image.Rectangle{}
	for y := range diff.Rect.Dy() {
		for x := range diff.Rect.Dx() {
			is, was := got.RGBAAt(x, y), diff.RGBAAt(x, y)
			if near(is.R, was.R) && near(is.G, was.G) && near(is.B, was.B) {
				diff.SetRGBA(x, y, color.RGBA{is.R / 3, is.G / 3, is.B / 3, 255})
				continue
			}
			diff.SetRGBA(x, y, color.RGBA{255, 0, 0, 255})
			count, within = count+1, within.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if count == 0 {
		return nil, nil
	}
	return diff, fmt.Errorf("%d pixels differ, within %v", count, within)
}

func near(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance }
