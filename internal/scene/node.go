package scene

import (
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/chicle-ui/chicle/internal/layout"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/sheet"
	"github.com/chicle-ui/chicle/internal/visual"
)

// A Node joins the variables of a part with a box in the visual tree. Its fields are all private, since the
// public node is defined as this type.
type Node struct {
	part   sheet.Part // first, for Of
	scene  *Scene
	parent *Node

	placement  *placement // nil while the node is where its file puts it
	player     *Player
	attachment Attachment
	index      int32 // among its siblings, when last known
	contentAge uint32
	linking    linking
	marksUp    bool // its text has named a state, whose values a style or a reload can change

	visual visual.Node
}

// An Attachment is what the public API keeps on a node: its control, its handlers, the game's tag.
type Attachment interface {
	// Node returns the node that it is kept on.
	Node() *Node
}

// Of returns the node of a part, and nil for nil or a prototype's.
func Of(p *sheet.Part) *Node {
	if p == nil || !p.Staged() {
		return nil
	}
	return (*Node)(unsafe.Pointer(p))
}

// OfBox returns the node of a box.
func OfBox(box *layout.Node) *Node {
	return (*Node)(unsafe.Add(unsafe.Pointer(visual.Of(box)), -int(unsafe.Offsetof(Node{}.visual))))
}

// Part returns the node's variables, up to date with styles and reloads.
func (n *Node) Part() *sheet.Part {
	n.part.CatchUp()
	return &n.part
}

// Visual returns the node's box and content, as last laid out.
func (n *Node) Visual() *visual.Node { return &n.visual }

// Settled returns the node's box and content, laid out for its values as they are now.
func (n *Node) Settled() *visual.Node {
	n.scene.World.Settle(n.Part())
	return &n.visual
}

// Scene returns the scene that the node belongs to.
func (n *Node) Scene() *Scene { return n.scene }

// Attachment returns what SetAttachment was given, or nil.
func (n *Node) Attachment() Attachment { return n.attachment }

// SetAttachment keeps a on the node, and has the observer told of the node from now on.
func (n *Node) SetAttachment(a Attachment) { n.attachment = a }

// Parent returns the node's visual parent, or nil for a layer and at the top of a detached tree.
func (n *Node) Parent() *Node {
	if n.part.CatchUp(); n.parent == n.scene.root {
		return nil
	}
	return n.parent
}

// Index returns the node's position among its siblings, and 0 if it has no parent.
func (n *Node) Index() int {
	if n.parent == nil {
		return 0
	}
	siblings := n.parent.visual.Children()
	if int(n.index) >= len(siblings) || siblings[n.index] != &n.visual.Node {
		for i, sibling := range siblings {
			OfBox(sibling).index = int32(i)
		}
	}
	return int(n.index)
}

// Contains reports whether other is n or lies under it.
func (n *Node) Contains(other *Node) bool {
	for other != nil && other != n {
		other = other.parent
	}
	return other != nil
}

// Walk visits the node and all under it, in drawing order.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.visual.Children() {
		OfBox(child).Walk(visit)
	}
}

// Named returns the node's instance with that name or else the child that the game added under it, or nil.
func (n *Node) Named(name string) *Node {
	if instance := n.Part().Instance(name); instance != nil {
		return Of(instance)
	}
	for _, box := range slices.Backward(n.visual.Children()) {
		if child := OfBox(box); child.part.Name == name && child.part.Owner() == nil && name != "" {
			return child
		}
	}
	return nil
}

// Lookup follows names that dots part. Where one is missing, it returns the node that lacks it and the rest of the path.
func (n *Node) Lookup(path string) (found *Node, rest string) {
	for path != "" {
		name, after, _ := strings.Cut(path, ".")
		next := n.Named(name)
		if next == nil {
			break
		}
		n, path = next, after
	}
	return n, path
}

// Unknown describes the first name of a path as one that the node lacks.
func (n *Node) Unknown(path string) *problem.Problem {
	name, _, _ := strings.Cut(path, ".")
	e := n.part.Element()
	names := e.InstanceNames()
	for _, box := range n.visual.Children() {
		names = append(names, OfBox(box).part.Name)
	}
	failure := problem.New(problem.UnknownName, problem.Place{}, "%s has no instance %q", e.Name, name)
	return problem.Suggest(failure, name, slices.DeleteFunc(names, func(s string) bool { return s == "" || s == name }))
}

// Path returns the names that lead to the node from the screen, or from the top of a detached tree.
// A node with no name counts as "#" and its index.
func (n *Node) Path() string {
	var names []string
	var passed []*Node // the game can put a node under one of its own instances that it has moved out
	for !slices.Contains(passed, n) {
		above, name := n.parent, n.part.Name
		if holder := n.part.Holder(); holder != nil {
			above = Of(holder)
		} else {
			passed = append(passed, n)
		}
		if above == nil {
			break
		}
		isTop := above == n.scene.root || above == n.scene.Layers[LayerMain]
		if name == "" && !isTop {
			name = "#" + strconv.Itoa(n.Index())
		}
		if name != "" {
			names = append(names, name)
		}
		if n = above; isTop {
			break
		}
	}
	slices.Reverse(names)
	return strings.Join(names, ".")
}

func (n *Node) setAttached(attached bool) {
	if n.part.Attached() == attached {
		return
	}
	s := n.scene
	n.part.SetAttached(attached)
	n.visual.SetAttached(attached)
	if n.contentAge != s.contentAge {
		n.contentAge = s.contentAge
		n.visual.Refresh()
	}
	if n.player != nil {
		n.player.enlist()
	}
	if n.attachment != nil {
		s.switched = append(s.switched, n)
	}
	for _, child := range n.visual.Children() {
		OfBox(child).setAttached(attached)
	}
}

func (n *Node) refreshContent() {
	n.Walk(func(each *Node) {
		each.contentAge = n.scene.contentAge
		each.visual.Refresh()
	})
}

// catchUp brings a detached node and all under it up to date. They may be of several trees, so each is asked.
func (n *Node) catchUp() {
	n.part.CatchUp()
	if n.contentAge != n.scene.contentAge {
		n.contentAge = n.scene.contentAge
		n.visual.Refresh()
	}
	for i := 0; i < len(n.visual.Children()); i++ {
		OfBox(n.visual.Children()[i]).catchUp()
	}
}
