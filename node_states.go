package chicle

import (
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// SetState applies a state of a category, as Set does for "LookState". The category "" holds the states that have none.
func (n *Node) SetState(category, state string) error {
	return asError(n.inner().Part().Set(category+"State", schema.String(state), sheet.FromGame))
}

// State returns a category's current state, or "".
func (n *Node) State(category string) string {
	p := n.inner().Part()
	if c := p.Element().Category(category); c != nil {
		return p.Get(c.Slot).Text()
	}
	return ""
}

// Categories returns the names of the categories of states that the node has.
func (n *Node) Categories() (names []string) {
	for _, c := range n.inner().Part().Element().Categories {
		names = append(names, c.Name)
	}
	return names
}

// States returns the names of a category's states, or nil if the node has no such category.
func (n *Node) States(category string) []string {
	if c := n.inner().Part().Element().Category(category); c != nil {
		return c.StateNames()
	}
	return nil
}
