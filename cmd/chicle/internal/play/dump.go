package play

import (
	"image/color"
	"math"

	"github.com/chicle-ui/chicle"
)

type dumpedNode struct {
	Path     string   `json:"path"`
	Parent   *string  `json:"parent,omitempty"`
	X        float32  `json:"x"`
	Y        float32  `json:"y"`
	Width    float32  `json:"width"`
	Height   float32  `json:"height"`
	Rotation float32  `json:"rotation,omitempty"`
	Visible  *bool    `json:"visible,omitempty"`
	Lines    []string `json:"lines,omitzero"`
	Color    []int    `json:"color,omitempty"`
}

func (p *player) dump(string) (action, error) {
	return func() error {
		nodes := []dumpedNode{}
		for _, layer := range []*chicle.Node{p.ui.Root(), p.ui.PopupRoot(), p.ui.ModalRoot(), p.ui.OverlayRoot()} {
			var parent *string
			if layer != p.ui.Root() {
				parent = new(layer.Path())
			}
			for _, n := range layer.Children() {
				nodes = appendTree(nodes, n, parent, true)
			}
		}
		p.answer = map[string][]dumpedNode{"nodes": nodes}
		return nil
	}, nil
}

func appendTree(nodes []dumpedNode, n *chicle.Node, parent *string, visible bool) []dumpedNode {
	box := n.Box()
	d := dumpedNode{
		Path: n.Path(), Parent: parent, Lines: n.Lines(), Rotation: printable(box.Rotation),
		X: printable(box.X), Y: printable(box.Y), Width: printable(box.Width), Height: printable(box.Height),
	}
	if visible = visible && n.Visible(); !visible {
		d.Visible = &visible
	}
	if c := n.DrawnColor(); c != (color.NRGBA{255, 255, 255, 255}) {
		d.Color = []int{int(c.R), int(c.G), int(c.B), int(c.A)}
	}
	nodes = append(nodes, d)
	for _, child := range n.Children() {
		nodes = appendTree(nodes, child, &d.Path, visible)
	}
	return nodes
}

// printable leaves out what JSON cannot hold, and the sign of a zero.
func printable(f float32) float32 {
	if f == 0 || math.IsNaN(float64(f)) {
		return 0
	}
	return min(max(f, -math.MaxFloat32), math.MaxFloat32)
}
