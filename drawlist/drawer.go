package drawlist

import "image/color"

// A Drawer draws a node in place of its usual picture. What it draws is placed, turned, clipped and blended like
// any node, and kept until the node changes or moves.
type Drawer interface {
	// Draw must not keep the canvas, and must not change the UI.
	Draw(canvas Canvas)
}

// DrawerFunc makes a Drawer of a function.
type DrawerFunc func(canvas Canvas)

// Draw calls f.
func (f DrawerFunc) Draw(canvas Canvas) { f(canvas) }

// A Canvas takes a Drawer's output. Positions are in the node's own units, from its top left corner.
// A node whose box is out of sight may be skipped, so stay within the box.
type Canvas interface {
	// Size returns the size of the node's box.
	Size() (width, height float32)
	// Scale returns how many pixels a unit covers, for pictures that are rasterised to fit.
	Scale() float32
	// Picture stretches a whole texture over a rectangle. A nil texture is plain white.
	Picture(texture *Texture, left, top, width, height float32, tint color.NRGBA)
	// Quad draws a convex quad. A nil texture is plain white.
	Quad(texture *Texture, quad Quad)
	// DrawAgain asks to be drawn again in the next frame.
	DrawAgain()
}
