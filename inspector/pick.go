package inspector

import "github.com/chicle-ui/chicle"

// nodeAt returns the smallest node at a point that nothing drawn covers. Unlike [chicle.UI.NodeAt], it finds nodes
// that take no input.
func nodeAt(ui *chicle.UI, x, y float32, skip *chicle.Node) *chicle.Node {
	p := picker{x: x, y: y, skip: skip}
	for _, layer := range [...]*chicle.Node{ui.OverlayRoot(), ui.PopupRoot(), ui.ModalRoot(), ui.Root()} {
		if p.visitChildren(layer) {
			break
		}
	}
	return p.best
}

type picker struct {
	x, y       float32
	skip, best *chicle.Node
	area       float32
}

// visitChildren goes from the top down, and reports whether it met something that draws at the point.
func (p *picker) visitChildren(n *chicle.Node) bool {
	for i := n.ChildCount() - 1; i >= 0; i-- {
		if p.visit(n.Child(i)) {
			return true
		}
	}
	return false
}

func (p *picker) visit(n *chicle.Node) bool {
	if n == p.skip || !n.Visible() {
		return false
	}
	inside := contains(n, p.x, p.y)
	if !inside && (n.ClipsChildren() || n.Standard() == "Container" && n.IsRenderTarget()) {
		return false
	}
	if p.visitChildren(n) {
		return true
	}
	if !inside {
		return false
	}
	box := n.Box()
	if area := max(box.Width*box.Height, -box.Width*box.Height); p.best == nil || area < p.area {
		p.best, p.area = n, area
	}
	return n.Standard() != "Container" && n.Standard() != "Screen"
}

func contains(n *chicle.Node, x, y float32) bool {
	box := n.Box()
	x, y = n.ToLocal(x, y)
	return x >= min(box.Width, 0) && x < max(box.Width, 0) && y >= min(box.Height, 0) && y < max(box.Height, 0)
}
