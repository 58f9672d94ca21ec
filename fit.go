package chicle

import "math"

// A Fit says how the canvas follows the size of a window.
type Fit uint8

const (
	// FitExpand keeps things their size, so a larger window has more room.
	FitExpand Fit = iota
	// FitZoom scales the designed size to fit the window, and extends the canvas along the side that has room left.
	FitZoom
	// FitLetterbox scales the designed size to fit the window, and centres it. Nothing is drawn in the bars.
	FitLetterbox
)

// FitOptions describe the window that a UI is shown in.
type FitOptions struct {
	Width, Height int     // of the window, in the screen's own pixels
	Scale         float32 // how many of those make a pixel of an ordinary screen; 0 means 1
	Fit           Fit
	// DesignWidth and DesignHeight are the size that FitZoom and FitLetterbox scale. 0 means the project's.
	DesignWidth, DesignHeight float32
}

// FitWindow sets the canvas's size and the viewport for a window. A window of no size changes nothing.
// ebitengine's View calls it; so does the host of another engine.
func (ui *UI) FitWindow(w FitOptions) {
	if w.Width <= 0 || w.Height <= 0 {
		return
	}
	settings := ui.scene.Project().Settings
	designWidth := firstUsable(w.DesignWidth, float32(settings.CanvasWidth))
	designHeight := firstUsable(w.DesignHeight, float32(settings.CanvasHeight))
	width, height := float32(w.Width), float32(w.Height)
	viewport := Viewport{Width: w.Width, Height: w.Height, Zoom: firstUsable(w.Scale)}
	if w.Fit != FitExpand {
		viewport.Zoom = min(width/designWidth, height/designHeight)
	}
	switch w.Fit {
	case FitLetterbox:
		margin := func(room float32) float32 { return float32(math.Round(float64(room / 2))) }
		viewport.OffsetX, viewport.OffsetY = margin(width-designWidth*viewport.Zoom), margin(height-designHeight*viewport.Zoom)
		ui.SetSize(designWidth, designHeight)
	case FitZoom: // never a rounding error short of the design, where a row would wrap
		ui.SetSize(max(width/viewport.Zoom, designWidth), max(height/viewport.Zoom, designHeight))
	default:
		ui.SetSize(width/viewport.Zoom, height/viewport.Zoom)
	}
	ui.SetViewport(viewport)
	ui.clipToCanvas(w.Fit == FitLetterbox)
}

// clipToCanvas keeps what is parked off the canvas out of a letterbox's bars.
func (ui *UI) clipToCanvas(clip bool) {
	for _, layer := range ui.scene.Layers {
		if n := (*Node)(layer); n.ClipsChildren() != clip {
			n.SetClipsChildren(clip)
		}
	}
}

// firstUsable returns the first size that is positive and finite, or 1.
func firstUsable(sizes ...float32) float32 {
	for _, size := range sizes {
		if usable(size) > 0 {
			return size
		}
	}
	return 1
}
