package chicle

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
