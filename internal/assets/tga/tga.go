// Package tga decodes Truevision TGA images: true colour, grey and colour-mapped, plain or run-length encoded.
package tga

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
)

const headerLength = 18

// The kinds of image, and the bit that marks one as run-length encoded.
const (
	mapped    = 1
	trueColor = 2
	grey      = 3
	encoded   = 8
)

// Bits of the descriptor byte.
const (
	rightToLeft = 0x10
	topToBottom = 0x20
)

// A packet repeats one pixel, or holds several, at most this many.
const longestPacket = 128

var errShort = errors.New("tga: the file is cut short")

type header struct {
	IDLength, HasMap, Kind uint8
	MapFirst, MapLength    uint16
	MapDepth               uint8
	_, _, Width, Height    uint16
	Depth, Descriptor      uint8
}

func readHeader(data []byte) (h header, err error) {
	if _, err := binary.Decode(data, binary.LittleEndian, &h); err != nil {
		return h, errShort
	}
	isColor := func(depth uint8) bool { return depth == 15 || depth == 16 || depth == 24 || depth == 32 }
	valid := false
	switch h.Kind &^ encoded {
	case mapped:
		valid = h.HasMap == 1 && isColor(h.MapDepth) && (h.Depth == 8 || h.Depth == 16)
	case trueColor:
		valid = isColor(h.Depth)
	case grey:
		valid = h.Depth == 8 || h.Depth == 16
	}
	if !valid || h.HasMap > 1 {
		return h, fmt.Errorf("tga: there is no image of type %d with %d bits to a pixel", h.Kind, h.Depth)
	}
	return h, nil
}

// Size reads only the header.
func Size(data []byte) (image.Point, error) {
	h, err := readHeader(data)
	return image.Pt(int(h.Width), int(h.Height)), err
}

// Decode reads a whole file.
func Decode(data []byte) (*image.NRGBA, error) {
	h, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	mapStart := headerLength + int(h.IDLength)
	pixelStart := mapStart + int(h.HasMap)*int(h.MapLength)*bytesIn(h.MapDepth)
	if pixelStart > len(data) {
		return nil, errShort
	}
	width, height, size := int(h.Width), int(h.Height), bytesIn(h.Depth)
	pixels := data[pixelStart:]
	if h.Kind&encoded != 0 {
		pixels = expand(pixels, size, int64(width)*int64(height))
	}
	if int64(len(pixels)/size) < int64(width)*int64(height) {
		return nil, errShort
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		if h.Descriptor&rightToLeft != 0 {
			x = width - 1 - x
		}
		if h.Descriptor&topToBottom == 0 {
			y = height - 1 - y
		}
		picture.SetNRGBA(x, y, h.color(pixels[i*size:][:size], data[mapStart:pixelStart]))
	}
	return picture, nil
}

func bytesIn(bits uint8) int { return (int(bits) + 7) / 8 }

// expand undoes run-length encoding, until it has count pixels or the packets end.
func expand(packets []byte, size int, count int64) (pixels []byte) {
	for int64(len(pixels)/size) < count && len(packets) > size {
		length, repeats := int(packets[0]%longestPacket)+1, packets[0] >= longestPacket
		packets = packets[1:]
		taken := size
		if repeats {
			for range length - 1 {
				pixels = append(pixels, packets[:size]...)
			}
		} else {
			taken = min(length*size, len(packets))
		}
		pixels, packets = append(pixels, packets[:taken]...), packets[taken:]
	}
	return pixels
}

func (h *header) color(pixel, colorMap []byte) color.NRGBA {
	switch h.Kind &^ encoded {
	case grey:
		c := color.NRGBA{pixel[0], pixel[0], pixel[0], 0xff}
		if len(pixel) > 1 {
			c.A = pixel[1]
		}
		return c
	case mapped:
		index := int(pixel[0]) - int(h.MapFirst)
		if len(pixel) > 1 {
			index += int(pixel[1]) << 8
		}
		if index < 0 || index >= int(h.MapLength) {
			return color.NRGBA{}
		}
		size := bytesIn(h.MapDepth)
		pixel = colorMap[index*size:][:size]
	}
	switch len(pixel) {
	case 4:
		return color.NRGBA{pixel[2], pixel[1], pixel[0], pixel[3]}
	case 3:
		return color.NRGBA{pixel[2], pixel[1], pixel[0], 0xff}
	}
	// Programs disagree on the top bit of a 16-bit pixel, so it is not taken for alpha.
	packed := binary.LittleEndian.Uint16(pixel)
	widen := func(shift int) uint8 { return uint8(packed >> shift & 0x1f * 0xff / 0x1f) }
	return color.NRGBA{widen(10), widen(5), widen(0), 0xff}
}
