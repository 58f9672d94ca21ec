package paint

import (
	"image"
	"maps"
	"slices"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/visual"
)

// listTree gathers the meshes of all that is shown into batches.
func (p *Painter) listTree() {
	p.listing++
	p.before = appendMeshes(p.before, p.list.Batches)
	hadPasses := len(p.list.Passes) > 0
	p.mirrors, p.list.Passes = emptied(p.mirrors), emptied(p.list.Passes)
	p.root.Paint.ListedAt, p.root.Paint.ParentID = p.listing, 0
	p.list.Batches = p.listNode(emptiedBatches(p.list.Batches), p.root)
	maps.DeleteFunc(p.targets, func(_ *visual.Node, t *target) bool { return t.listedAt != p.listing })

	if p.damagedAll = p.damagedAll || hadPasses || len(p.list.Passes) > 0; !p.damagedAll {
		p.after = appendMeshes(p.after, p.list.Batches)
		p.damage = p.damage.Union(boundsOfDifference(p.before, p.after))
	}
	p.before, p.after = emptied(p.before), emptied(p.after)
}

func appendMeshes(meshes []*drawlist.Mesh, batches []drawlist.Batch) []*drawlist.Mesh {
	for i := range batches {
		meshes = append(meshes, batches[i].Meshes...)
	}
	return meshes
}

// boundsOfDifference returns an area that holds each mesh that came, went or changed its place in the order.
func boundsOfDifference(before, after []*drawlist.Mesh) (area image.Rectangle) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for _, meshes := range [2][]*drawlist.Mesh{before, after} {
		for _, mesh := range meshes {
			area = area.Union(mesh.Bounds)
		}
	}
	return area
}

func (p *Painter) listNode(batches []drawlist.Batch, n *visual.Node) []drawlist.Batch {
	state := &n.Paint
	if !state.Shown {
		return batches
	}
	for part := state.Parts; part != nil; part = part.Next {
		if len(part.Mesh.Quads) > 0 {
			batches = appendPart(batches, part)
		}
	}
	if state.Mirrors {
		source := n.Target()
		p.mirrors = append(p.mirrors, mirror{n, source})
		p.listTarget(source)
	}
	if state.IsTarget {
		p.listTarget(n)
		return batches
	}
	return p.listChildren(batches, n)
}

func (p *Painter) listChildren(batches []drawlist.Batch, n *visual.Node) []drawlist.Batch {
	children := n.Children()
	n.Paint.Children = int32(len(children))
	if n.Paint.ID == 0 && len(children) > 0 {
		p.lastID++
		n.Paint.ID = p.lastID
	}
	for i, box := range children {
		child := visual.Of(box)
		child.Paint.ListedAt, child.Paint.ParentID, child.Paint.Index = p.listing, n.Paint.ID, int32(i)
		batches = p.listNode(batches, child)
	}
	return batches
}

// listTarget adds the pass of a render target, after those of any that it shows.
func (p *Painter) listTarget(n *visual.Node) {
	t := p.targets[n]
	if t == nil || t.listedAt == p.listing {
		return
	}
	t.listedAt = p.listing
	t.batches = p.listChildren(emptiedBatches(t.batches), n)
	p.list.Passes = append(p.list.Passes, drawlist.Pass{Target: t.spot.Texture, Batches: t.batches})
}

func appendPart(batches []drawlist.Batch, part *visual.PaintPart) []drawlist.Batch {
	if n := len(batches); n == 0 || !sameMaterial(&batches[n-1].Material, &part.Material) {
		batches = slices.Grow(batches, 1)[:n+1] // keeps the memory of the batch that was there
		batches[n].Material = part.Material
	}
	last := &batches[len(batches)-1]
	last.Meshes = append(last.Meshes, &part.Mesh)
	return batches
}

func emptiedBatches(batches []drawlist.Batch) []drawlist.Batch {
	for i := range batches {
		batches[i] = drawlist.Batch{Meshes: emptied(batches[i].Meshes)}
	}
	return batches[:0]
}
