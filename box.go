package chicle

import (
	"image"

	"github.com/chicle-ui/chicle/drawlist"
)

// A Box is where a node lies on the canvas.
type Box struct {
	X, Y          float32 // its top left corner, after any rotation
	Width, Height float32
	Rotation      float32 // about that corner, in degrees anticlockwise, with that of its ancestors
}

// Box returns the node's box, laid out for the values as they are now. A hidden or detached node has one too.
func (n *Node) Box() Box {
	var b Box
	v := n.inner().Settled()
	b.X, b.Y, b.Rotation = v.Absolute()
	b.Width, b.Height = v.Size()
	return b
}

// Shown reports whether the node is attached, and it and all its ancestors are visible.
func (n *Node) Shown() bool {
	if !n.Attached() {
		return false
	}
	for above := n.inner(); above != nil; above = above.Parent() {
		if !above.Visual().Values.Box.Visible {
			return false
		}
	}
	return true
}

// Lines returns a text's lines as they are shown: translated, wrapped, and without markup. It is nil for other nodes.
func (n *Node) Lines() []string { return n.inner().Settled().Lines() }

// SetImage shows a picture of the game's own on a Sprite or NineSlice, in place of its SourceFile, through styles
// and reloads. The picture must not change afterwards; nil takes it back.
func (n *Node) SetImage(picture image.Image) {
	if picture == nil {
		n.SetTexture(nil)
	} else {
		n.SetTexture(drawlist.NewTexture(picture))
	}
}

// SetTexture is [Node.SetImage] for a texture, which many nodes can share. ebitengine.Texture makes one of a live
// *ebiten.Image.
func (n *Node) SetTexture(texture *drawlist.Texture) { n.inner().Visual().SetImage(texture) }

// SetDrawer has the node drawn by the game's own code, within its clips and in its turn; nil takes that back.
func (n *Node) SetDrawer(drawer drawlist.Drawer) { n.inner().Visual().SetDrawer(drawer) }
