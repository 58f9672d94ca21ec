package chicle

import (
	"math"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint"
)

// Size returns the size of the canvas, which the screen fills.
func (ui *UI) Size() (width, height float32) { return ui.scene.Size() }

// SetSize sets the size of the canvas. A size that is negative or not finite counts as 0.
func (ui *UI) SetSize(width, height float32) { ui.scene.SetSize(usable(width), usable(height)) }

func usable(size float32) float32 {
	if size > 0 && size <= math.MaxFloat32 {
		return size
	}
	return 0
}

// Frame returns the UI's picture as a draw list, for a renderer. The list holds until the next call, and costs
// only what has changed since the last.
func (ui *UI) Frame() *drawlist.List {
	v := ui.Viewport()
	return ui.scene.Frame(paint.View{Width: v.Width, Height: v.Height, Scale: v.Zoom, OffsetX: v.OffsetX, OffsetY: v.OffsetY})
}
