package chicle

import "github.com/chicle-ui/chicle/internal/scene"

// An observer is the UI as its scene sees it.
type observer UI

func (*observer) Rebuilt(inner *scene.Node) { (*Node)(inner).bindControl() }

func (*observer) AttachedChanged(inner *scene.Node) {
	n := (*Node)(inner)
	n.extrasIfAny().attaches.Call(n.Attached())
}
