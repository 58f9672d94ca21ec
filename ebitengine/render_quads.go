package ebitengine

import (
	_ "embed"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle/drawlist"
)

// quadsPerCall keeps the vertices in the CPU's cache while Ebitengine copies them. It joins the calls up again.
const quadsPerCall = 512

//go:embed render.kage
var shaderSource string

// A sampling picks a variant of the shader.
type sampling struct{ linear, repeat, opaque bool }

// A quadDrawer hands quads to Ebitengine.
type quadDrawer struct {
	shaders   map[sampling]*ebiten.Shader
	vertices  []ebiten.Vertex
	indices   []uint32
	mostQuads int // that went in one call

	dst                   *ebiten.Image
	shader                *ebiten.Shader // nil for Ebitengine's own
	filter                ebiten.Filter
	options               ebiten.DrawTrianglesShaderOptions
	dstCorner, texelShift image.Point
}

func (d *quadDrawer) begin(dst *ebiten.Image, corner image.Point, source *ebiten.Image, material *drawlist.Material, linear bool) {
	d.dst, d.dstCorner, d.texelShift = dst, corner, source.Bounds().Min
	if !material.Area.Empty() {
		source = source.SubImage(material.Area.Add(d.texelShift)).(*ebiten.Image)
	}
	d.options.Images[0], d.options.Blend = source, blendOf(material.Blend)
	d.shader, d.filter = nil, ebiten.FilterNearest
	if linear {
		d.filter = ebiten.FilterLinear
	}
	// A sheet's borders extend the edges already, so most screens need no shader compiled.
	if opaque := material.Blend == drawlist.BlendOpaque; opaque || !material.Area.Empty() || material.Texture.Pieces() == nil {
		d.shader = d.shaderFor(sampling{linear, material.Repeat, opaque})
	}
}

// expect makes room for the quads that will be added before end.
//
// Ebitengine appends each call to a queue that it keeps. Filling that in small calls copies it again and again
// as it grows, so a count far beyond any before goes in a single call.
func (d *quadDrawer) expect(count int) {
	if count > 2*d.mostQuads {
		d.mostQuads = count
	} else {
		count = min(count, quadsPerCall)
	}
	if 4*count <= cap(d.vertices) {
		return
	}
	count = max(count, quadsPerCall)
	d.vertices, d.indices = make([]ebiten.Vertex, 0, 4*count), make([]uint32, 0, 6*count)
	for i := uint32(0); len(d.indices) < cap(d.indices); i += 4 {
		d.indices = append(d.indices, i, i+1, i+2, i, i+2, i+3)
	}
}

func (d *quadDrawer) add(quads []drawlist.Quad) {
	x, y, u, v := float32(d.dstCorner.X), float32(d.dstCorner.Y), float32(d.texelShift.X), float32(d.texelShift.Y)
	for i := range quads {
		if len(d.vertices) == cap(d.vertices) {
			d.flush()
		}
		n := len(d.vertices)
		d.vertices = d.vertices[:n+4]
		out := (*[4]ebiten.Vertex)(d.vertices[n:])
		for k := range out {
			const unit = 1.0 / 255
			from, to := &quads[i][k], &out[k]
			to.DstX, to.DstY, to.SrcX, to.SrcY = from.X+x, from.Y+y, from.U+u, from.V+v
			to.ColorR, to.ColorG = float32(from.Color.R)*unit, float32(from.Color.G)*unit
			to.ColorB, to.ColorA = float32(from.Color.B)*unit, float32(from.Color.A)*unit
		}
	}
}

func (d *quadDrawer) flush() {
	indices := d.indices[:len(d.vertices)/4*6]
	if d.shader != nil {
		d.dst.DrawTrianglesShader32(d.vertices, indices, d.shader, &d.options)
	} else {
		d.dst.DrawTriangles32(d.vertices, indices, d.options.Images[0], &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: d.options.Blend, Filter: d.filter, DisableMipmaps: true,
		})
	}
	d.vertices = d.vertices[:0]
}

func (d *quadDrawer) end() {
	d.flush()
	d.dst, d.options.Images[0] = nil, nil
	if cap(d.vertices) > 4*quadsPerCall {
		d.vertices, d.indices = nil, nil
	}
}

func (d *quadDrawer) shaderFor(s sampling) *ebiten.Shader {
	if shader := d.shaders[s]; shader != nil {
		return shader
	}
	shader, err := ebiten.NewShader(s.source())
	if err != nil {
		panic("ebitengine: the built-in shader does not compile: " + err.Error())
	}
	if d.shaders == nil {
		d.shaders = map[sampling]*ebiten.Shader{}
	}
	d.shaders[s] = shader
	return shader
}

func (s sampling) source() []byte {
	return fmt.Appendf(nil, "%s\nconst linear = %t\nconst repeat = %t\nconst opaque = %t\n", shaderSource, s.linear, s.repeat, s.opaque)
}

func (d *quadDrawer) dispose() {
	for _, shader := range d.shaders {
		shader.Deallocate()
	}
}

func blendOf(blend drawlist.Blend) ebiten.Blend {
	switch blend {
	case drawlist.BlendAdd:
		return ebiten.BlendLighter
	case drawlist.BlendCopy, drawlist.BlendOpaque:
		return ebiten.BlendCopy
	case drawlist.BlendErase:
		return ebiten.BlendDestinationOut
	case drawlist.BlendKeep:
		return ebiten.BlendDestinationIn
	case drawlist.BlendCopyAlpha:
		masked := ebiten.BlendDestinationIn
		masked.BlendFactorSourceAlpha, masked.BlendFactorDestinationAlpha = ebiten.BlendFactorOne, ebiten.BlendFactorZero
		return masked
	default:
		return ebiten.BlendSourceOver
	}
}
