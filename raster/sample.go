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

func (s *sampler) at(column, row tap) pixel {
	if column.share|row.share == 0 {
		return s.texel(row.first + column.first)
	}
	return s.between(column, row)
}

func (s *sampler) between(column, row tap) pixel {
	upper := s.texel(row.first+column.first).mix(s.texel(row.first+column.second), column.share)
	lower := s.texel(row.second+column.first).mix(s.texel(row.second+column.second), column.share)
	return upper.mix(lower, row.share)
}
