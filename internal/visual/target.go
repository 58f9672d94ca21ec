package visual

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/layout"
	"github.com/chicle-ui/chicle/internal/schema"
)

// IsTarget reports whether the node draws its children into a texture.
func (n *Node) IsTarget() bool {
	return n.Values.Look.IsRenderTarget && n.Standard.Has(schema.VarIsRenderTarget)
}

// NamesTarget reports whether the node is a sprite that takes its picture from a render target.
func (n *Node) NamesTarget() bool {
	return n.Standard == schema.StandardSprite && n.Values.Image.RenderTargetTextureSource != ""
}

// Target finds the nearest render target of the name that a sprite gives, other than one that holds the sprite.
func (n *Node) Target() *Node {
	name := n.Values.Image.RenderTargetTextureSource
	name = name[strings.LastIndexByte(name, '.')+1:]
	for searched := &n.Node; searched.Parent() != nil; searched = searched.Parent() {
		if found := findTarget(searched.Parent(), searched, name); found != nil {
			return found
		}
	}
	return nil
}

func findTarget(parent, skipped *layout.Node, name string) *Node {
	for _, box := range parent.Children() {
		if n := Of(box); box != skipped && n.IsTarget() && n.Name() == name {
			return n
		}
	}
	for _, box := range parent.Children() {
		if box == skipped {
			continue
		}
		if found := findTarget(box, nil, name); found != nil {
			return found
		}
	}
	return nil
}

// A targetSize is that of a sprite's render target, as of the last layout.
type targetSize struct {
	width, height float32
	found         bool
}

// updateMirroring keeps the node among those that FollowTargets sizes for as long as it is attached and names one.
func (n *Node) updateMirroring() {
	mirrors, env := n.attached && n.NamesTarget(), n.env
	switch listed := n.sprite != nil && n.sprite.mirroring; {
	case mirrors && !listed:
		env.mirrors, n.needSprite().mirroring = append(env.mirrors, n), true
	case listed && !mirrors:
		env.mirrors = slices.DeleteFunc(env.mirrors, func(m *Node) bool { return m == n })
		n.sprite.mirroring, n.sprite.target = false, targetSize{}
		n.ContentChanged()
	}
}

// FollowTargets tells sprites the sizes of their render targets, after a layout. It reports whether any has changed,
// which calls for another.
func (e *Env) FollowTargets() (changed bool) {
	for _, n := range e.mirrors {
		var size targetSize
		if target := n.Target(); target != nil {
			size.width, size.height = target.Size()
			size.found = true
		}
		if size != n.sprite.target {
			n.sprite.target, changed = size, true
			n.ContentChanged()
		}
	}
	return changed
}
