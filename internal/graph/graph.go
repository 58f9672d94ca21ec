// Package graph orders the vertices of a directed graph, and finds its cycles.
package graph

import "slices"

// A Graph lists, for each vertex, the vertices that its edges lead to.
type Graph [][]int32

// Add adds a vertex and returns it.
func (g *Graph) Add() int32 {
	*g = append(*g, nil)
	return int32(len(*g) - 1)
}

// Link adds an edge.
func (g Graph) Link(from, to int32) { g[from] = append(g[from], to) }

// Components returns the strongly connected components, each after all those that it leads to.
// One with several vertices is a cycle. This is Tarjan's algorithm, with a stack of our own for long chains.
func (g Graph) Components() [][]int32 {
	const done = int32(1<<31 - 1)
	type frame struct{ vertex, edge, number int32 }
	var (
		components [][]int32
		path       []frame
		open       []int32
		closed     = make([]int32, 0, len(g))
		low        = make([]int32, len(g)) // 0 until seen
		seen       int32
	)
	enter := func(v int32) {
		seen++
		low[v] = seen
		path, open = append(path, frame{v, 0, seen}), append(open, v)
	}
	for root := range g {
		if low[root] == 0 {
			enter(int32(root))
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			v := top.vertex
			if int(top.edge) < len(g[v]) {
				if next := g[v][top.edge]; low[next] == 0 {
					enter(next)
				} else {
					low[v] = min(low[v], low[next])
					top.edge++
				}
				continue
			}
			if low[v] == top.number {
				start := len(closed)
				for member := int32(-1); member != v; open = open[:len(open)-1] {
					member = open[len(open)-1]
					low[member] = done
					closed = append(closed, member)
				}
				slices.Sort(closed[start:])
				components = append(components, closed[start:len(closed):len(closed)])
			}
			path = path[:len(path)-1]
		}
	}
	return components
}

// Cycles returns the components that have several vertices.
func (g Graph) Cycles() [][]int32 {
	return slices.DeleteFunc(g.Components(), func(c []int32) bool { return len(c) == 1 })
}
