package chicle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// The names in random projects come from small pools, so that edits collide, names go missing and return.
var (
	randomParts     = []string{"P0", "P1", "P2", "P3"}
	randomInstances = []string{"A", "B", "C"}
	randomNumbers   = []string{"X", "Y", "Width", "Height", "Alpha", "V", "E"} // V is custom and E exposed
	randomStates    = []string{"S0", "S1"}
	randomLooks     = []string{"Look", "Mood"}
	randomStyles    = []string{"V", "W", "X", "Y"}
)

// A designer makes random edits to a project of a styles component, four parts and a screen.
type designer struct {
	*rand.Rand
	files *projecttest.Project
}

func newDesigner(seed uint64) *designer {
	d := &designer{rand.New(rand.NewPCG(seed, 1)), projecttest.New()}
	d.files.Component("Styles").Var("V", "float", 3.0).Var("W", "float", 5.0).Row("", "X = V + W")
	for _, name := range randomParts {
		d.files.Component(name).Var("V", "float", 1.0)
	}
	d.files.Screen("Main").Instance("A", "P3").Instance("B", "P2").Instance("C", "P1")
	for range 60 {
		d.edit()
	}
	return d
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func (d *designer) number() float64 { return float64(d.IntN(9)) }

// nodePath returns "", or instance names that end in a dot.
func (d *designer) nodePath(depth int) (path string) {
	for range d.IntN(depth + 1) {
		path += pick(d.Rand, randomInstances...) + "."
	}
	return path
}

func (d *designer) operand() string {
	switch d.IntN(8) {
	case 0, 1, 2:
		return "Components/Styles." + pick(d.Rand, randomStyles...)
	case 3:
		return "Components/" + pick(d.Rand, randomParts...) + "." + d.nodePath(1) + pick(d.Rand, randomNumbers...)
	}
	return d.nodePath(2) + pick(d.Rand, randomNumbers...)
}

func (d *designer) row() (owner, text string) {
	owner = pick(d.Rand, "", "", "A", "B", "C")
	switch d.IntN(8) {
	case 0:
		return owner, fmt.Sprintf(`%sState = %s > 4 ? "S0" : "S1"`, pick(d.Rand, randomLooks...), d.operand())
	case 1, 2:
		return owner, fmt.Sprintf("%s = (%s + %s) %% 10", pick(d.Rand, randomNumbers...), d.operand(), d.operand())
	}
	return owner, pick(d.Rand, randomNumbers...) + " = " + d.operand()
}

func (d *designer) edit() {
	rank := d.IntN(len(randomParts) + 1) // an element holds only parts of a lower rank
	e := d.files.Screen("Main")
	if rank < len(randomParts) {
		e = d.files.Component(randomParts[rank])
	}
	types := append([]string{"Container", "Text"}, randomParts[:rank]...)
	instance := pick(d.Rand, randomInstances...)
	switch d.IntN(20) {
	case 0, 1, 2, 3:
		e.Instance(instance, pick(d.Rand, types...))
	case 4:
		e.DropInstance(instance)
	case 5:
		d.Shuffle(len(e.Instances), func(i, j int) { e.Instances[i], e.Instances[j] = e.Instances[j], e.Instances[i] })
	case 6:
		e.Set(instance+".Parent", pick(d.Rand, "", "A", "B", "C", "A.B", "B.A"))
	case 7:
		if rank < len(randomParts) {
			e.Base(pick(d.Rand, types...))
		}
	case 8:
		e.Expose(instance+"."+pick(d.Rand, randomNumbers...), "E")
	case 9:
		d.files.Component("Styles").Set(pick(d.Rand, randomStyles...), d.number())
	case 10:
		e.Set("ChildrenLayout", pick(d.Rand, chicle.LayoutRegular, chicle.LayoutTopToBottomStack))
	default:
		d.editState(e)
	}
}

func (d *designer) editState(e *projecttest.Element) {
	if d.IntN(2) == 0 {
		e.State(pick(d.Rand, randomLooks...) + "/" + pick(d.Rand, randomStates...))
	}
	switch d.IntN(12) {
	case 0:
		e.DropRows()
	case 1:
		e.Unset(d.nodePath(1) + pick(d.Rand, randomNumbers...))
	case 2:
		e.Set(d.nodePath(1)+pick(d.Rand, randomLooks...)+"State", pick(d.Rand, randomStates...))
	case 3, 4, 5, 6:
		e.Set(d.nodePath(1)+pick(d.Rand, randomNumbers...), d.number())
	case 7:
		if last := len(e.States) - 1; last > 0 && d.IntN(3) == 0 {
			e.States = slices.Delete(e.States, last, last+1)
		}
	default:
		e.Row(d.row())
	}
}
