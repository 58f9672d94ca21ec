package assets

import (
	"encoding/binary"
	"errors"
	"image"
)

// rawMark starts the plain pixels that Gum's packer stores in place of a PNG, under the same name.
const rawMark = "\x89GRT"

// readRaw is readHeader for such a file.
func readRaw(data []byte) (size image.Point, decode func() (image.Image, error), err error) {
	const version, rgba, premultiplied = 1, 1, 1
	var header struct {
		_                         [len(rawMark)]byte
		Version, Format, Flags, _ uint8
		Width, Height             int32
	}
	length, err := binary.Decode(data, binary.LittleEndian, &header)
	pixels := data[length:]
	switch {
	case err != nil || len(pixels)%4 != 0 || int64(len(pixels)/4) != int64(header.Width)*int64(header.Height):
		return size, nil, errors.New("its pixels do not add up to its size")
	case header.Version != version || header.Format != rgba:
		return size, nil, errors.New("its pixels are packed in a form that is not known")
	}
	size = image.Pt(int(header.Width), int(header.Height))
	return size, func() (image.Image, error) {
		picture := &image.NRGBA{Pix: pixels, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
		if header.Flags&premultiplied != 0 {
			return (*image.RGBA)(picture), nil
		}
		return picture, nil
	}, nil
}
