// Package drawlist describes a frame as textured quads, for any renderer to draw.
//
// Text, shapes and clipping are already worked out: a renderer only fills triangles. docs/drawing.md says how to
// write one.
package drawlist

import (
	"image"
	"image/color"
)

// A List is one frame. Its maker reuses it and all that it points to, so it holds only until the next frame is made.
type List struct {
	// Passes draw render targets. They come first, in order, each onto a cleared texture.
	Passes []Pass
	// Batches draw the frame itself, in order.
	Batches []Batch
	// Width and Height are the frame's size in pixels. No quad reaches outside it.
	Width, Height int
	// Linear asks for bilinear sampling in place of the nearest texel.
	Linear bool

	// Textures holds every texture in use, and some that may be used again. Any other is retired: a renderer frees
	// its copy.
	Textures []*Texture

	// Revision grows by one with each frame that differs from the last, external images aside.
	Revision uint64
	// Damage holds every pixel that differs from the revision before.
	Damage image.Rectangle
}

// A Pass draws into a texture that later batches read.
type Pass struct {
	Target  *Texture
	Batches []Batch
}

// A Batch is a run of meshes with one material, which a GPU takes in one call.
type Batch struct {
	Material
	Meshes []*Mesh
}

// A Material says where quads take their colours from, and how they are blended.
type Material struct {
	Texture *Texture
	// Area is the part of the texture that may be read; empty means all. Beyond it, its edge goes on.
	Area image.Rectangle
	// Repeat tiles the area instead of extending its edge.
	Repeat bool
	Blend  Blend
}

// Source returns the part of the texture that may be read.
func (m *Material) Source() image.Rectangle {
	if m.Area.Empty() {
		return image.Rectangle{Max: m.Texture.size}
	}
	return m.Area
}

// A Mesh is the quads of one node, in drawing order.
type Mesh struct {
	Quads  []Quad
	Bounds image.Rectangle // holds every pixel that they touch
}

// A Quad is the triangles 0,1,2 and 0,2,3, of either winding. A lone triangle repeats its last corner.
type Quad [4]Vertex

// A Vertex is a corner of a quad.
type Vertex struct {
	X, Y  float32    // in pixels, from the top left corner of the frame or target
	U, V  float32    // in texels
	Color color.RGBA // premultiplied; it multiplies the texel
}

// A Blend combines a quad's premultiplied colour s with the colour d that is already there.
type Blend uint8

// The blends.
const (
	BlendOver      Blend = iota // s + d×(1−s.A)
	BlendAdd                    // s + d
	BlendCopy                   // s
	BlendOpaque                 // s÷s.A, opaque; black where s.A is 0
	BlendErase                  // d×(1−s.A)
	BlendKeep                   // d×s.A
	BlendCopyAlpha              // d×s.A, with the alpha s.A
)
