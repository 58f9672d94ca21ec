package atlas

import (
	"image"
	"image/draw"

	"github.com/chicle-ui/chicle/drawlist"
)

const (
	pageSide = 2048
	// firstHeight is that of a new page, which doubles as it fills, so that a small UI pays for little.
	firstHeight = 64
	// border is how far each picture's edge is repeated around it, so that filtering never reads a neighbour.
	border = 1
)

// A page packs pictures in rows.
type page struct {
	texture *drawlist.Texture
	shelves []shelf
	bottom  int
	changed image.Rectangle // not yet told to the texture
}

type shelf struct{ top, height, used int }

func newPage() *page {
	return &page{texture: drawlist.NewTexture(image.NewRGBA(image.Rect(0, 0, pageSide, firstHeight)))}
}

// reserve finds room for a picture and its border, and returns the picture's corner.
func (p *page) reserve(size image.Point) (image.Point, bool) {
	width, height := size.X+2*border, size.Y+2*border
	var best *shelf
	for i := range p.shelves {
		if s := &p.shelves[i]; s.height >= height && s.used+width <= pageSide && (best == nil || s.height < best.height) {
			best = s
		}
	}
	if (best == nil || best.height > 4*height) && p.bottom+height <= pageSide {
		p.shelves = append(p.shelves, shelf{top: p.bottom, height: height})
		p.bottom += height
		best = &p.shelves[len(p.shelves)-1]
		p.grow()
	}
	if best == nil {
		return image.Point{}, false
	}
	best.used += width
	return image.Pt(best.used-width+border, best.top+border), true
}

func (p *page) grow() {
	old := p.texture.Pixels()
	if p.bottom <= old.Rect.Dy() {
		return
	}
	larger := image.NewRGBA(image.Rect(0, 0, pageSide, min(max(2*old.Rect.Dy(), p.bottom+p.bottom/4), pageSide)))
	copy(larger.Pix, old.Pix)
	p.texture.Replace(larger)
}

// write copies an area of a picture to its place, and renews the border.
func (p *page) write(corner image.Point, picture *image.RGBA, area image.Rectangle) {
	pixels := p.texture.Pixels()
	put := func(from image.Rectangle, dx, dy int) {
		to := from.Add(image.Pt(dx, dy))
		draw.Draw(pixels, to, pixels, from.Min, draw.Src)
	}
	whole, changed := picture.Rect.Add(corner), area.Add(corner)
	draw.Draw(pixels, changed, picture, area.Min, draw.Src)
	put(image.Rect(whole.Min.X, changed.Min.Y, whole.Min.X+border, changed.Max.Y), -border, 0)
	put(image.Rect(whole.Max.X-border, changed.Min.Y, whole.Max.X, changed.Max.Y), border, 0)
	put(image.Rect(changed.Min.X-border, whole.Min.Y, changed.Max.X+border, whole.Min.Y+border), 0, -border)
	put(image.Rect(changed.Min.X-border, whole.Max.Y-border, changed.Max.X+border, whole.Max.Y), 0, border)
	p.changed = p.changed.Union(changed.Inset(-border))
}
