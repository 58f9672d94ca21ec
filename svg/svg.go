// Package svg lets a UI show SVG files. It is a package of its own so that only games that use it link an SVG renderer.
//
// Give [Decode] to the UI as its decoder for ".svg". Svg and Sprite nodes then draw such files anew for the size that
// they have on screen.
//
// Paths, basic shapes, strokes, gradients, transforms and style classes are drawn. Text, embedded images, filters,
// masks and clip paths are not, and every fill follows the nonzero rule.
package svg

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

// An Image is a parsed SVG file. As an [image.Image] it has the file's own size. It is safe for concurrent use.
type Image struct {
	size   image.Point
	icon   *oksvg.SvgIcon
	pixels func() image.Image
}

// Decode parses an SVG file into an [*Image].
func Decode(data []byte) (picture image.Image, err error) {
	defer func() {
		if cause := recover(); cause != nil { // the library indexes past the end of some malformed values
			picture, err = nil, fmt.Errorf("svg: malformed file: %v", cause)
		}
	}()
	doc, err := prepare(data)
	if err != nil {
		return nil, fmt.Errorf("svg: %w", err)
	}
	icon, err := oksvg.ReadIconStream(bytes.NewReader(doc.xml))
	if err != nil {
		return nil, fmt.Errorf("svg: %w", err)
	}
	box := &icon.ViewBox
	if box.W == 0 || box.H == 0 {
		box.W, box.H = doc.width, doc.height
	}
	if doc.width == 0 || doc.height == 0 {
		doc.width, doc.height = box.W, box.H
	}
	if hasSize := min(box.W, box.H, doc.width, doc.height) > 0 && max(doc.width, doc.height) < math.MaxInt32; !hasSize {
		return nil, errors.New("svg: the file needs a viewBox, or a width and a height")
	}
	// The view box keeps its shape, in the middle of the picture.
	scale := min(doc.width/box.W, doc.height/box.H)
	box.X, box.Y = box.X-(doc.width/scale-box.W)/2, box.Y-(doc.height/scale-box.H)/2
	box.W, box.H = doc.width/scale, doc.height/scale

	i := &Image{size: image.Pt(int(math.Ceil(doc.width)), int(math.Ceil(doc.height))), icon: icon}
	i.pixels = sync.OnceValue(func() image.Image { return i.Rasterize(i.size.X, i.size.Y) })
	return i, nil
}

// Bounds returns the file's own size, in pixels.
func (i *Image) Bounds() image.Rectangle { return image.Rectangle{Max: i.size} }

// ColorModel returns [color.RGBAModel].
func (i *Image) ColorModel() color.Model { return color.RGBAModel }

// At returns a pixel of the image at its own size.
func (i *Image) At(x, y int) color.Color { return i.pixels().At(x, y) }

// Rasterize draws the image stretched to a size.
func (i *Image) Rasterize(width, height int) image.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	box := i.icon.ViewBox
	toPixels := rasterx.Identity.Scale(float64(width)/box.W, float64(height)/box.H).Translate(-box.X, -box.Y)
	for _, path := range i.icon.SVGPaths {
		drawPath(pixels, path, toPixels)
	}
	return pixels
}
