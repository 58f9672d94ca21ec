package chicle

import (
	"math"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/paint"
)

// A View says how the canvas lands on the pixels of a frame: a point of the canvas is at point×Zoom + Offset.
type View struct {
	Width, Height    int     // of the frame; 0 is as large as the zoomed canvas
	Zoom             float32 // 0 means 1
	OffsetX, OffsetY float32
}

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

// View returns how the canvas is drawn, with the defaults filled in.
func (ui *UI) View() View {
	view := ui.view
	if view.Zoom == 0 {
		view.Zoom = 1
	}
	width, height := ui.Size()
	pixels := func(size float32) int { return int(min(size*view.Zoom+0.5, 2*limits.ImageSide)) }
	if view.Width == 0 {
		view.Width = pixels(width)
	}
	if view.Height == 0 {
		view.Height = pixels(height)
	}
	return view
}

// SetView sets how the canvas is drawn.
func (ui *UI) SetView(view View) {
	zoom := ui.View().Zoom
	view.Zoom = usable(view.Zoom)
	if ui.view = view; ui.View().Zoom != zoom {
		ui.rescale(ui.FontScale())
	}
}

// FontScale returns what [UI.SetFontScale] set, or 1.
func (ui *UI) FontScale() float32 {
	scale, _ := ui.Root().inner().Visual().Scales()
	return scale
}

// SetFontScale enlarges every text, and the sizes in units of AbsoluteMultipliedByFontScale, as for a player who
// needs larger print.
func (ui *UI) SetFontScale(scale float32) { ui.rescale(usable(scale)) }

func (ui *UI) rescale(fontScale float32) {
	ui.scene.Env.SetScales(fontScale, ui.View().Zoom)
	ui.scene.RefreshContent()
}

// Frame returns the UI's picture as a draw list, for a renderer. The list holds until the next call, and costs
// only what has changed since the last.
func (ui *UI) Frame() *drawlist.List {
	v := ui.View()
	return ui.scene.Frame(paint.View{Width: v.Width, Height: v.Height, Scale: v.Zoom, OffsetX: v.OffsetX, OffsetY: v.OffsetY})
}
