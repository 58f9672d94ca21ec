// Package paint turns a tree of laid-out nodes into a draw list, and keeps that list up to date.
//
// Each node owns its quads, already placed and clipped. A frame follows the marks that changes left from the root
// down, rewrites the quads of the nodes that changed, and slides those of the ones that only moved. The batches
// point to those quads, so they are listed again only when a node comes, goes or changes its material.
package paint

import (
	"image"
	"slices"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint/atlas"
	"github.com/chicle-ui/chicle/internal/text"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A View says how the canvas lands on the pixels of a frame.
type View struct {
	Width, Height int
	// A point on the canvas is at point×Scale + Offset. A Scale of 0 means 1.
	Scale, OffsetX, OffsetY float32
	Linear                  bool
}

// A Painter paints one tree. It keeps its state in the nodes, so a tree has only one painter at a time.
type Painter struct {
	mesher
	env  *visual.Env
	root *visual.Node
	view View
	list drawlist.List

	viewChanged bool // in this frame

	// listing numbers the current batches. A node that they do not hold is painted anew when it is met, so raising
	// the number repaints everything.
	listing uint32
	lastID  uint32
	round   uint64 // counts walks of the tree

	targets  map[*visual.Node]*target
	mirrors  []mirror
	inTarget bool
	again    []*visual.Node // their drawers asked for another frame
	reported map[unsupported]bool

	before, after []*drawlist.Mesh // a listing
	glyphs        []text.Quad
	shapes        shaper
	canvas        canvas
}

// New returns a painter for the nodes of env.
func New(env *visual.Env) *Painter {
	p := &Painter{env: env, targets: map[*visual.Node]*target{}, reported: map[unsupported]bool{}}
	p.atlas = atlas.New()
	p.shapes.pen.Sink = &p.mesher
	return p
}

// Frame returns the frame that shows root, which must be laid out. The list holds until the next call.
func (p *Painter) Frame(root *visual.Node, view View) *drawlist.List {
	if view.Scale == 0 {
		view.Scale = 1
	}
	first := p.root == nil
	if root != p.root || view.Scale != p.scale {
		p.listing++
	}
	p.viewChanged = view != p.view
	p.root, p.view, p.scale = root, view, view.Scale
	retouched, resized := p.atlas.Refresh()
	if !retouched && p.isIdle() {
		return &p.list
	}

	p.damage, p.damagedAll = image.Rectangle{}, p.viewChanged || retouched
	if !resized {
		p.paintTree()
		retouched, resized = p.atlas.Refresh() // a drawer may have changed a texture
		p.damagedAll = p.damagedAll || retouched
	}
	if resized || !first && p.atlas.Crowded() {
		p.atlas.Clear()
		p.listing++
		p.paintTree()
		p.atlas.Refresh()
		first = true
	}
	if first {
		p.atlas.Settle()
	}
	p.publish()
	return &p.list
}

func (p *Painter) isIdle() bool {
	return !p.viewChanged && !p.root.Paint.StaleBelow && p.root.Paint.ListedAt == p.listing && len(p.again) == 0 &&
		!slices.ContainsFunc(p.mirrors, func(m mirror) bool { return m.source != nil && m.source.Paint.StaleBelow })
}

func (p *Painter) paintTree() {
	for _, n := range p.again {
		n.InvalidatePaint()
	}
	p.again = emptied(p.again)
	for _, m := range p.mirrors {
		m.sprite.InvalidatePaint() // any change may have brought, taken or changed its source
	}

	p.round++
	p.clip = clip{bounds: rect{0, 0, float32(p.view.Width), float32(p.view.Height)}, sides: p.clip.sides[:0]}
	unlisted := p.root.Paint.ListedAt != p.listing
	p.relist, p.damagedAll = unlisted, p.damagedAll || unlisted
	p.visit(p.root, &frame{X: p.view.OffsetX, Y: p.view.OffsetY, cos: 1}, unmoved.or(moved, p.viewChanged).or(lost, unlisted))
	if p.relist {
		p.listTree()
	}
}

func (p *Painter) publish() {
	list := &p.list
	list.Width, list.Height, list.Linear = p.view.Width, p.view.Height, p.view.Linear
	list.Textures = p.atlas.AppendTextures(emptied(list.Textures))
	for _, pass := range list.Passes {
		list.Textures = append(list.Textures, pass.Target)
	}
	if p.damagedAll {
		p.damage = image.Rect(0, 0, list.Width, list.Height)
	}
	if p.damagedAll || !p.damage.Empty() {
		list.Revision++
		list.Damage = p.damage
	}
}

// emptied returns s with no elements, and lets go of what they pointed to.
func emptied[T any](s []T) []T {
	clear(s)
	return s[:0]
}
