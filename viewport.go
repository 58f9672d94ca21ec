package chicle

import "github.com/chicle-ui/chicle/internal/limits"

// A Viewport says how the canvas lands on the pixels of a frame: a point of the canvas is at point×Zoom + Offset.
type Viewport struct {
	Width, Height    int     // of the frame; 0 is as large as the zoomed canvas
	Zoom             float32 // 0 means 1
	OffsetX, OffsetY float32
}

// ToCanvas returns the point of the canvas that lies at a pixel of the frame.
func (v Viewport) ToCanvas(x, y float32) (canvasX, canvasY float32) {
	zoom := firstUsable(v.Zoom)
	return (x - v.OffsetX) / zoom, (y - v.OffsetY) / zoom
}

// ToFrame is the inverse of [Viewport.ToCanvas].
func (v Viewport) ToFrame(x, y float32) (frameX, frameY float32) {
	zoom := firstUsable(v.Zoom)
	return x*zoom + v.OffsetX, y*zoom + v.OffsetY
}

// Viewport returns how the canvas is drawn, with the defaults filled in.
func (ui *UI) Viewport() Viewport {
	viewport := ui.viewport
	if viewport.Zoom == 0 {
		viewport.Zoom = 1
	}
	width, height := ui.Size()
	pixels := func(size float32) int { return int(min(size*viewport.Zoom+0.5, 2*limits.ImageSide)) }
	if viewport.Width == 0 {
		viewport.Width = pixels(width)
	}
	if viewport.Height == 0 {
		viewport.Height = pixels(height)
	}
	return viewport
}

// SetViewport sets how the canvas is drawn.
func (ui *UI) SetViewport(viewport Viewport) {
	zoom := ui.Viewport().Zoom
	viewport.Zoom = usable(viewport.Zoom)
	if ui.viewport = viewport; ui.Viewport().Zoom != zoom {
		ui.rescale(ui.FontScale())
	}
}
