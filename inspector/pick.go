package inspector

import (
	"slices"

	"github.com/chicle-ui/chicle"
)

// A pile is the visible nodes at a point, from the top down. Unlike [chicle.UI.NodeAt], it has those that take no input.
type pile []*chicle.Node

func pileAt(ui *chicle.UI, x, y float32, skip *chicle.Node) (p pile) {
	var addChildren func(parent *chicle.Node)
	addChildren = func(parent *chicle.Node) {
		for i := parent.ChildCount() - 1; i >= 0; i-- {
			n := parent.Child(i)
			if n == skip || !n.Visible() {
				continue
			}
			inside := contains(n, x, y)
			if clips := n.ClipsChildren() || n.Standard() == "Container" && n.IsRenderTarget(); inside || !clips {
				addChildren(n)
			}
			if inside {
				p = append(p, n)
			}
		}
	}
	for _, layer := range [...]*chicle.Node{ui.OverlayRoot(), ui.PopupRoot(), ui.ModalRoot(), ui.Root()} {
		addChildren(layer)
	}
	return p
}

// likeliest returns the smallest node that nothing drawn covers, or nil.
func (p pile) likeliest() (best *chicle.Node) {
	for _, n := range p {
		if best == nil || area(n) < area(best) {
			best = n
		}
		if n.Standard() != "Container" && n.Standard() != "Screen" {
			break
		}
	}
	return best
}

// beneath returns the node after n, or nil if n is the last or is not in the pile.
func (p pile) beneath(n *chicle.Node) *chicle.Node {
	if i := slices.Index(p, n); i >= 0 && i+1 < len(p) {
		return p[i+1]
	}
	return nil
}

func area(n *chicle.Node) float32 {
	box := n.Box()
	return max(box.Width*box.Height, -box.Width*box.Height)
}

func contains(n *chicle.Node, x, y float32) bool {
	box := n.Box()
	x, y = n.ToLocal(x, y)
	return x >= min(box.Width, 0) && x < max(box.Width, 0) && y >= min(box.Height, 0) && y < max(box.Height, 0)
}
