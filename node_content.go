package chicle

import (
	"image"

	"github.com/chicle-ui/chicle/drawlist"
)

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
