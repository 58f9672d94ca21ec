package chicle

import "github.com/chicle-ui/chicle/internal/scene"

// OnRebind calls f whenever a reload, a style or a reset has worked out the node's values again, until stop is
// called. A game needs it only for what it has copied out of the UI.
func (n *Node) OnRebind(f func()) (stop func()) {
	return n.extras().rebinds.Add(func(struct{}) { f() })
}

// OnAttach calls f whenever the node has joined or left what is shown, until stop is called.
func (n *Node) OnAttach(f func(attached bool)) (stop func()) { return n.extras().attaches.Add(f) }

// An observer is the UI as its scene sees it.
type observer UI

func (*observer) Rebuilt(inner *scene.Node) {
	n := (*Node)(inner)
	n.bindControl()
	if a := n.extrasIfAny(); a != nil {
		a.rebinds.Call(struct{}{})
	}
}

func (*observer) AttachedChanged(inner *scene.Node) {
	n := (*Node)(inner)
	n.extrasIfAny().attaches.Call(n.Attached())
}
