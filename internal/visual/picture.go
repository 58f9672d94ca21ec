package visual

import (
	"image"
	"image/color"
	"math"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/assets/chain"
	"github.com/chicle-ui/chicle/internal/schema"
)

const (
	// A scalable image is rasterised with at most this many pixels a side, and stretched from there.
	longestScaledSide = 4096
	// A region's size stays within an int of any width.
	farthestTexel = 1 << 30
)

// A Picture is what a Sprite, NineSlice or Svg shows at the moment.
type Picture struct {
	Texture *drawlist.Texture // nil if there is none
	Region  image.Rectangle   // by TextureAddress or the chain's frame; it may be empty or reach outside the texture
	Tint    color.NRGBA       // the node's colour, as the chain's frame changes it
	// Slices is set for a NineSlice made of nine files (Name_topLeft.png…), row by row. A missing one is nil.
	Slices *[9]*drawlist.Texture

	// These come from a chain's frame, and apply on top of the node's own values.
	FlipHorizontal, FlipVertical, FlipDiagonal bool
	OffsetX, OffsetY                           float32 // in the node's frame; Y is down
}

// A sprite is what the few nodes need that show more than one image file.
type sprite struct {
	own    *drawlist.Texture // the game's
	slices *[9]*drawlist.Texture

	chain   *chain.Chain
	frame   *chain.Frame
	seconds float64
	playing int // one more than the node's index in Env.playing, or 0

	mirroring bool // it is in Env.mirrors
	target    targetSize
}

func (n *Node) needSprite() *sprite {
	if n.sprite == nil {
		n.sprite = new(sprite)
	}
	return n.sprite
}

// SetImage shows the game's own picture in place of SourceFile; nil takes that back.
func (n *Node) SetImage(texture *drawlist.Texture) {
	n.needSprite().own = texture
	n.contentChanged(stalePicture)
}

func (n *Node) loadPicture() {
	if n.stale == 0 {
		return
	}
	n.stale, n.image = 0, nil
	if s := n.sprite; s != nil {
		s.slices, s.chain, s.frame = nil, nil, nil
		if s.own != nil {
			return
		}
	}
	store, values := n.env.store, n.Values.Image
	switch {
	case values.SourceFile == "" || !assets.ShowsImage(n.Standard):
	case chain.IsFile(values.SourceFile):
		n.needSprite().chain = store.Chain(values.SourceFile, values.CurrentChainName)
		n.chooseFrame()
	default:
		n.image = store.Image(values.SourceFile)
		if n.Standard == schema.StandardNineSlice {
			if slices := store.Slices(values.SourceFile); slices != nil {
				n.needSprite().slices = slices
			}
		}
	}
}

// source returns the texture, and the frame of a chain that it is for. Either may be nil.
func (n *Node) source() (*drawlist.Texture, *chain.Frame) {
	n.loadPicture()
	switch s := n.sprite; {
	case s != nil && s.own != nil:
		return s.own, nil
	case n.image == nil:
		return nil, nil
	case s != nil:
		return n.image.Texture, s.frame
	}
	return n.image.Texture, nil
}

// FileSize is part of [layout.Content].
func (n *Node) FileSize() (width, height float32, ok bool) {
	if n.isText() {
		return 0, 0, false
	}
	texture, frame := n.source()
	switch values := n.Values.Image; {
	case frame != nil:
		size := frame.Region(texture.Size()).Size()
		return float32(size.X), float32(size.Y), true
	case values.TextureAddress == schema.AddressCustom:
		return float32(values.TextureWidth), float32(values.TextureHeight), true
	case n.sprite != nil && n.sprite.target.found:
		return n.sprite.target.width, n.sprite.target.height, true
	case texture != nil:
		w, h := texture.Size()
		return float32(w), float32(h), true
	}
	return 0, 0, false
}

// Picture returns the node's picture, after layout. A scalable one is rasterised for scale pixels to a canvas unit.
func (n *Node) Picture(scale float32) Picture {
	p := Picture{Tint: n.Color()}
	if n.isText() {
		return p
	}
	var frame *chain.Frame
	if p.Texture, frame = n.source(); p.Texture == nil {
		return p
	}
	if frame == nil {
		p.Region = n.region(p.Texture)
	} else {
		p.showFrame(frame)
	}
	if n.sprite != nil {
		p.Slices = n.sprite.slices
	}
	// A nine-slice's borders are counted in the texture's own pixels.
	if n.image != nil && n.image.IsScalable() && n.Standard != schema.StandardNineSlice && !p.Region.Empty() {
		width, height := n.Size()
		p.sharpen(n.image, width*scale, height*scale)
	}
	return p
}

func (n *Node) region(texture *drawlist.Texture) image.Rectangle {
	values := n.Values.Image
	var size image.Point
	switch values.TextureAddress {
	case schema.AddressCustom:
		size = image.Pt(int(values.TextureWidth), int(values.TextureHeight))
	case schema.AddressDimensionsBased:
		width, height := n.Size()
		size = image.Pt(texels(width, values.TextureWidthScale), texels(height, values.TextureHeightScale))
	default:
		return image.Rectangle{Max: image.Pt(texture.Size())}
	}
	return image.Rectangle{Max: size}.Add(image.Pt(int(values.TextureLeft), int(values.TextureTop)))
}

func texels(length, scale float32) int {
	if scale == 0 {
		return 0
	}
	return int(min(max(length/scale, -farthestTexel), farthestTexel))
}

// sharpen swaps the texture for one in which the region has the given size in pixels.
func (p *Picture) sharpen(scalable *assets.Image, width, height float32) {
	axis := func(pixels float32, side, from, to int) (newSide, newFrom, newTo int) {
		wanted := math.Round(math.Abs(float64(pixels)) * float64(side) / float64(to-from))
		newSide = longestScaledSide
		if wanted < longestScaledSide {
			newSide = max(int(wanted), 1)
		}
		rescale := func(texel int) int { return int(math.Round(float64(texel) * float64(newSide) / float64(side))) }
		return newSide, rescale(from), rescale(to)
	}
	size, r := image.Pt(p.Texture.Size()), &p.Region
	size.X, r.Min.X, r.Max.X = axis(width, size.X, r.Min.X, r.Max.X)
	size.Y, r.Min.Y, r.Max.Y = axis(height, size.Y, r.Min.Y, r.Max.Y)
	p.Texture = scalable.Scaled(size)
}
