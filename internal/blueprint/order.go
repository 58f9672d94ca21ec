package blueprint

import (
	"cmp"
	"slices"

	"github.com/chicle-ui/chicle/internal/graph"
)

// needsGraph has an edge from each row to the variables that it reads, and from each variable to the rows that
// write it. The first vertices are the rows, in the order given.
type needsGraph struct {
	graph.Graph
	cells map[Cell]int32
}

func (t *table) needs(rows []int32) *needsGraph {
	g := &needsGraph{make(graph.Graph, len(rows), 2*len(rows)), make(map[Cell]int32, len(rows))}
	for vertex, i := range rows {
		row := &t.Rows[i]
		if row.Skipped {
			continue
		}
		g.writes(int32(vertex), row.Output)
		for _, input := range row.Inputs {
			if input.Member >= 0 {
				g.reads(int32(vertex), input)
			}
		}
	}
	return g
}

func (g *needsGraph) vertex(c Cell) int32 {
	v, ok := g.cells[c]
	if !ok {
		v = g.Add()
		g.cells[c] = v
	}
	return v
}

func (g *needsGraph) reads(row int32, c Cell) {
	v := g.vertex(c)
	g.Link(row, v)
}

func (g *needsGraph) writes(row int32, c Cell) {
	v := g.vertex(c)
	g.Link(v, row)
}

func (t *table) rowsWhere(keep func(*LiveRow) bool) (rows []int32) {
	for i := range t.Rows {
		if keep(&t.Rows[i]) {
			rows = append(rows, int32(i))
		}
	}
	return rows
}

// order sorts the rows so that each comes after those that it reads. It also tries to put a row after one that
// chooses a state which affects it, and after an earlier row for the same variable. Those wishes can form
// cycles; within one the reads alone decide, and the rows may need further passes.
func (t *table) order() {
	all := t.rowsWhere(func(*LiveRow) bool { return true })
	g := t.needs(all)
	byReads := g.ranks()

	lastWriter := make(map[Cell]int32, len(all))
	for _, i := range all {
		row := &t.Rows[i]
		if earlier, ok := lastWriter[row.Output]; ok {
			g.Link(i, earlier)
		}
		lastWriter[row.Output] = i
		if category := row.Row.State.Category; category != nil {
			g.reads(i, Cell{row.Scope, category.Slot})
		}
	}
	for _, i := range all {
		for _, written := range t.chosen[i] {
			g.writes(i, written)
			if writer, ok := lastWriter[written]; ok {
				g.Link(writer, i)
			}
		}
	}
	byWishes := g.ranks()

	slices.SortStableFunc(all, func(a, b int32) int {
		return cmp.Or(cmp.Compare(byWishes[a], byWishes[b]), cmp.Compare(byReads[a], byReads[b]))
	})
	sorted := make([]LiveRow, len(all))
	for rank, i := range all {
		sorted[rank] = t.Rows[i]
	}
	t.Rows = sorted
}

func (g *needsGraph) ranks() []int {
	ranks := make([]int, len(g.Graph))
	for rank, component := range g.Components() {
		for _, vertex := range component {
			ranks[vertex] = rank
		}
	}
	return ranks
}
