// Package raster draws a draw list on the CPU, for pictures and tests that need no display.
package raster

import (
	"image"
	"runtime"
	"sync"

	"github.com/chicle-ui/chicle/drawlist"
)

// bandPixels is the least area that is worth a goroutine of its own.
const bandPixels = 1 << 17

// Draw draws the list over dst, with the frame's corner at that of dst.
func Draw(dst *image.RGBA, list *drawlist.List) {
	f := frame{linear: list.Linear, pixels: map[*drawlist.Texture]*image.RGBA{}}
	for _, pass := range list.Passes {
		target := image.NewRGBA(image.Rectangle{Max: image.Pt(pass.Target.Size())})
		f.draw(target, pass.Batches)
		f.pixels[pass.Target] = target
	}
	f.draw(&image.RGBA{Pix: dst.Pix, Stride: dst.Stride, Rect: image.Rectangle{Max: dst.Rect.Size()}}, list.Batches)
}

type frame struct {
	linear bool
	pixels map[*drawlist.Texture]*image.RGBA
}

// draw splits dst into bands of rows, which share nothing that is written.
func (f *frame) draw(dst *image.RGBA, batches []drawlist.Batch) {
	for _, batch := range batches {
		if f.pixels[batch.Texture] == nil {
			f.pixels[batch.Texture] = batch.Texture.Pixels()
		}
	}
	width, height := dst.Rect.Dx(), dst.Rect.Dy()
	bands := min(width*height/bandPixels+1, 2*runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for i := range bands {
		group.Go(func() {
			b := band{dst: dst, area: image.Rect(0, height*i/bands, width, height*(i+1)/bands)}
			b.span, b.upper, b.lower, b.columns = make([]pixel, width), make([]pixel, width), make([]pixel, width), make([]tap, width)
			for _, batch := range batches {
				b.source = sampler{f.pixels[batch.Texture], batch.Source(), batch.Repeat, f.linear}
				b.blend = batch.Blend
				b.drawMeshes(batch.Meshes)
			}
		})
	}
	group.Wait()
}

// A band draws the part of each quad that falls within its area.
type band struct {
	dst          *image.RGBA
	area         image.Rectangle
	source       sampler
	blend        drawlist.Blend
	span         []pixel // one row's colours, before blending
	upper, lower []pixel // the rows of texels that it lies between
	columns      []tap
}

func (b *band) drawMeshes(meshes []*drawlist.Mesh) {
	for _, mesh := range meshes {
		if !mesh.Bounds.Overlaps(b.area) {
			continue
		}
		for i := range mesh.Quads {
			if q := &mesh.Quads[i]; isUpright(q) {
				b.fillUpright(&q[0], &q[2])
			} else {
				b.fillTriangle(&q[0], &q[1], &q[2])
				b.fillTriangle(&q[0], &q[2], &q[3])
			}
		}
	}
}

func (b *band) put(x, y int, span []pixel) {
	blendSpan(b.dst.Pix[y*b.dst.Stride+4*x:][:4*len(span)], span, b.blend)
}
