package raster

import (
	"encoding/binary"
	"image"
	"math"
)

// A sampler reads an area of a texture.
type sampler struct {
	pixels *image.RGBA
	area   image.Rectangle
	repeat bool
	linear bool
}

// A tap is a position on one axis: the byte offsets of two neighbouring texels, and the second's share out of 255.
type tap struct {
	first, second int
	share         uint32
}

func (s *sampler) column(u float64) tap { return s.tap(u, s.area.Min.X, s.area.Max.X, 4) }
func (s *sampler) row(v float64) tap    { return s.tap(v, s.area.Min.Y, s.area.Max.Y, s.pixels.Stride) }

func (s *sampler) tap(at float64, low, high, bytes int) tap {
	if !s.linear {
		return tap{first: s.address(int(math.Floor(at)), low, high) * bytes}
	}
	whole := math.Floor(at - 0.5)
	return tap{s.address(int(whole), low, high) * bytes, s.address(int(whole)+1, low, high) * bytes, uint32((at-0.5-whole)*255 + 0.5)}
}

func (s *sampler) address(texel, low, high int) int {
	if s.repeat && (texel < low || texel >= high) {
		size := high - low
		return low + ((texel-low)%size+size)%size
	}
	return min(max(texel, low), high-1)
}

func (s *sampler) texel(offset int) pixel {
	return pixel(binary.LittleEndian.Uint32(s.pixels.Pix[offset:]))
}

// along returns the colour at a column of the row of texels that starts at a byte offset.
func (s *sampler) along(column tap, row int) pixel {
	return s.texel(row+column.first).mix(s.texel(row+column.second), column.share)
}

func (s *sampler) readRow(dst []pixel, columns []tap, row int) {
	for i, column := range columns {
		if column.share == 0 {
			dst[i] = s.texel(row + column.first)
		} else {
			dst[i] = s.along(column, row)
		}
	}
}

func (s *sampler) at(column, row tap) pixel {
	if column.share|row.share == 0 {
		return s.texel(row.first + column.first)
	}
	return s.along(column, row.first).mix(s.along(column, row.second), row.share)
}
