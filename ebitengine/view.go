// Package ebitengine shows a UI in an Ebitengine game, and gives it the player's input.
//
//	view := ebitengine.New(ui, nil)
//
//	func (g *Game) Update() error               { g.view.Update(); return nil }
//	func (g *Game) Draw(screen *ebiten.Image)   { g.view.Draw(screen) }
//	func (g *Game) Layout(w, h int) (int, int)  { return g.view.Layout(w, h) }
package ebitengine

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle"
)

const (
	// longestTick bounds the time of one update, so that a stall does not skip animations.
	longestTick = 250 * time.Millisecond
	// scaleTicks is how often the display's scale is asked for, in case the window has moved to another.
	scaleTicks = 30
)

// Options configure a View. The zero value expands the UI with the window.
type Options struct {
	// Fit says how the canvas follows the window's size.
	Fit chicle.Fit
	// DesignWidth and DesignHeight are the size that FitZoom and FitLetterbox scale. 0 means the project's.
	DesignWidth, DesignHeight float32
	// Clipboard takes the place of the system's.
	Clipboard chicle.Clipboard
}

// A View joins a UI to the game's window. It belongs to the game's goroutine.
type View struct {
	ui       *chicle.UI
	renderer *Renderer
	window   chicle.FitOptions
	corner   image.Point // of the image that it draws on
	updated  time.Time

	// The window's size and the tick when its display's scale was last asked for.
	outside  [2]float64
	scaledAt int64

	focus    windowFocus
	mouse    mouse
	touches  touches
	keyboard keyboard
	gamepads gamepads
	typist   typist
}

// New returns a view of a UI, and gives the UI the system's clipboard. options may be nil.
func New(ui *chicle.UI, options *Options) *View {
	if options == nil {
		options = &Options{}
	}
	v := &View{ui: ui, renderer: NewRenderer()}
	v.window = chicle.FitOptions{Fit: options.Fit, DesignWidth: options.DesignWidth, DesignHeight: options.DesignHeight}
	v.typist.init(v)
	if options.Clipboard != nil {
		ui.Input().SetClipboard(options.Clipboard)
	} else {
		useSystemClipboard(ui.Input())
	}
	return v
}

// UI returns the UI that the view shows.
func (v *View) UI() *chicle.UI { return v.ui }

// SetFit changes how the canvas follows the window's size.
func (v *View) SetFit(fit chicle.Fit) {
	v.window.Fit = fit
	v.ui.FitWindow(v.window)
}

// Layout is for the game's Layout to return. It asks for a screen of the window's own pixels, so that the UI is
// sharp on a high-DPI display. A game that lays out a screen of its own need not call it: the UI then fits that.
func (v *View) Layout(outsideWidth, outsideHeight int) (screenWidth, screenHeight int) {
	width, height := v.LayoutF(float64(outsideWidth), float64(outsideHeight))
	return int(width), int(height)
}

// LayoutF is [View.Layout] for a game's LayoutF, which is exact also where the display's scale is a fraction.
func (v *View) LayoutF(outsideWidth, outsideHeight float64) (screenWidth, screenHeight float64) {
	if outside := [2]float64{outsideWidth, outsideHeight}; outside != v.outside || ebiten.Tick() >= v.scaledAt+scaleTicks {
		v.outside, v.scaledAt, v.window.Scale = outside, ebiten.Tick(), 1
		if monitor := ebiten.Monitor(); monitor != nil {
			v.window.Scale = float32(monitor.DeviceScaleFactor())
		}
	}
	scale := float64(v.window.Scale)
	screenWidth, screenHeight = max(math.Round(outsideWidth*scale), 1), max(math.Round(outsideHeight*scale), 1)
	v.resize(int(screenWidth), int(screenHeight))
	return screenWidth, screenHeight
}

func (v *View) resize(width, height int) {
	v.window.Width, v.window.Height = width, height
	v.ui.FitWindow(v.window) // even at the same size, since a reload may change the project's
}

// Update gives the UI this tick's input and moves it on by a tick. Call it at the start of the game's Update, and
// then ask the UI's [chicle.Input] what it took.
func (v *View) Update() {
	in := v.ui.Input()
	// A window that goes to the background is told that all is released, which must not count as a click.
	if (v.keyboard.justChanged() || v.mouse.justPressed() || v.mouse.justReleased()) && v.focus.isLost() {
		in.Cancel()
	}
	composed := v.typist.update(v.mouse.justPressed() || v.touches.justPressed())
	v.keyboard.update(in, composed)
	v.gamepads.update(in, &v.focus)
	frame := v.ui.Viewport()
	v.mouse.update(in, image.Rect(0, 0, frame.Width, frame.Height).Add(v.corner))
	v.touches.update(in, v.corner)
	v.ui.Update(v.tick())
	v.typist.follow()
	v.mouse.showCursor(in.Cursor())
}

// windowFocus tells a window in the background from one that never gets the focus, as under an X server with no
// window manager.
type windowFocus struct{ seen bool }

// isLost waits for the main thread, so it is asked only when a key or a button has changed.
func (f *windowFocus) isLost() bool {
	focused := ebiten.IsFocused()
	f.seen = f.seen || focused
	return f.seen && !focused
}

func (v *View) tick() (seconds float64) {
	if tps := ebiten.TPS(); tps > 0 {
		return 1 / float64(tps)
	}
	before := v.updated
	if v.updated = time.Now(); before.IsZero() {
		return 0
	}
	return min(v.updated.Sub(before), longestTick).Seconds()
}

// Draw draws the UI over what the screen shows.
func (v *View) Draw(screen *ebiten.Image) {
	bounds := screen.Bounds()
	v.corner = bounds.Min
	v.resize(bounds.Dx(), bounds.Dy())
	v.renderer.Draw(screen, v.ui.Frame())
}

// Dispose ends any text entry, and frees what the view holds on the GPU. The view may be used again.
func (v *View) Dispose() {
	v.typist.end()
	v.mouse.showCursor(chicle.CursorDefault)
	v.renderer.Dispose()
}
