package blueprint

import "slices"

// Live holds the rows of an element that have live inputs, in an order in which each needs to run only once.
//
// Where those rows read or write inside an instance, the instance's own live rows are taken in as well, so one
// table orders all the rows that can affect each other, and each node belongs to at most one table.
type Live struct {
	Members []Member // the element first; an owner before its instances
	Rows    []LiveRow
	Ambient []Cell // the laid-out values, indexes and language that the rows read
}

// A Member is a node that the table's rows belong to, read or write.
type Member struct {
	Route *Route
	Owner int32   // the member at Route.Parent
	Ranks []int32 // by Row.Index, where the member's own live rows are in Live.Rows

	readers [][]int32 // by slot, from Language, the lowest
}

// A Cell is a variable of a member. Member is one of the constants below for other inputs.
type Cell struct {
	Member int32
	Slot   Slot
}

// What a Cell can be instead of a member's variable.
const (
	NoMember      = -1 - iota // a name that means nothing
	ForeignMember             // a variable of another element
	AmbientMember             // Slot is an index in Live.Ambient
)

// A LiveRow is a row at its place in a table.
type LiveRow struct {
	Row *Row
	// These repeat Row's, so that running a long table reads its memory in order.
	Formula
	State *State
	Index int32

	Inputs  []Cell
	Output  Cell
	Scope   int32   // the member whose row it is
	Looped  bool    // it is part of a loop, at least in some state
	Skipped bool    // because of a loop, it never runs
	Rivals  []Rival // it rests while one of these is current
}

// A Rival is a state that has a row for the same variable, or one that would close a loop.
type Rival struct {
	Member int32
	State  *State
}

// Readers returns the rows that read one of the member's variables.
func (m *Member) Readers(slot Slot) []int32 {
	if i := slot - Language; int(i) < len(m.readers) {
		return m.readers[i]
	}
	return nil
}

// A table is a Live being built. Until the rows are ordered, ambient inputs are cells like any other.
type table struct {
	Live
	members map[*Route]int32
	chosen  map[int32][]Cell // for each row that chooses a state, what those states write
}

func (c *compiler) compileLive() {
	if !slices.ContainsFunc(c.Rows, func(row *Row) bool { return row.IsLive }) {
		return
	}
	t := &table{members: map[*Route]int32{}, chosen: map[int32][]Cell{}}
	t.addMember(c.Self)
	rivals := map[Target][]Rival{}
	for _, row := range c.Rows {
		if row.State.Category != nil {
			rivals[row.Target] = append(rivals[row.Target], Rival{0, row.State})
		}
	}
	var own []LiveRow
	for _, row := range c.Rows {
		if row.IsLive {
			live := t.place(row)
			if row.State.Category == nil {
				live.Rivals = rivals[row.Target]
			}
			own = append(own, live)
		}
	}
	t.Rows = append(t.Rows, own...) // after those of instances, so that a container's row is the later write
	t.findChosen()
	c.Problems = append(c.Problems, t.skipLoops()...)
	t.order()
	t.index()
	c.Live = new(t.Live)
}

func (t *table) place(row *Row) LiveRow {
	live := LiveRow{Row: row, Formula: row.Formula(), State: row.State, Index: row.Index}
	live.Output, live.Inputs = t.cell(row.Target), make([]Cell, len(row.Reads))
	for i, read := range row.Reads {
		switch {
		case read.Exists():
			live.Inputs[i] = t.cell(read.Target)
		case read.Foreign.Element != "":
			live.Inputs[i].Member = ForeignMember
		default:
			live.Inputs[i].Member = NoMember
		}
	}
	if row.Category() != nil {
		row.Writes(func(written Target) { t.include(written.Route) })
	}
	return live
}

func (t *table) cell(target Target) Cell { return Cell{t.include(target.Route), target.Slot} }

func (t *table) addMember(r *Route) int32 {
	t.members[r] = int32(len(t.Members))
	t.Members = append(t.Members, Member{Route: r, Owner: t.members[r.Parent]})
	return t.members[r]
}

// include makes members of the nodes along a route, and takes in their tables.
func (t *table) include(r *Route) int32 {
	if _, ok := t.members[r]; !ok {
		t.include(r.Parent)
	}
	if member, ok := t.members[r]; ok { // perhaps through its owner's table
		return member
	}
	inner := r.Element.Live
	if inner == nil {
		return t.addMember(r)
	}
	first := t.addMember(r)
	for _, m := range inner.Members[1:] {
		t.addMember(t.Members[first+m.Owner].Route.Child(m.Route.Index))
	}
	for _, row := range inner.Rows {
		t.Rows = append(t.Rows, row.shifted(inner, first))
	}
	return first
}

// shifted returns a row of an instance's table as a row of one in which that table's members start at first.
func (row LiveRow) shifted(inner *Live, first int32) LiveRow {
	row.Scope += first
	row.Output.Member += first
	row.Inputs, row.Rivals = slices.Clone(row.Inputs), slices.Clone(row.Rivals)
	for i, input := range row.Inputs {
		if input.Member == AmbientMember {
			input = inner.Ambient[input.Slot]
		}
		if input.Member >= 0 {
			row.Inputs[i] = Cell{input.Member + first, input.Slot}
		}
	}
	for i := range row.Rivals {
		row.Rivals[i].Member += first
	}
	return row
}

func (t *table) findChosen() {
	for i, row := range t.Rows {
		if chooser := (Target{t.Members[row.Output.Member].Route, row.Output.Slot}); chooser.Category() != nil {
			chooser.Writes(func(written Target) {
				t.chosen[int32(i)] = append(t.chosen[int32(i)], Cell{t.members[written.Route], written.Slot})
			})
		}
	}
}

// index fills in the ways from a variable to its readers, and from an element's row to its rank.
func (t *table) index() {
	ambient := map[Cell]int{}
	for rank, row := range t.Rows {
		scope := &t.Members[row.Scope]
		if scope.Ranks == nil {
			scope.Ranks = make([]int32, len(scope.Route.Element.Rows))
		}
		scope.Ranks[row.Index] = int32(rank)
		for i, input := range row.Inputs {
			if input.Member < 0 || row.Skipped {
				continue
			}
			t.Members[input.Member].addReader(input.Slot, int32(rank))
			if input.Slot.IsAmbient() {
				if _, ok := ambient[input]; !ok {
					ambient[input] = len(t.Ambient)
					t.Ambient = append(t.Ambient, input)
				}
				row.Inputs[i] = Cell{AmbientMember, Slot(ambient[input])}
			}
		}
	}
}

func (m *Member) addReader(slot Slot, rank int32) {
	i := int(slot - Language)
	if missing := i + 1 - len(m.readers); missing > 0 {
		m.readers = append(m.readers, make([][]int32, missing)...)
	}
	m.readers[i] = append(m.readers[i], rank)
}
