// Package atlas gathers small textures on shared pages, so that a screen is a few batches, and decides when
// textures are retired.
//
// Nothing is removed one by one. Once enough has been added, the painter clears the atlas and paints everything
// again, which brings back just what is on show.
package atlas

import (
	"image"
	"maps"
	"weak"

	"github.com/chicle-ui/chicle/drawlist"
)

const (
	// largestSide is that of the largest texture that is put on a page.
	largestSide = 1024
	// leastAllowance is how many texels may always be added before the atlas is crowded.
	leastAllowance = 1 << 19
	// leastCost makes tiny and external textures count too.
	leastCost = 1 << 12
)

// A Spot is where a texture's texels are found.
type Spot struct {
	Texture *drawlist.Texture
	Area    image.Rectangle
}

type entry struct {
	Spot
	source  *drawlist.Texture
	page    *page // nil if the source is drawn from directly
	version uint64
}

// An Atlas places textures. Use New.
type Atlas struct {
	entries []*entry
	index   map[*drawlist.Texture]*entry
	recent  [4]*entry // a screen mostly goes round a few textures, and this is quicker than the map
	turn    int
	pages   []*page
	white   *drawlist.Texture
	opaque  map[*drawlist.Texture]opaqueCopy

	added, allowance int
	// cleared remembers what Clear dropped. A texture that comes back is one that the game keeps, such as a frame
	// of an animation, and must not crowd the atlas again and again.
	cleared map[weak.Pointer[drawlist.Texture]]struct{}
}

// New returns an empty atlas.
func New() *Atlas {
	white := image.NewRGBA(image.Rect(0, 0, 1, 1))
	copy(white.Pix, "\xff\xff\xff\xff")
	return &Atlas{
		index:   map[*drawlist.Texture]*entry{},
		cleared: map[weak.Pointer[drawlist.Texture]]struct{}{},
		opaque:  map[*drawlist.Texture]opaqueCopy{},
		white:   drawlist.NewTexture(white),
	}
}

// Place returns where a texture is, adding it if need be. nil stands for one white texel.
func (a *Atlas) Place(source *drawlist.Texture) *Spot { return &a.find(source).Spot }

// PlaceExtended is Place for a texture that since Refresh can have changed only where nothing shows it yet, as a page
// of glyphs does. The next Refresh does not report that.
func (a *Atlas) PlaceExtended(source *drawlist.Texture) *Spot {
	e := a.find(source)
	if e.version != source.Version() {
		e.follow()
	}
	return &e.Spot
}

func (a *Atlas) find(source *drawlist.Texture) *entry {
	if source == nil {
		source = a.white
	}
	for _, e := range &a.recent {
		if e != nil && e.source == source {
			return e
		}
	}
	e := a.index[source]
	if e == nil {
		e = a.add(source)
	}
	a.turn++
	a.recent[a.turn%len(a.recent)] = e
	return e
}

func (a *Atlas) add(source *drawlist.Texture) *entry {
	size := image.Pt(source.Size())
	e := &entry{Spot: Spot{source, image.Rectangle{Max: size}}, source: source, version: source.Version()}
	a.entries, a.index[source] = append(a.entries, e), e
	if _, returned := a.cleared[weak.Make(source)]; !returned {
		a.added += e.cost()
	}
	if source.External() == nil && source.Pieces() == nil && max(size.X, size.Y) <= largestSide && !e.Area.Empty() {
		source.Pixels() // a file that cannot be decoded is reported with this frame, whatever draws it
		e.page, e.Area = a.reserve(source)
		e.Texture = e.page.texture
	}
	return e
}

func (e *entry) cost() int { return max(e.Area.Dx()*e.Area.Dy(), leastCost) }

func (a *Atlas) reserve(source *drawlist.Texture) (*page, image.Rectangle) {
	for i := 0; ; i++ {
		if i == len(a.pages) {
			a.pages = append(a.pages, newPage())
		}
		if area, ok := a.pages[i].add(source); ok {
			return a.pages[i], area
		}
	}
}

// Refresh follows textures whose pixels have changed. If one has changed its size, the atlas must be cleared.
func (a *Atlas) Refresh() (changed, resized bool) {
	a.refreshOpaque()
	for _, e := range a.entries {
		if e.version == e.source.Version() {
			continue
		}
		if image.Pt(e.source.Size()) != e.Area.Size() {
			return true, true
		}
		e.follow()
		changed = true
	}
	return changed, false
}

func (e *entry) follow() {
	if area := e.source.ChangedSince(e.version); e.page != nil && !area.Empty() {
		e.page.changed = e.page.changed.Union(area.Add(e.Area.Min).Inset(-drawlist.Border))
	}
	e.version = e.source.Version()
}

// AppendTextures publishes what has changed on the pages, and appends every texture that Place has returned.
func (a *Atlas) AppendTextures(textures []*drawlist.Texture) []*drawlist.Texture {
	for _, p := range a.pages {
		if !p.changed.Empty() {
			p.texture.Touch(p.changed)
			p.changed = image.Rectangle{}
		}
		textures = append(textures, p.texture)
	}
	for _, e := range a.entries {
		if e.page == nil {
			textures = append(textures, e.source)
		}
	}
	return textures
}

// Settle declares that all that the atlas holds is in use. As much again may be added before it is crowded.
func (a *Atlas) Settle() {
	held := 0
	for _, e := range a.entries {
		held += e.cost()
	}
	a.added, a.allowance = 0, held
}

// Crowded reports whether so much has been added that much of it may be out of use.
func (a *Atlas) Crowded() bool { return a.added > max(a.allowance, leastAllowance) }

// Clear drops every texture and page.
func (a *Atlas) Clear() {
	maps.DeleteFunc(a.cleared, func(p weak.Pointer[drawlist.Texture], _ struct{}) bool { return p.Value() == nil })
	for _, e := range a.entries {
		a.cleared[weak.Make(e.source)] = struct{}{}
	}
	for _, p := range a.pages {
		p.texture.Replace(&image.RGBA{}) // hidden nodes may still point to it
	}
	clear(a.index)
	clear(a.opaque)
	clear(a.recent[:])
	a.entries, a.pages, a.added = nil, nil, 0
}
