// Package chain reads sprite animations, from .achx (XML) and .achj (JSON) files.
package chain

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sort"
)

// A List is the chains of one file.
type List struct{ Chains []Chain }

// A Chain is a named run of frames.
type Chain struct {
	Name   string
	Frames []Frame

	once, pingPong, reversed bool
}

// A Frame is a part of a texture that is shown for a time.
type Frame struct {
	Texture                                    string // a file, by its name in the project
	FlipHorizontal, FlipVertical, FlipDiagonal bool
	OffsetX, OffsetY                           float32 // Y is down
	Tint                                       color.NRGBA

	end                      float64 // seconds from the chain's start
	left, top, right, bottom float64
	inPixels                 bool
}

// Named returns nil if there is no such chain.
func (l *List) Named(name string) *Chain {
	if i := slices.IndexFunc(l.Chains, func(c Chain) bool { return c.Name == name }); i >= 0 {
		return &l.Chains[i]
	}
	return nil
}

// At returns the frame that shows after some seconds, or nil if the chain has none. It also returns those seconds
// less the whole loops.
func (c *Chain) At(seconds float64) (frame *Frame, intoLoop float64) {
	if len(c.Frames) == 0 {
		return nil, 0
	}
	length := c.Frames[len(c.Frames)-1].end
	loop := length
	if c.pingPong {
		loop *= 2
	}
	if intoLoop = math.Mod(seconds, loop); c.once {
		intoLoop = min(seconds, loop)
	}
	if !(intoLoop >= 0) { // also for a chain of no length
		intoLoop = 0
	}
	at, backwards := intoLoop, c.reversed
	if c.pingPong && at >= length {
		at, backwards = at-length, !backwards
	}
	return &c.Frames[sort.Search(len(c.Frames)-1, func(i int) bool {
		if backwards {
			return c.Frames[i].end >= length-at
		}
		return c.Frames[i].end > at || length == 0
	})], intoLoop
}

// Region returns the frame's part of a texture of the given size.
func (f *Frame) Region(width, height int) image.Rectangle {
	pixel := func(coordinate float64, side int) int {
		if !f.inPixels {
			coordinate *= float64(side)
		}
		const farthest = 1 << 24
		return int(math.Round(min(max(coordinate, -farthest), farthest)))
	}
	return image.Rect(pixel(f.left, width), pixel(f.top, height), pixel(f.right, width), pixel(f.bottom, height))
}
