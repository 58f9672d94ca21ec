package chicle

import (
	"github.com/chicle-ui/chicle/internal/event"
	"github.com/chicle-ui/chicle/internal/scene"
)

// An attachment is what few nodes need.
type attachment struct {
	node        *Node
	tag         any
	isScreen    bool // UI.Show showed it
	control     Control
	controlType *ControlType
	dormant     []Control // those that the game took from the node, or that a reload took away
	rebinds     event.List[struct{}]
	attaches    event.List[bool]
	handlers    inputHandlers
}

func (a *attachment) Node() *scene.Node { return a.node.inner() }

// attached returns the node's attachment, or nil.
func (n *Node) attached() *attachment {
	a, _ := n.inner().Attachment().(*attachment)
	return a
}

// attach returns the node's attachment, which it makes if need be.
func (n *Node) attach() *attachment {
	a := n.attached()
	if a == nil {
		a = &attachment{node: n}
		n.inner().SetAttachment(a)
	}
	return a
}

// OnRebind calls f whenever a reload, a style or a reset has worked out the node's values again, until stop is
// called. A game needs it only for what it has copied out of the UI.
func (n *Node) OnRebind(f func()) (stop func()) {
	return n.attach().rebinds.Add(func(struct{}) { f() })
}

// OnAttach calls f whenever the node has joined or left what is shown, until stop is called.
func (n *Node) OnAttach(f func(attached bool)) (stop func()) { return n.attach().attaches.Add(f) }

// An observer is the UI as its scene sees it.
type observer UI

func (*observer) Rebuilt(inner *scene.Node) {
	n := (*Node)(inner)
	n.bindControl()
	if a := n.attached(); a != nil {
		a.rebinds.Call(struct{}{})
	}
}

func (*observer) AttachedChanged(inner *scene.Node) {
	n := (*Node)(inner)
	n.attached().attaches.Call(n.Attached())
}
