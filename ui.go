package chicle

import (
	"image"
	"math"
	"slices"

	"github.com/chicle-ui/chicle/internal/event"
	"github.com/chicle-ui/chicle/internal/scene"
)

// Options configure a UI. The zero value is a UI with no controls, whose problems go to log/slog.
type Options struct {
	// Controls make components work as buttons, lists and so on. Most games pass controls.Standard().
	Controls []ControlType
	// OnProblem is as [UI.OnProblem], and also hears what is found while the UI is made.
	OnProblem func(*Problem)
	// Decoders add formats of image by their extension, as in {".svg": svg.Decode}.
	Decoders map[string]func(data []byte) (image.Image, error)
}

// A UI is what a game shows of a project: its nodes, styles and language. It belongs to one goroutine.
type UI struct {
	scene    *scene.Scene
	project  *Project // as last returned
	viewport Viewport
	problems event.List[*Problem]
	updates  event.List[float64]
	closers  event.List[struct{}]
	styles   styles
	controls controlTypes
	reloads  reloads
	posted   mailbox
	input    inputState
}

// New returns a UI that shows nothing yet, on a canvas of the project's size. options may be nil.
func New(project *Project, options *Options) *UI {
	if options == nil {
		options = &Options{}
	}
	ui := &UI{project: project, controls: slices.Clone(options.Controls)}
	if options.OnProblem != nil {
		ui.OnProblem(options.OnProblem)
	}
	ui.scene = scene.New(project.files, ui.controls.properties, ui.report, (*observer)(ui))
	ui.scene.Assets.SetDecoders(options.Decoders)
	return ui
}

// Project returns the project as of the last reload. The pointer stays the same until the files are read again.
func (ui *UI) Project() *Project {
	if files := ui.scene.Project(); files != ui.project.files {
		ui.project = &Project{files}
	}
	return ui.project
}

// Build makes a node of an element, such as "Components/Card" or "Standards/Text", without showing it.
func (ui *UI) Build(element string) (*Node, error) {
	n, failure := ui.scene.Build(element)
	return (*Node)(n), asError(failure)
}

// Show builds an element and shows it in place of the one that Show showed before, and closes popups and modals.
// What [UI.Add] added stays, on top. After an error, the old screen stays.
func (ui *UI) Show(element string) (*Node, error) {
	n, err := ui.Build(element)
	if err != nil {
		return nil, err
	}
	ui.Batch(func() {
		ui.PopupRoot().RemoveChildren()
		ui.ModalRoot().RemoveChildren()
		for old := ui.Screen(); old != nil; old = ui.Screen() {
			old.extras().isScreen = false
			old.Remove()
		}
		n.extras().isScreen = true
		ui.Root().InsertChild(0, n)
	})
	return n, nil
}

// Screen returns the child of [UI.Root] that [UI.Show] showed, or nil.
func (ui *UI) Screen() *Node {
	root := ui.Root()
	for i := range root.ChildCount() {
		if a := root.Child(i).extrasIfAny(); a != nil && a.isScreen {
			return a.node
		}
	}
	return nil
}

// Add builds an element and stacks it over what is shown, as for a HUD or a pause menu. [Node.Remove] takes it away.
func (ui *UI) Add(element string) (*Node, error) {
	n, err := ui.Build(element)
	if err == nil {
		ui.Root().AddChild(n)
	}
	return n, err
}

// Root returns the lowest layer, which holds the screen and what [UI.Add] added. Each layer fills the canvas.
func (ui *UI) Root() *Node { return (*Node)(ui.scene.Layers[scene.LayerMain]) }

// ModalRoot returns the layer above [UI.Root]. While it has a visible child, nothing below that takes input.
func (ui *UI) ModalRoot() *Node { return (*Node)(ui.scene.Layers[scene.LayerModal]) }

// PopupRoot returns the layer above [UI.ModalRoot], for drop-downs, menus and tooltips.
func (ui *UI) PopupRoot() *Node { return (*Node)(ui.scene.Layers[scene.LayerPopup]) }

// OverlayRoot returns the top layer, which [UI.Show] leaves alone. It suits toasts, cursors and debugging aids.
func (ui *UI) OverlayRoot() *Node { return (*Node)(ui.scene.Layers[scene.LayerOverlay]) }

// Batch runs f as one change: the rows that its writes affect run once, at the end, and so do styles, resets and
// change handlers. Until then, variables that depend on those writes read as before. Batches may nest.
func (ui *UI) Batch(f func()) {
	ui.scene.World.Begin()
	defer ui.scene.World.End()
	f()
}

// Update moves the UI on by a time in seconds: it runs what was posted, such as a reload, handles input and plays
// animations. Call it once a tick; ebitengine's View does. A time that is negative or not finite counts as 0.
func (ui *UI) Update(seconds float64) {
	if !(seconds > 0) || math.IsInf(seconds, 1) {
		seconds = 0
	}
	ui.posted.run()
	ui.updateInput(seconds)
	ui.scene.Advance(seconds)
	ui.updates.Call(seconds)
	ui.Layout()
}

// OnUpdate calls f in each [UI.Update] with its time, after input and animations, until stop is called.
func (ui *UI) OnUpdate(f func(seconds float64)) (stop func()) { return ui.updates.Add(f) }

// Layout does now what the next measurement or frame would do: it lays out what has changed, and runs the rows
// that read layout. Results never depend on calling it.
func (ui *UI) Layout() { ui.scene.Settle() }

// OnClose calls f when the UI is closed, unless stop was called.
func (ui *UI) OnClose(f func()) (stop func()) { return ui.closers.Add(func(struct{}) { f() }) }

// Close removes all that is shown, and stops what serves the UI, such as a watcher. It is safe to repeat.
func (ui *UI) Close() {
	closers := ui.closers
	ui.closers = event.List[struct{}]{}
	closers.Call(struct{}{})
	for _, layer := range ui.scene.Layers {
		(*Node)(layer).RemoveChildren()
	}
}
