package raster

import (
	"encoding/binary"
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
)

// A pixel is a premultiplied colour, with red in its low byte and alpha in its high one.
type pixel uint32

const (
	white  pixel = 0xffffffff
	opaque pixel = 0xff000000

	// Arithmetic works on all four channels at once, in 16-bit lanes of one word.
	laneOnes  = 0x0001_0001_0001_0001
	laneBytes = 0xff * laneOnes
)

func pack(c color.RGBA) pixel { return pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | pixel(c.A)<<24 }

func (p pixel) alpha() uint32 { return uint32(p >> 24) }

func (p pixel) lanes() uint64 { return (uint64(p) | uint64(p)<<24) & laneBytes }

func fromLanes(lanes uint64) pixel { return pixel(lanes | lanes>>24) }

// over255 divides each lane by 255, to the nearest.
func over255(lanes uint64) uint64 {
	lanes += 0x80 * laneOnes
	return (lanes + lanes>>8&laneBytes) >> 8 & laneBytes
}

func (p pixel) scaled(share uint32) pixel { return fromLanes(over255(p.lanes() * uint64(share))) }

func (p pixel) mix(q pixel, share uint32) pixel {
	return fromLanes(over255(p.lanes()*uint64(255-share) + q.lanes()*uint64(share)))
}

// plus adds, and stops each channel at 255.
func (p pixel) plus(q pixel) pixel { return saturated(p.lanes() + q.lanes()) }

func saturated(sum uint64) pixel { return fromLanes((sum | sum>>8&laneOnes*0xff) & laneBytes) }

func (p pixel) times(q pixel) pixel {
	if q == white || p == 0 {
		return p
	}
	return p.product(q)
}

func (p pixel) product(q pixel) pixel {
	if p == white {
		return q
	}
	red, green := uint64(p&0xff*(q&0xff)), uint64(p>>8&0xff*(q>>8&0xff))
	blue, alpha := uint64(p>>16&0xff*(q>>16&0xff)), uint64(p>>24*(q>>24))
	return fromLanes(over255(red | blue<<16 | green<<32 | alpha<<48))
}

// straight returns the colour without its alpha, as an opaque one.
func (p pixel) straight() pixel {
	a := p >> 24
	if a == 0 || a == 255 {
		return p | opaque
	}
	divided := func(shift int) pixel { return min((p>>shift&0xff*255+a/2)/a, 255) << shift }
	return divided(0) | divided(8) | divided(16) | opaque
}

func blendSpan(row []byte, span []pixel, blend drawlist.Blend) {
	if blend == drawlist.BlendOver {
		coverSpan(row, span)
		return
	}
	for i, s := range span {
		at := row[4*i : 4*i+4]
		binary.LittleEndian.PutUint32(at, uint32(blended(s, pixel(binary.LittleEndian.Uint32(at)), blend)))
	}
}

// coverSpan is BlendOver. A UI is mostly flat colours, so a result often serves the next pixel too.
func coverSpan(row []byte, span []pixel) {
	var lastSource, lastUnder, result pixel
	for i, s := range span {
		at := (*[4]byte)(row[4*i : 4*i+4])
		if s < opaque {
			if s == 0 {
				continue
			}
			if d := pixel(binary.LittleEndian.Uint32(at[:])); s != lastSource || d != lastUnder {
				lastSource, lastUnder, result = s, d, saturated(s.lanes()+over255(d.lanes()*uint64(255-s.alpha())))
			}
			s = result
		}
		binary.LittleEndian.PutUint32(at[:], uint32(s))
	}
}

// blended does the rarer blends.
func blended(s, d pixel, blend drawlist.Blend) pixel {
	switch blend {
	case drawlist.BlendAdd:
		return s.plus(d)
	case drawlist.BlendOpaque:
		return s.straight()
	case drawlist.BlendErase:
		return d.scaled(255 - s.alpha())
	case drawlist.BlendKeep:
		return d.scaled(s.alpha())
	case drawlist.BlendCopyAlpha:
		return d.scaled(s.alpha())&^opaque | s&opaque
	default:
		return s
	}
}
