package assets

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode
	"path"
	"strings"

	_ "golang.org/x/image/bmp" // for image.Decode

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets/tga"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A Decoder reads a format of image that is not built in. Any goroutine may call it. If the image is [Scalable],
// it is drawn anew for each size that it is shown at.
type Decoder = func(data []byte) (image.Image, error)

// Scalable is an image that can be drawn at any size.
type Scalable interface {
	Rasterize(width, height int) image.Image
}

// When the rasterised sizes of one image hold this many pixels, they are forgotten.
const mostScaledPixels = 4 << 20

// An Image is a picture file.
type Image struct {
	Texture *drawlist.Texture // at the image's own size

	scalable     Scalable
	scaled       map[image.Point]*drawlist.Texture
	scaledPixels int
}

// SetDecoders adds formats of image, by their extension (".svg"). Call it before the store is used.
func (s *Store) SetDecoders(decoders map[string]Decoder) {
	s.decoders = make(map[string]Decoder, len(decoders))
	for extension, decoder := range decoders {
		s.decoders["."+strings.TrimPrefix(strings.ToLower(extension), ".")] = decoder
	}
}

// Image returns nil for a file that is missing or is no image. Only the header is decoded until it is drawn.
func (s *Store) Image(name string) *Image { return s.images.need(s, name) }

// IsScalable reports whether Scaled makes a difference.
func (i *Image) IsScalable() bool { return i.scalable != nil }

// Scaled returns a scalable image rasterised at a size, which must be within the limit for an image.
func (i *Image) Scaled(size image.Point) *drawlist.Texture {
	if texture, ok := i.scaled[size]; ok {
		return texture
	}
	if i.scaled == nil || i.scaledPixels > mostScaledPixels {
		i.scaled, i.scaledPixels = map[image.Point]*drawlist.Texture{}, 0
	}
	i.scaled[size] = rasterized(i.scalable, size)
	i.scaledPixels += size.X * size.Y
	return i.scaled[size]
}

func rasterized(picture Scalable, size image.Point) *drawlist.Texture {
	return drawlist.NewLazyTexture(size.X, size.Y, func() image.Image { return picture.Rasterize(size.X, size.Y) })
}

func (s *Store) decodeImage(name string, data []byte, thorough bool) (*Image, *problem.Problem) {
	size, decode, err := s.readHeader(name, data)
	switch {
	case err != nil:
		return nil, unreadableImage(name, err)
	case max(size.X, size.Y) > limits.ImageSide:
		return nil, problem.New(problem.OverLimit, problem.Place{File: name},
			"%s is %d by %d pixels, over the limit of %d a side", name, size.X, size.Y, limits.ImageSide)
	case min(size.X, size.Y) <= 0:
		return nil, unreadableImage(name, errors.New("it has no pixels"))
	}
	if !thorough && s.decoders[extensionOf(name)] == nil {
		return &Image{Texture: drawlist.NewLazyTexture(size.X, size.Y, func() image.Image {
			picture, err := decode()
			if err != nil {
				s.report(unreadableImage(name, err))
				return nil
			}
			return picture
		})}, nil
	}
	picture, err := decode()
	if err != nil {
		return nil, unreadableImage(name, err)
	}
	if scalable, ok := picture.(Scalable); ok {
		return &Image{Texture: rasterized(scalable, size), scalable: scalable}, nil
	}
	return &Image{Texture: drawlist.NewTexture(picture)}, nil
}

// readHeader returns an image's size, and the way to its pixels.
func (s *Store) readHeader(name string, data []byte) (size image.Point, decode func() (image.Image, error), err error) {
	extension := extensionOf(name)
	if decoder := s.decoders[extension]; decoder != nil {
		picture, err := decoder(data)
		if err != nil {
			return size, nil, err
		}
		return picture.Bounds().Size(), func() (image.Image, error) { return picture, nil }, nil
	}
	if bytes.HasPrefix(data, []byte(rawMark)) {
		return readRaw(data)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) && extension == ".tga" { // TGA has no signature
		size, err = tga.Size(data)
		return size, func() (image.Image, error) { return tga.Decode(data) }, err
	}
	whole := image.Rect(0, 0, config.Width, config.Height)
	return whole.Max, func() (image.Image, error) {
		picture, _, err := image.Decode(bytes.NewReader(data))
		if straight, ok := picture.(*image.NRGBA); ok && err == nil && straight.Rect == whole {
			inPlace := (*image.RGBA)(straight) // or the texture would make a second copy
			draw.Draw(inPlace, whole, straight, image.Point{}, draw.Src)
			return inPlace, nil
		}
		if err != nil || picture.Bounds() == whole {
			return picture, err
		}
		padded := image.NewRGBA(whole) // a GIF's first frame may cover only a part
		draw.Draw(padded, whole, picture, image.Point{}, draw.Src)
		return padded, nil
	}, err
}

func unreadableImage(name string, err error) *problem.Problem {
	at := problem.Place{File: name}
	switch {
	case !errors.Is(err, image.ErrFormat):
		return problem.New(problem.MalformedFile, at, "cannot read the image %s: %v", name, err)
	case extensionOf(name) == ".svg":
		p := problem.New(problem.Unsupported, at, "%s needs a decoder for SVG", name)
		p.Hint = "pass svg.Decode in the UI's options"
		return p
	}
	return problem.New(problem.MalformedFile, at, "%s is not a PNG, JPEG, BMP, GIF or TGA image", name)
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }
