package blueprint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/problem"
)

// skipLoops marks the rows that read each other: first among the default rows, then for each state among its
// rows and the default rows that it leaves in force.
func (t *table) skipLoops() (problems []*problem.Problem) {
	for _, tangle := range t.loopsAmong(t.rowsWhere(func(*LiveRow) bool { return true })) {
		defaults := slices.DeleteFunc(slices.Clone(tangle), func(i int32) bool { return t.Rows[i].Row.State.Category != nil })
		for _, loop := range t.loopsAmong(defaults) {
			problems = append(problems, t.describe(loop))
			for _, i := range loop {
				t.Rows[i].Looped, t.Rows[i].Skipped = true, true
			}
		}
		var tried []Rival
		for _, i := range tangle {
			if state := t.stateOf(i); state.State.Category != nil && !slices.Contains(tried, state) {
				tried = append(tried, state)
				problems = append(problems, t.skipLoopsIn(state, tangle)...)
			}
		}
	}
	return problems
}

func (t *table) stateOf(row int32) Rival { return Rival{t.Rows[row].Scope, t.Rows[row].Row.State} }

func (t *table) skipLoopsIn(state Rival, tangle []int32) (problems []*problem.Problem) {
	inForce := slices.DeleteFunc(slices.Clone(tangle), func(i int32) bool {
		row := &t.Rows[i]
		return t.stateOf(i) != state && (row.Row.State.Category != nil || slices.Contains(row.Rivals, state))
	})
	for _, loop := range t.loopsAmong(inForce) {
		problems = append(problems, t.describe(loop))
		for _, i := range loop {
			row := &t.Rows[i]
			if row.Looped = true; t.stateOf(i) == state {
				row.Skipped = true
			} else {
				row.Rivals = append(slices.Clip(row.Rivals), state)
			}
		}
	}
	return problems
}

func (t *table) loopsAmong(rows []int32) (loops [][]int32) {
	for _, cycle := range t.needs(rows).Cycles() {
		var loop []int32
		for _, vertex := range cycle {
			if int(vertex) < len(rows) {
				loop = append(loop, rows[vertex])
			}
		}
		loops = append(loops, loop)
	}
	return loops
}

// describe blames the row without which there would be no loop: a container's before an instance's, a state's
// before a default one, a derived element's before its base's.
func (t *table) describe(loop []int32) *problem.Problem {
	lateness := func(i int32) []int {
		row := &t.Rows[i]
		inState := 0
		if row.Row.State.Category != nil {
			inState = 1
		}
		return []int{-int(row.Scope), inState, row.Row.State.Layer}
	}
	blamed := slices.MaxFunc(loop, func(a, b int32) int { return slices.Compare(lateness(a), lateness(b)) })
	rows := make([]*Row, len(loop))
	for i, member := range loop {
		rows[i] = t.Rows[member].Row
	}
	return loopProblem(t.Rows[blamed].Row, rows)
}

func loopProblem(blamed *Row, rows []*Row) *problem.Problem {
	var quoted []string
	for _, row := range rows {
		text := "`" + Excerpt(row.Saved.Text) + "`"
		if row.Saved.Owner != "" {
			text += " on " + row.Saved.Owner
		}
		if source := row.State.Source; source != blamed.State.Source {
			text += fmt.Sprintf(" in %s", source.Name)
		}
		quoted = append(quoted, text)
	}
	return problem.New(problem.RowLoop, blamed.Place(), "rows of %s, state %s, form a loop and are skipped: %s",
		blamed.State.Source.Name, blamed.State.Name, strings.Join(slices.Compact(quoted), ", "))
}
