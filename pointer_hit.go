package chicle

import (
	"github.com/chicle-ui/chicle/internal/input"
	"github.com/chicle-ui/chicle/internal/layout"
	"github.com/chicle-ui/chicle/internal/scene"
	"github.com/chicle-ui/chicle/internal/schema"
)

// NodeAt returns the topmost node that takes the pointer at a point of the canvas, or nil.
//
// A node with a pointer handler takes it in its whole box. Any other node with HasEvents takes it only where it or
// something under it draws, so an empty container lets it pass.
func (ui *UI) NodeAt(x, y float32) *Node {
	ui.Layout()
	for _, top := range [...]*Node{ui.OverlayRoot(), ui.PopupRoot(), ui.modal()} {
		if n := nodeIn(top, x, y); n != nil {
			return n
		}
	}
	if ui.modal() != nil {
		return nil
	}
	return nodeIn(ui.Root(), x, y)
}

// nodeIn searches a layer or a child of one.
func nodeIn(top *Node, x, y float32) *Node {
	if top == nil {
		return nil
	}
	at := input.Point{X: x, Y: y}
	if layer := top.Parent(); layer != nil {
		if at.X, at.Y = layer.ToLocal(x, y); layer.clips() && !input.RectOfSize(layer.inner().Visual().Size()).Contains(at) {
			return nil
		}
	}
	box := input.Find(hitTree{}, &top.inner().Visual().Node, at)
	if box == nil {
		return nil
	}
	return (*Node)(scene.OfBox(box))
}

type hitTree struct{}

// DrawsAt is false only away from the letters of a text, whose box is often much larger than they are.
func (hitTree) DrawsAt(box *layout.Node, at input.Point) bool {
	n := (*Node)(scene.OfBox(box))
	if n.inner().Visual().Standard != schema.StandardText {
		return true
	}
	letters := n.TextLayout()
	caret := letters.Caret(letters.OffsetAt(at.X, at.Y))
	return letters.LineCount() > 0 && input.RectOfSize(caret.Height, caret.Height).
		Contains(input.Point{X: at.X - caret.X + caret.Height/2, Y: at.Y - caret.Y})
}

func (hitTree) Role(box *layout.Node) (role input.Role) {
	n := (*Node)(scene.OfBox(box))
	v, look, a := n.inner().Visual(), box.Values.Look, n.extrasIfAny()
	// Gum's other standard elements have both variables off, whatever the designer meant.
	isContainer := v.Standard == schema.StandardContainer
	isLayer := n.Parent() == nil
	role.Draws = !isContainer && v.Standard != schema.StandardScreen || v.Paint.Drawer != nil
	role.Clips = box.Values.Box.ClipsChildren || isContainer && look.IsRenderTarget
	role.Seals = isContainer && !look.ExposeChildrenEvents && !isLayer
	role.Takes = look.HasEvents && !isLayer && v.Standard != schema.StandardScreen
	if a != nil && (look.HasEvents || !isContainer || a.control == nil) {
		role.Listens = a.handlers.wantsPointer()
	}
	return role
}

func (h *inputHandlers) wantsPointer() bool {
	if h.pointer != nil {
		for i := range h.pointer {
			if !h.pointer[i].Empty() {
				return true
			}
		}
	}
	return h.focus&FocusByPointer != 0
}

// ToLocal returns a point of the canvas in the node's own frame: from its top left corner, along its turned sides.
func (n *Node) ToLocal(x, y float32) (localX, localY float32) {
	b := n.Box()
	p := input.Point{X: x - b.X, Y: y - b.Y}.Turned(-b.Rotation)
	return p.X, p.Y
}

// ToCanvas is the inverse of [Node.ToLocal].
func (n *Node) ToCanvas(x, y float32) (canvasX, canvasY float32) {
	b := n.Box()
	p := input.Point{X: x, Y: y}.Turned(b.Rotation)
	return p.X + b.X, p.Y + b.Y
}
