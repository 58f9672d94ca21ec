package blueprint

import (
	"cmp"
	"slices"

	"github.com/chicle-ui/chicle/internal/graph"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A variable is a Target together with the element that it is seen from.
type variable struct {
	element *Element
	target  Target
}

// A Loop is a set of default rows that read each other across elements.
type Loop struct {
	Rows    []*Row
	Problem *problem.Problem
}

// Locate finds the variable that another element's row reads. Either result is zero if it does not exist.
func (l *Library) Locate(a Address) (*Element, Target) {
	e, _ := l.Element(a.Element)
	if e == nil {
		return nil, Target{}
	}
	return e, e.Resolve(a.Path)
}

// LoopsFrom follows the rows behind an authored variable, and returns the loops across elements that it meets.
// A library returns each loop once.
func (l *Library) LoopsFrom(e *Element, t Target) (loops []Loop) {
	start := variable{e, t}
	if row, _ := t.Writer(); row == nil || l.traced[start] {
		return nil
	}
	var (
		needs    = graph.Graph{nil}
		found    = []variable{start}
		vertices = map[variable]int32{start: 0}
		writers  []*Row
	)
	for vertex := 0; vertex < len(found); vertex++ {
		row, inputs := l.inputsOf(found[vertex])
		writers = append(writers, row)
		for _, input := range inputs {
			if _, ok := vertices[input]; !ok {
				vertices[input], found = needs.Add(), append(found, input)
			}
			needs.Link(int32(vertex), vertices[input])
		}
	}
	for _, v := range found {
		l.traced[v] = true
	}
	for _, component := range needs.Components() {
		members := make(map[variable]bool, len(component))
		for _, v := range component {
			members[found[v]] = true
		}
		// A loop may be one variable, if its row reads an element that contains the row's own.
		if slices.ContainsFunc(component, func(v int32) bool { return l.readsForeign(writers[v], members) }) {
			loops = append(loops, loopOf(component, writers))
		}
	}
	return loops
}

func (l *Library) inputsOf(v variable) (row *Row, inputs []variable) {
	row, scope := v.target.Writer()
	if row == nil || l.traced[v] {
		return nil, nil
	}
	for _, read := range row.Reads {
		if read.Exists() {
			inputs = append(inputs, variable{v.element, read.Under(scope)})
		} else if read.Foreign.Element != "" {
			if e, t := l.Locate(read.Foreign); t.Exists() {
				inputs = append(inputs, variable{e, t})
			}
		}
	}
	return row, inputs
}

func (l *Library) readsForeign(row *Row, among map[variable]bool) bool {
	return row != nil && slices.ContainsFunc(row.Reads, func(read Read) bool {
		if read.Foreign.Element == "" {
			return false
		}
		e, t := l.Locate(read.Foreign)
		return among[variable{e, t}]
	})
}

func loopOf(cycle []int32, writers []*Row) Loop {
	rows := make([]*Row, len(cycle))
	for i, vertex := range cycle {
		rows[i] = writers[vertex]
	}
	slices.SortFunc(rows, func(a, b *Row) int {
		return cmp.Or(cmp.Compare(a.State.Source.Name, b.State.Source.Name), cmp.Compare(a.Saved.At, b.Saved.At))
	})
	return Loop{rows, loopProblem(rows[0], rows)}
}

// Writer returns the default row that gives a variable its authored value, and the place of that row's element.
// The row is nil if a saved value has the last word.
func (t Target) Writer() (row *Row, scope *Route) {
	for r := t.Route; r != nil; r = r.Parent {
		if writer, sets := r.Element.defaultWriter(t.Within(r)); sets {
			row, scope = writer, r
		}
	}
	return row, scope
}

// defaultWriter reports whether the element's default states set a variable, and by which row if by one.
func (e *Element) defaultWriter(t Target) (*Row, bool) {
	if e.defaults == nil {
		e.defaults = map[Target]*Row{}
		for _, layer := range e.Layers {
			for _, a := range layer.Assignments {
				e.defaults[a.Target] = nil
			}
			for _, row := range layer.Rows {
				e.defaults[row.Target] = row
			}
		}
	}
	row, sets := e.defaults[t]
	return row, sets
}
