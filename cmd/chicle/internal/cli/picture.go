package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/raster"
)

// Backdrop returns the colour behind a UI in pictures and windows.
func Backdrop() color.RGBA { return color.RGBA{32, 32, 32, 255} }

// Picture draws a UI over the backdrop.
func Picture(ui *chicle.UI) (*image.RGBA, error) {
	viewport := ui.Viewport()
	if viewport.Width > limits.ImageSide || viewport.Height > limits.ImageSide {
		return nil, fmt.Errorf("a picture is at most %d pixels each way", limits.ImageSide)
	}
	picture := image.NewRGBA(image.Rect(0, 0, max(viewport.Width, 1), max(viewport.Height, 1)))
	draw.Draw(picture, picture.Rect, image.NewUniform(Backdrop()), image.Point{}, draw.Src)
	raster.Draw(picture, ui.Frame())
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255 // as in a window, which does not show its alpha
	}
	return picture, nil
}

// SavePicture draws a UI over the backdrop into a PNG file.
func SavePicture(ui *chicle.UI, path string) error {
	picture, err := Picture(ui)
	if err != nil {
		return err
	}
	return SavePNG(picture, path)
}

// SavePNG writes a picture as WriteFile does. It refuses the name of another kind of file, such as one of the project's.
func SavePNG(picture image.Image, path string) error {
	if extension := filepath.Ext(path); extension != "" && !strings.EqualFold(extension, ".png") {
		return fmt.Errorf("cannot write %s: a picture's name ends in .png", path)
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture); err != nil {
		return err
	}
	return WriteFile(path, encoded.Bytes())
}
