package atlas

import (
	"image"

	"github.com/chicle-ui/chicle/drawlist"
)

const pageSide = 2048

// A page packs pictures in rows.
type page struct {
	texture *drawlist.Texture
	shelves []shelf
	bottom  int
	changed image.Rectangle // not yet told to the texture
}

type shelf struct{ top, height, used int }

func newPage() *page { return &page{texture: drawlist.NewSheet()} }

// add finds room for a picture and its border, and returns where the picture is.
func (p *page) add(source *drawlist.Texture) (image.Rectangle, bool) {
	width, height := source.Size()
	width, height = width+2*drawlist.Border, height+2*drawlist.Border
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
	}
	if best == nil {
		return image.Rectangle{}, false
	}
	area := image.Rect(0, 0, width, height).Add(image.Pt(best.used, best.top))
	best.used += width
	p.texture.Add(drawlist.Piece{Source: source, Area: area})
	p.changed = p.changed.Union(area)
	return area.Inset(drawlist.Border), true
}
