package analysis

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A Graph is the variables that rows read and write.
type Graph struct {
	Variables []Variable `json:"variables"` // by element, then by path
	Edges     []Edge     `json:"edges"`
	// Unbuilt says why some elements have no rows in the graph.
	Unbuilt []*problem.Problem `json:"-"`
}

// A Variable is a vertex of a Graph.
type Variable struct {
	Element string `json:"element"`
	Path    string `json:"path"`
	Missing bool   `json:"missing,omitempty"` // a row reads it, and it does not exist
	Focus   bool   `json:"focus,omitempty"`   // the graph was drawn around it
}

// An Edge says that a row reads one variable to set another. Both are indexes in Graph.Variables.
type Edge struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Row   string `json:"row"`
	State string `json:"state,omitempty"`
	File  string `json:"file"`
	Line  int    `json:"line"`
	Loop  bool   `json:"loop,omitempty"` // the row is skipped, and this read is part of the reason
}

// A placedRow is a row of an element, or of an instance inside it.
type placedRow struct {
	row   *blueprint.Row
	scope *blueprint.Route
}

// A vertex is a variable as seen from the element at the start of its route, or else a name that means nothing.
type vertex struct {
	blueprint.Target
	missing blueprint.Address
}

type edge struct {
	from, to int32
	placedRow
}

// A grapher collects the rows of each element's own file, and those of bases and instances that join up with them.
type grapher struct {
	ui       *chicle.UI
	unbuilt  []*problem.Problem
	vertices []vertex
	numbers  map[vertex]int32
	followed int // vertices before this one have all their rows
	edges    []edge
	added    map[placedRow]bool
	live     map[*blueprint.Element]*liveRows
}

// liveRows index an element's table of live rows.
type liveRows struct {
	touching map[blueprint.Target][]*blueprint.Row // its own, by what they read and write
	looped   map[placedRow]bool
}

// GraphOf returns the graph of a UI's project. With an element, it keeps what leads to or follows from the variables
// of that element or, with a path too, just from that one.
func GraphOf(ui *chicle.UI, element, path string) (*Graph, error) {
	g := &grapher{ui: ui, numbers: map[vertex]int32{}, added: map[placedRow]bool{}, live: map[*blueprint.Element]*liveRows{}}
	elements, unbuilt := useAll(ui)
	g.unbuilt = unbuilt
	for _, e := range elements {
		for _, state := range ownStates(e) {
			for _, row := range state.Rows {
				g.add(placedRow{row, e.Self})
			}
		}
	}
	g.follow()
	if element == "" {
		return g.export(nil, nil), nil
	}
	e, failure := sceneOf(ui).World.Library().Element(element)
	if failure != nil {
		return nil, failure
	}
	var focus []int32
	if path != "" {
		for _, channel := range channelsOf(e, path) {
			t := e.Resolve(channel)
			if !t.Exists() {
				return nil, e.Unknown(problem.UnknownName, problem.Place{}, path)
			}
			focus = append(focus, g.number(vertex{Target: t}))
		}
		g.follow()
		return g.export(focus, g.around(focus)), nil
	}
	for _, row := range e.Rows {
		g.add(placedRow{row, e.Self})
	}
	g.follow()
	for i, v := range g.vertices {
		if v.Exists() && rootOf(v.Route).Element == e {
			focus = append(focus, int32(i))
		}
	}
	return g.export(nil, g.around(focus)), nil
}

func rootOf(r *blueprint.Route) *blueprint.Route {
	for r.Parent != nil {
		r = r.Parent
	}
	return r
}

func (g *grapher) number(v vertex) int32 {
	n, ok := g.numbers[v]
	if !ok {
		n = int32(len(g.vertices))
		g.numbers[v], g.vertices = n, append(g.vertices, v)
	}
	return n
}

func (g *grapher) add(r placedRow) {
	if g.added[r] {
		return
	}
	g.added[r] = true
	to := g.number(vertex{Target: r.row.Under(r.scope)})
	for i := range r.row.Reads {
		g.edges = append(g.edges, edge{g.number(g.input(r, i)), to, r})
	}
}

func (g *grapher) input(r placedRow, i int) vertex {
	read := r.row.Reads[i]
	if read.Exists() {
		return vertex{Target: read.Under(r.scope)}
	}
	if read.Foreign.Element == "" {
		ref, scope := r.row.Expr.Reads[i], r.scope.Name()
		if ref.Kind == expr.Owner && r.row.Saved.Owner != "" {
			scope = blueprint.JoinNames(scope, r.row.Saved.Owner)
		}
		return vertex{missing: blueprint.Address{Element: rootOf(r.scope).Element.Name, Path: blueprint.JoinNames(scope, ref.Path)}}
	}
	if _, t := sceneOf(g.ui).World.Library().Locate(read.Foreign); t.Exists() {
		return vertex{Target: t}
	}
	return vertex{missing: read.Foreign}
}

// follow adds, for each new variable, the row that gives it its authored value and the live rows that touch it.
func (g *grapher) follow() {
	for ; g.followed < len(g.vertices); g.followed++ {
		t := g.vertices[g.followed].Target
		if !t.Exists() {
			continue
		}
		if row, scope := t.Writer(); row != nil {
			g.add(placedRow{row, scope})
		}
		for scope := t.Route; scope != nil; scope = scope.Parent {
			if scope.Element.Live != nil {
				for _, row := range g.liveRowsOf(scope.Element).touching[t.Within(scope)] {
					g.add(placedRow{row, scope})
				}
			}
		}
	}
}

func (g *grapher) liveRowsOf(e *blueprint.Element) *liveRows {
	if g.live[e] != nil {
		return g.live[e]
	}
	l := &liveRows{map[blueprint.Target][]*blueprint.Row{}, map[placedRow]bool{}}
	g.live[e] = l
	for _, live := range e.Live.Rows {
		row := live.Row
		if live.Looped {
			l.looped[placedRow{row, e.Live.Members[live.Scope].Route}] = true
		}
		if live.Scope == 0 {
			l.touching[row.Target] = append(l.touching[row.Target], row)
			for _, read := range row.Reads {
				l.touching[read.Target] = append(l.touching[read.Target], row)
			}
		}
	}
	return l
}

// skipped asks the library, since a cycle of rows that are never in force together is no loop.
func (g *grapher) skipped(r placedRow) bool {
	for outer := r.scope; outer != nil; outer = outer.Parent {
		scope := blueprint.Target{Route: r.scope}.Within(outer).Route
		if outer.Element.Live != nil && g.liveRowsOf(outer.Element).looped[placedRow{r.row, scope}] {
			return true
		}
	}
	return sceneOf(g.ui).World.InLoop(r.row)
}
