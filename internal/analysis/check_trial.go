package analysis

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/graph"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// tryOut builds an element, lays it out and plays its animations, for the problems that only nodes can have.
// That takes time for every node inside, so it is done only where the element's own files could cause one.
func (c *checker) tryOut(e *blueprint.Element) {
	animations, _ := c.Project().Animations(e.Name)
	restless := slices.ContainsFunc(ownStates(e), func(s *blueprint.State) bool { return slices.ContainsFunc(s.Rows, mayNeverSettle) })
	if animations == nil && !restless && len(e.Instances) <= limits.Nesting && !c.parentsMayLoop(e) {
		return
	}
	found := c.catch(func() {
		n, err := c.ui.Build(e.Name)
		if err != nil {
			return
		}
		c.ui.Root().AddChild(n)
		defer n.Remove()
		c.ui.Layout()
		for _, category := range e.Categories {
			for _, state := range category.States {
				if restless && n.SetState(category.Name, state.Name) == nil {
					c.ui.Layout()
				}
			}
		}
		for _, name := range n.Animations() {
			_ = n.Play(name) // whatever keeps it from playing is reported too
		}
	})
	if animations != nil {
		c.suggestStates(e, animations, found)
	}
	c.reportAt(placeOf(e), found)
}

// mayNeverSettle reports whether a row can come back to its own inputs other than through rows: by a state or by layout.
func mayNeverSettle(row *blueprint.Row) bool {
	return row.IsLive && row.Category() != nil ||
		slices.ContainsFunc(row.Reads, func(read blueprint.Read) bool { return read.Slot.IsAmbient() })
}

// parentsMayLoop reports whether following the instances' Parent values comes back to one of them.
func (c *checker) parentsMayLoop(e *blueprint.Element) bool {
	parents := make(graph.Graph, len(e.Instances))
	for i, instance := range c.World.Prototype(e).Instances() {
		name, _, _ := strings.Cut(instance.Values().Box.Parent, ".")
		if parent, ok := e.InstanceIndex(name); ok {
			if int(parent) == i {
				return true
			}
			parents.Link(int32(i), parent)
		}
	}
	return len(parents.Cycles()) > 0
}

// suggestStates adds hints to what was found of an element's keys.
func (c *checker) suggestStates(e *blueprint.Element, animations *gumfile.Animations, found []*problem.Problem) {
	byPlace := map[problem.Place]*problem.Problem{}
	for _, p := range found {
		byPlace[p.Place] = p
	}
	for _, animation := range animations.List {
		for _, key := range animation.Keys {
			if p := byPlace[animations.File.Place(key.At)]; p != nil {
				p.Hint = c.hint(key.State, e.StatePaths)
			}
		}
	}
}
