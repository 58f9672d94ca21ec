package analysis

import (
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// blame returns the place that gives one of some variables its value: the outermost, and there the first named.
func (c *checker) blame(u use, causes ...schema.Var) problem.Place {
	root, route := u.part.Route()
	if u.state != nil {
		if at, ok := c.blameState(u, route, causes); ok {
			return u.state.Source.File.Place(at)
		}
	}
	var blamed *sheet.Write
	for _, v := range causes {
		writes := c.tracer.Writes(u.part, blueprint.Slot(v))
		w := &writes[sheet.Standing(writes)]
		for w.State != nil && strings.HasPrefix(w.State.Source.Name, "Standards/") && w.ChosenBy != nil {
			w = w.ChosenBy
		}
		if w.State != nil && (blamed == nil || w.Scope == root && blamed.Scope != root) {
			blamed = w
		}
	}
	switch {
	case blamed != nil:
		return blamed.State.Source.File.Place(blamed.At)
	case route.Parent != nil:
		instance := route.Parent.Element.Instances[route.Index]
		return instance.File.Place(instance.At)
	}
	return placeOf(root.Element())
}

// blameState finds the entry of a use's state that changes one of some variables, itself or by choosing a state.
func (c *checker) blameState(u use, route *blueprint.Route, causes []schema.Var) (at gumfile.Pos, ok bool) {
	entries := c.assets.entries[u.state]
	if entries == nil {
		entries = map[blueprint.Target]gumfile.Pos{}
		enter := func(t blueprint.Target, at gumfile.Pos) {
			t.Writes(func(written blueprint.Target) { entries[written] = at })
			entries[t] = at
		}
		for _, a := range u.state.Assignments {
			enter(a.Target, a.At)
		}
		for _, row := range u.state.Rows {
			enter(row.Target, row.Saved.At)
		}
		c.assets.entries[u.state] = entries
	}
	for _, v := range causes {
		if at, ok = entries[blueprint.Target{Route: route, Slot: blueprint.Slot(v)}]; ok && u.values.Get(v) != u.part.Values().Get(v) {
			return at, true
		}
	}
	return 0, false
}
