package chicle_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

// A spreadsheet is the slow twin of live rows: it works each cell out from nothing. Its cells are named by their
// paths on the screen, and those of the styles component as a row names them.
type spreadsheet struct {
	values   map[string]int
	formulas map[string][2]string
}

func (s *spreadsheet) value(cell string, known map[string]int) int {
	reads, ok := s.formulas[cell]
	if !ok {
		return s.values[cell]
	}
	if _, ok := known[cell]; !ok {
		known[cell] = (s.value(reads[0], known) + 3*s.value(reads[1], known) + 1) % 1009
	}
	return known[cell]
}

func formula(target string, reads [2]string) string {
	return fmt.Sprintf("%s = (%s + 3 * %s + 1) %% 1009", target, reads[0], reads[1])
}

// A randomGraph is a screen with two instances of a component that derives from a base, and its twin.
type randomGraph struct {
	*rand.Rand
	spreadsheet
	files *projecttest.Project
}

const stylePrefix = "Components/Styles."

var graphInstances = []string{"A", "B"}

func newRandomGraph(seed uint64, size int) *randomGraph {
	g := &randomGraph{rand.New(rand.NewPCG(seed, 2)), spreadsheet{map[string]int{}, map[string][2]string{}}, projecttest.New()}
	styles, base := g.files.Component("Styles"), g.files.Component("Base")
	derived := g.files.Component("Derived").Base("Base")
	screen := g.files.Screen("Main").Instance("A", "Derived").Instance("B", "Derived")

	var readable []string
	for i := range 6 {
		name := "S" + strconv.Itoa(i)
		g.declare(styles, name, stylePrefix)
		if i > 2 {
			reads := [2]string{pick(g.Rand, readable...), pick(g.Rand, readable...)}
			styles.Row("", formula(name, reads))
			g.formulas[stylePrefix+name] = reads
		}
		readable = append(readable, stylePrefix+name)
	}
	for i := range 3 { // a loop keeps its stored values, and what reads it still runs
		name := "L" + strconv.Itoa(i)
		g.declare(base, name, "A.", "B.")
		base.Row("", formula(name, [2]string{"L" + strconv.Itoa((i+1)%3), readable[0]}))
		readable = append(readable, name)
	}
	for i := range size {
		name := "V" + strconv.Itoa(i)
		g.declare(base, name, "A.", "B.")
		switch isInput := i < 3 || g.IntN(size) < 4; {
		case !isInput:
			g.addRow(base, name, readable)
			if g.IntN(4) == 0 {
				g.addRow(derived, name, readable)
			}
		case g.IntN(2) == 0: // the screen feeds B from A
			reads := [2]string{"A.V" + strconv.Itoa(g.IntN(size)), "A.V0"}
			screen.Row("B", formula(name, reads))
			g.formulas["B."+name] = reads
		}
		readable = append(readable, name)
	}
	rows := base.States[0].Rows
	g.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return g
}

func (g *randomGraph) declare(e *projecttest.Element, name string, prefixes ...string) {
	stored := g.IntN(1000)
	e.Var(name, "int", stored)
	for _, prefix := range prefixes {
		g.values[prefix+name] = stored
	}
}

// addRow reads the latest variable, which makes chains, and any earlier one, which makes diamonds.
func (g *randomGraph) addRow(e *projecttest.Element, name string, readable []string) {
	reads := [2]string{readable[len(readable)-1], pick(g.Rand, readable...)}
	e.Row("", formula(name, reads))
	for _, instance := range graphInstances {
		cells := reads
		for i, read := range reads {
			if !strings.HasPrefix(read, stylePrefix) {
				cells[i] = instance + "." + read
			}
		}
		g.formulas[instance+"."+name] = cells
	}
}

func TestLiveRowsEqualWorkingEverythingOut(t *testing.T) {
	for seed := range seeds(30) {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			size := 5 + seed%30
			if seed%30 == 0 {
				size = 3000
			}
			graph := newRandomGraph(uint64(seed), size)
			g, screen := shown(t, graph.files, "Screens/Main")
			g.wantProblems("GUM0013 Base")
			cells := slices.Sorted(maps.Keys(graph.values))
			inputs := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return graph.formulas[cell] != [2]string{} })
			write := func() {
				cell, value := pick(graph.Rand, inputs...), graph.IntN(1000)
				graph.values[cell] = value
				if name, isStyle := strings.CutPrefix(cell, stylePrefix); isStyle {
					must(t, g.SetStyle("Components/Styles", name, value))
				} else {
					screen.Variable(cell).SetInt(value)
				}
			}
			for range 15 {
				if graph.IntN(3) == 0 {
					g.Batch(func() { write(); write(); write() })
				} else {
					write()
				}
				known := map[string]int{}
				for _, cell := range cells {
					if got, err := screen.Get(cell); !strings.HasPrefix(cell, stylePrefix) && got.Int() != graph.value(cell, known) {
						t.Fatalf("%s = %v, %v; want %d", cell, got, err, graph.value(cell, known))
					}
				}
			}
		})
	}
}
