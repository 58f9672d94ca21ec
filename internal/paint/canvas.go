package paint

import (
	"image/color"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/geom"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A canvas lends the mesher to a node's own drawer.
type canvas struct {
	*mesher
	width, height float32
	again         bool
}

func (p *Painter) paintDrawer(n *visual.Node) {
	width, height := n.Size()
	p.canvas = canvas{mesher: &p.mesher, width: width, height: height}
	p.pinned = true
	n.Paint.Drawer.Draw(&p.canvas)
	if p.canvas.again {
		p.again = append(p.again, n)
	}
}

func (c *canvas) Size() (width, height float32) { return c.width, c.height }
func (c *canvas) Scale() float32                { return c.scale }
func (c *canvas) DrawAgain()                    { c.again = true }

func (c *canvas) Picture(texture *drawlist.Texture, left, top, width, height float32, tint color.NRGBA) {
	if spot := c.spotOf(texture); !spot.Area.Empty() {
		c.use(drawlist.Material{Texture: spot.Texture})
		c.stretch(rect{left, top, left + width, top + height}.scaled(c.scale), texelsOf(spot.Area), premultiplied(tint))
	}
}

func (c *canvas) Quad(texture *drawlist.Texture, quad drawlist.Quad) {
	spot := c.spotOf(texture)
	if spot.Area.Empty() {
		return
	}
	material, area := drawlist.Material{Texture: spot.Texture}, rectOf(spot.Area)
	c.corners = c.corners[:0]
	for _, v := range quad {
		if texture == nil {
			v.U, v.V = 0.5, 0.5
		}
		u, w := area.left+v.U, area.top+v.V
		if !(u >= area.left && u <= area.right && w >= area.top && w <= area.bottom) {
			material.Area = spot.Area
		}
		c.corners = append(c.corners, geom.Vertex{At: c.place.apply(point(v.X*c.scale, v.Y*c.scale)), Texel: point(u, w), Color: colorOf(v.Color)})
	}
	c.use(material)
	c.placed(c.corners)
}
