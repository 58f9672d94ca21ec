package chicle

import (
	"github.com/chicle-ui/chicle/internal/event"
	"github.com/chicle-ui/chicle/internal/scene"
)

// nodeExtras holds what few nodes need.
type nodeExtras struct {
	node        *Node
	tag         any
	isScreen    bool // UI.Show showed it
	control     Control
	controlType *ControlType
	dormant     []Control // those that the game took from the node, or that a reload took away
	attaches    event.List[bool]
	handlers    inputHandlers
}

func (a *nodeExtras) Node() *scene.Node { return a.node.inner() }

func (n *Node) extrasIfAny() *nodeExtras {
	a, _ := n.inner().Attachment().(*nodeExtras)
	return a
}

// extras makes the node's extras if it has none.
func (n *Node) extras() *nodeExtras {
	a := n.extrasIfAny()
	if a == nil {
		a = &nodeExtras{node: n}
		n.inner().SetAttachment(a)
	}
	return a
}

// Tag returns what [Node.SetTag] was given.
func (n *Node) Tag() any {
	if a := n.extrasIfAny(); a != nil {
		return a.tag
	}
	return nil
}

// SetTag keeps a value of the game's own on the node. Chicle never looks at it.
func (n *Node) SetTag(tag any) { n.extras().tag = tag }
