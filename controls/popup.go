package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A Popup is a node that is shown over everything else for a while. It closes when Cancel is pressed, or when the
// node is removed or another screen is shown.
type Popup struct {
	content  *chicle.Node
	anchor   *chicle.Node                            // what it belongs to, or nil
	place    func(content chicle.Box) (x, y float32) // nil leaves the content where its values put it
	onKey    func(action chicle.Action) (used bool)  // nil closes it on Cancel
	frame    *chicle.Node                            // its child of a layer; nil while it is closed
	home     *chicle.Node                            // the content's parent before, if it had one
	index    int                                     // there
	backdrop *chicle.Node                            // behind the content, if that needs one
	flips    bool                                    // it goes above its anchor where only that has room
	stops    stops
	closes   event.List[struct{}]
}

// ShowPopup shows a node under an anchor, which it follows, or above it if only that has room. A size that is relative
// to its parent is relative to the anchor. It also closes at a press elsewhere, and when the anchor is hidden or removed.
func ShowPopup(content, anchor *chicle.Node) *Popup {
	p := &Popup{content: content, anchor: anchor, flips: true, place: func(chicle.Box) (x, y float32) {
		return anchor.ToCanvas(0, anchor.Box().Height)
	}}
	return p.showAlone()
}

// ShowPopupAt is [ShowPopup] at a point of the canvas, as for a context menu.
func ShowPopupAt(content *chicle.Node, x, y float32) *Popup {
	p := &Popup{content: content, place: func(chicle.Box) (float32, float32) { return x, y }}
	return p.showAlone()
}

// ShowModal shows a node where its values put it on the canvas. Until it closes, nothing under it takes input, and
// the focus stays inside it. To keep Cancel from closing it, stop that key in the node's OnKeyDown.
func ShowModal(content *chicle.Node) *Popup {
	p := &Popup{content: content, frame: content}
	content.UI().ModalRoot().AddChild(content)
	p.listen()
	return p
}

// IsOpen reports whether the popup has yet to close.
func (p *Popup) IsOpen() bool { return p.frame != nil }

// OnClose calls f when the popup has closed, by whatever means.
func (p *Popup) OnClose(f func()) (stop func()) { return addPlain(&p.closes, f) }

// Close removes the popup's node, which can be shown again. It is safe to repeat.
func (p *Popup) Close() {
	frame := p.frame
	if frame == nil {
		return
	}
	p.frame = nil
	p.stops.run()
	if p.home != nil {
		p.home.InsertChild(p.index, p.content)
	} else if p.content.Parent() == frame {
		p.content.Remove()
	}
	frame.Remove()
	p.closes.Call(struct{}{})
}

// showAlone opens a popup of the game's own. If keys were in use, they go on inside it and then return.
func (p *Popup) showAlone() *Popup {
	ui := p.content.UI()
	p.content.Remove()
	p.open()
	if before := ui.Focused(); before != nil && focusFirst(p.content) {
		p.OnClose(func() {
			if ui.Focused() == nil && before.Attached() {
				before.Focus()
			}
		})
	}
	return p
}

// lift opens a popup of a control's own part, which returns to its parent afterwards.
func (p *Popup) lift() {
	p.home, p.index = p.content.Parent(), p.content.Index()
	p.open()
}

// open puts the content into a frame that stands in for its parent, so that none of its own values has to change.
func (p *Popup) open() {
	ui := p.content.UI()
	if p.frame = buildPlain(ui, "Standards/Container"); p.frame == nil {
		return
	}
	ui.Batch(func() {
		ui.PopupRoot().AddChild(p.frame)
		p.frame.AddChild(p.content)
		p.position()
	})
	moved := func(chicle.Value) { ui.Batch(p.position) }
	p.stops.watch(p.content, moved, "AbsoluteLeft", "AbsoluteTop", "AbsoluteWidth", "AbsoluteHeight")
	p.stops.watch(ui.PopupRoot(), moved, "AbsoluteWidth", "AbsoluteHeight")
	if p.anchor != nil {
		p.stops.watch(p.anchor, moved, "AbsoluteLeft", "AbsoluteTop", "AbsoluteWidth", "AbsoluteHeight")
		p.stops.add(p.anchor.OnAttach(p.closeUnless))
	}
	modals := ui.ModalRoot().ChildCount()
	p.stops.everyUpdate(p.content, func(float64) {
		p.closeUnless(ui.ModalRoot().ChildCount() <= modals && (p.anchor == nil || p.anchor.Shown() && p.anchor.InputEnabled()))
	})
	p.stops.add(ui.OnPress(func(e *chicle.PointerEvent) { p.closeUnless(p.holds(e.Target)) }))
	p.listen()
}

func (p *Popup) listen() {
	ui := p.content.UI()
	p.stops.add(p.content.OnAttach(p.closeUnless), ui.OnKeyDown(func(e *chicle.KeyEvent) {
		switch {
		case !p.onTop():
		case p.onKey != nil:
			if p.onKey(e.Action) {
				e.Stop()
			}
		case e.Action == chicle.ActionCancel:
			e.Stop()
			p.Close()
		}
	}))
}

func (p *Popup) closeUnless(stay bool) {
	if !stay {
		p.Close()
	}
}

func (p *Popup) onTop() bool {
	layer, popups := p.frame.Parent(), p.frame.UI().PopupRoot()
	return layer != nil && p.frame.Index() == layer.ChildCount()-1 && (layer == popups || popups.ChildCount() == 0)
}

// holds reports whether a node is in the anchor, in the popup, or in one that was opened after it.
func (p *Popup) holds(n *chicle.Node) bool {
	layer := p.frame.UI().PopupRoot()
	for ; n != nil; n = n.Parent() {
		if n == p.anchor || n.Parent() == layer && n.Index() >= p.frame.Index() {
			return true
		}
	}
	return false
}

func (p *Popup) position() {
	if p.frame == nil {
		return
	}
	parent := p.frame.Parent()
	if p.home != nil {
		parent = p.home
	} else if p.anchor != nil {
		parent = p.anchor
	}
	box := parent.Box()
	p.frame.SetWidth(box.Width)
	p.frame.SetHeight(box.Height)
	p.frame.SetRotation(box.Rotation)
	frame, content := p.frame.Box(), p.content.Box()
	insetX, insetY := content.X-frame.X, content.Y-frame.Y
	x, y := box.X+insetX, box.Y+insetY
	if p.place != nil {
		x, y = p.place(content)
	}
	if content.Rotation == 0 {
		if _, height := p.frame.UI().Size(); p.flips && y+content.Height > height && p.anchor.Box().Y >= content.Height {
			y = p.anchor.Box().Y - content.Height
		}
		x, y = withinCanvas(p.frame.UI(), x, y, content)
	}
	p.frame.SetX(x - insetX)
	p.frame.SetY(y - insetY)
	if p.backdrop != nil {
		pin(p.backdrop, insetX, insetY)
		p.backdrop.SetWidth(content.Width)
		p.backdrop.SetHeight(content.Height)
	}
}

func withinCanvas(ui *chicle.UI, x, y float32, size chicle.Box) (float32, float32) {
	width, height := ui.Size()
	return clamp(x, 0, width-size.Width), clamp(y, 0, height-size.Height)
}

// buildPlain builds an element that lies at its X and Y, is as large as its Width and Height and lets the pointer
// pass, whatever the project says. It returns nil if the element's file is broken, which the UI has reported.
func buildPlain(ui *chicle.UI, element string) *chicle.Node {
	n, err := ui.Build(element)
	if err != nil {
		return nil
	}
	pin(n, 0, 0)
	n.SetWidthUnits(chicle.SizeAbsolute)
	n.SetHeightUnits(chicle.SizeAbsolute)
	n.Derive("HasEvents", false)
	n.Derive("ExposeChildrenEvents", true)
	n.Derive("ClipsChildren", false)
	n.Derive("ChildrenLayout", chicle.LayoutRegular)
	return n
}

// pin puts a node's top left corner at a point of its parent.
func pin(n *chicle.Node, x, y float32) {
	n.SetXUnits(chicle.PositionPixelsFromLeft)
	n.SetYUnits(chicle.PositionPixelsFromTop)
	n.SetXOrigin(chicle.HorizontalLeft)
	n.SetYOrigin(chicle.VerticalTop)
	n.SetX(x)
	n.SetY(y)
}
