package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/graph"
)

func (g *grapher) links() (forward, backward graph.Graph) {
	forward, backward = make(graph.Graph, len(g.vertices)), make(graph.Graph, len(g.vertices))
	for _, e := range g.edges {
		forward.Link(e.from, e.to)
		backward.Link(e.to, e.from)
	}
	return forward, backward
}

// around drops the edges that neither lead to the focus nor follow from it, and returns the vertices that are left.
func (g *grapher) around(focus []int32) (kept []bool) {
	forward, backward := g.links()
	after, before := reachable(forward, focus), reachable(backward, focus)
	g.edges = slices.DeleteFunc(g.edges, func(e edge) bool { return !after[e.from] && !before[e.to] })
	for i := range after {
		after[i] = after[i] || before[i]
	}
	return after
}

func reachable(links graph.Graph, from []int32) []bool {
	reached := make([]bool, len(links))
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if v := queue[0]; !reached[v] {
			reached[v], queue = true, append(queue, links[v]...)
		}
	}
	return reached
}

func (v vertex) variable() Variable {
	if !v.Exists() {
		return Variable{Element: v.missing.Element, Path: v.missing.Path, Missing: true}
	}
	return Variable{Element: rootOf(v.Route).Element.Name, Path: v.Name()}
}

// export keeps all vertices if kept is nil.
func (g *grapher) export(focus []int32, kept []bool) *Graph {
	variables, order := make([]Variable, len(g.vertices)), []int{}
	for i, v := range g.vertices {
		if kept == nil || kept[i] {
			variables[i], order = v.variable(), append(order, i)
			variables[i].Focus = slices.Contains(focus, int32(i))
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(strings.Compare(variables[a].Element, variables[b].Element), strings.Compare(variables[a].Path, variables[b].Path))
	})
	out, index := &Graph{make([]Variable, len(order)), make([]Edge, len(g.edges)), g.unbuilt}, make([]int, len(g.vertices))
	for i, v := range order {
		out.Variables[i], index[v] = variables[v], i
	}
	forward, _ := g.links()
	component := make([]int, len(g.vertices))
	for i, members := range forward.Components() {
		for _, v := range members {
			component[v] = i
		}
	}
	for i, e := range g.edges {
		at := e.row.Place()
		out.Edges[i] = Edge{
			From: index[e.from], To: index[e.to], Row: e.row.Saved.Text, State: e.row.State.Path(), File: at.File, Line: at.Line,
			Loop: component[e.from] == component[e.to] && g.skipped(e.placedRow),
		}
	}
	return out
}
