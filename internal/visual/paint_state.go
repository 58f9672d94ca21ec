package visual

import (
	"image"

	"github.com/chicle-ui/chicle/drawlist"
)

// PaintState is what the painter remembers of a node. Only the painter reads or writes its fields.
type PaintState struct {
	Stale      bool // its own quads are out of date
	StaleBelow bool // it or a descendant is stale
	HasExtent  bool // Extent is up to date
	Shown      bool // it was neither hidden nor out of sight
	Clips      bool // it clipped its children
	IsTarget   bool // its children drew into a texture
	Pinned     bool // its quads would not be the same a whole number of pixels away
	Mirrors    bool // it names another node's texture as its picture

	// Where it stood in the tree when the batches were last listed.
	ListedAt     uint32
	ID, ParentID uint32
	Index        int32
	Children     int32

	Place  Placement
	Extent [4]float32 // left, top, right and bottom of all that it and its descendants draw, in its own frame
	Parts  *PaintPart
	Drawer drawlist.Drawer
}

// A Placement is a node's frame in the pixels of what it is drawn onto.
type Placement struct {
	X, Y     float32
	Rotation float32 // degrees, anticlockwise
	Flipped  bool
}

// A PaintPart is a run of a node's quads that share a material. Most nodes have one or none.
type PaintPart struct {
	Mesh     drawlist.Mesh
	Material drawlist.Material
	Next     *PaintPart
}

// InvalidatePaint marks the node as needing to be drawn anew.
func (n *Node) InvalidatePaint() {
	n.Paint.Stale = true
	n.invalidatePlace()
}

// invalidatePlace has the painter look at the node, which will notice if it has moved.
func (n *Node) invalidatePlace() {
	n.Paint.StaleBelow, n.Paint.HasExtent = true, false
	// The painter leaves marks only under nodes whose insides cannot be seen, so the walk may end at the first one.
	for up := n.Parent(); up != nil; up = up.Parent() {
		state := &Of(up).Paint
		if state.StaleBelow {
			return
		}
		state.StaleBelow, state.HasExtent = true, false
	}
}

// SetDrawer has the node drawn by the game's own code; nil takes that back.
func (n *Node) SetDrawer(drawer drawlist.Drawer) {
	n.Paint.Drawer = drawer
	n.InvalidatePaint()
}

// AddressedRegion returns the texels that the node's TextureAddress picks from a texture, unless it picks them all.
func (n *Node) AddressedRegion() image.Rectangle { return n.region(&drawlist.Texture{}) }
