package ebitengine

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle/drawlist"
)

// A Renderer draws the frames of one UI. It belongs to the game's goroutine.
//
// Where it gives the same picture, the UI is kept on a layer of its own and only what changed is drawn again, so
// that an idle frame is a single quad.
type Renderer struct {
	uploads uploads
	quads   quadDrawer
	meshes  []*drawlist.Mesh // scratch

	list     *drawlist.List
	revision uint64
	live     bool // the list shows images that may change unannounced
	layered  bool // it can be drawn through the layer

	layer      *ebiten.Image
	layerValid bool            // it shows the revision
	covered    image.Rectangle // around all that is drawn on it
}

// NewRenderer returns a renderer. It takes nothing from the GPU until it draws.
func NewRenderer() *Renderer { return &Renderer{} }

// Draw draws the list over dst, with the frame's corner at that of dst.
func (r *Renderer) Draw(dst *ebiten.Image, list *drawlist.List) {
	whole := image.Rect(0, 0, list.Width, list.Height)
	var damage image.Rectangle
	changed := list != r.list || list.Revision != r.revision
	if changed {
		damage = whole
		if list == r.list && list.Revision == r.revision+1 {
			damage = list.Damage.Intersect(whole)
		}
		r.follow(list)
	}
	if changed || r.live {
		for _, pass := range list.Passes {
			target := r.uploads.target(pass.Target)
			target.Clear()
			r.drawBatches(target, image.Point{}, pass.Batches)
		}
	}
	if !r.layered {
		r.layerValid = false
		r.drawBatches(dst, dst.Bounds().Min, list.Batches)
		return
	}
	r.updateLayer(whole, damage)
	r.showLayer(dst)
}

// follow takes in a new revision.
func (r *Renderer) follow(list *drawlist.List) {
	r.list, r.revision = list, list.Revision
	r.uploads.keepOnly(list.Textures)
	isLive := func(b drawlist.Batch) bool { return b.Texture.External() != nil }
	r.live = slices.ContainsFunc(list.Batches, isLive) ||
		slices.ContainsFunc(list.Passes, func(p drawlist.Pass) bool { return slices.ContainsFunc(p.Batches, isLive) })
	// Other blends need the game's own pixels beneath them.
	r.layered = !r.live && len(list.Batches) > 0 && max(list.Width, list.Height) <= ebiten.MaxImageSize() &&
		!slices.ContainsFunc(list.Batches, func(b drawlist.Batch) bool { return b.Blend != drawlist.BlendOver })
}

func (r *Renderer) updateLayer(whole, damage image.Rectangle) {
	if r.layer == nil || r.layer.Bounds() != whole {
		r.freeLayer()
		r.layer = newImage(whole.Size())
	}
	if !r.layerValid || damage == whole {
		damage, r.covered, r.layerValid = whole, image.Rectangle{}, true
	}
	if damage.Empty() {
		return
	}
	part := r.layer.RecyclableSubImage(damage)
	part.Clear()
	r.covered = r.covered.Union(r.drawBatches(part, image.Point{}, r.list.Batches))
	part.Recycle()
}

func (r *Renderer) showLayer(dst *ebiten.Image) {
	if r.covered.Empty() {
		return
	}
	corner := dst.Bounds().Min.Add(r.covered.Min)
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	dst.DrawImage(r.layer.SubImage(r.covered).(*ebiten.Image), &options)
}

// drawBatches draws the meshes that touch dst, with the frame's corner at origin. It returns their bounds.
func (r *Renderer) drawBatches(dst *ebiten.Image, origin image.Point, batches []drawlist.Batch) (drawn image.Rectangle) {
	area := dst.Bounds().Sub(origin)
	for i := range batches {
		batch := &batches[i]
		count := 0
		r.meshes = r.meshes[:0]
		for _, mesh := range batch.Meshes {
			if mesh.Bounds.Overlaps(area) {
				r.meshes, count, drawn = append(r.meshes, mesh), count+len(mesh.Quads), drawn.Union(mesh.Bounds)
			}
		}
		if count == 0 {
			continue
		}
		r.quads.begin(dst, origin, r.uploads.source(batch.Texture), &batch.Material, r.list.Linear)
		r.quads.expect(count)
		for _, mesh := range r.meshes {
			r.quads.add(mesh.Quads)
		}
		clear(r.meshes)
		r.quads.end()
	}
	return drawn
}

// Dispose frees all that the renderer holds on the GPU. It may draw again afterwards.
func (r *Renderer) Dispose() {
	r.uploads.keepOnly(nil)
	r.quads.dispose()
	r.freeLayer()
	*r = Renderer{}
}

func (r *Renderer) freeLayer() {
	if r.layer != nil {
		r.layer.Deallocate()
	}
	r.layer, r.layerValid = nil, false
}
