package chicle_test

import (
	"image/color"
	"math"
	"reflect"
	"runtime"
	"testing"
	"weak"

	"github.com/chicle-ui/chicle"
)

// A monkey calls the methods of nodes, variables, animators and input with arguments that are right, wrong or absurd.
type monkey struct {
	*session
	toys  []*chicle.Node
	calls int
}

func (m *monkey) toy() *chicle.Node {
	n := pick(m.Rand, m.toys...)
	for range m.IntN(3) {
		if n.ChildCount() > 0 {
			n = n.Child(m.IntN(n.ChildCount()))
		}
	}
	return n
}

func (m *monkey) argument(t reflect.Type) reflect.Value {
	var x any
	switch {
	case t == reflect.TypeFor[*chicle.Node]():
		x = m.toy()
	case t == reflect.TypeFor[color.Color]():
		x = color.Gray{uint8(m.IntN(256))}
	case t == reflect.TypeFor[chicle.Value]():
		x = chicle.ValueOf(m.argument(reflect.TypeFor[any]()).Interface())
	case t == reflect.TypeFor[any]():
		x = pick[any](m.Rand, 1, 2.5, "S0", "A", true, math.Inf(1), color.White, []int{})
	case t.Kind() == reflect.String:
		x = m.nodePath(2) + pick(m.Rand, "", "A", "X", "V", "E", "Look", "S0", "Look/S1", "LookState", "Parent", "Color", "AbsoluteWidth", "[IsBold=true]é\n")
	case t.Kind() == reflect.Bool:
		x = m.IntN(4) > 0
	case t.Kind() == reflect.Func:
		return reflect.MakeFunc(t, func([]reflect.Value) (results []reflect.Value) {
			for result := range t.Outs() {
				results = append(results, reflect.Zero(result))
			}
			return results
		})
	case reflect.Zero(t).CanFloat():
		x = pick(m.Rand, 0, 1, 7.5, 60, 300, -20, 1e30, math.NaN())
	case reflect.Zero(t).CanInt(), reflect.Zero(t).CanUint():
		x = pick(m.Rand, 0, 1, 2, 3, 9, 200, -1, math.MaxInt32)
	default:
		return reflect.Zero(t)
	}
	return reflect.ValueOf(x).Convert(t)
}

func (m *monkey) callOn(receiver any) {
	v := reflect.ValueOf(receiver)
	index := m.IntN(v.NumMethod())
	if name := v.Type().Method(index).Name; name == "SetFontSize" || name == "SetFontScale" {
		return // giant glyphs fill their cache up to its budget, which would hide a leak
	}
	method := v.Method(index)
	arguments := make([]reflect.Value, method.Type().NumIn())
	for i := range arguments {
		arguments[i] = m.argument(method.Type().In(i))
	}
	if method.Type().IsVariadic() {
		arguments = arguments[:len(arguments)-1]
	}
	method.Call(arguments)
}

func (m *monkey) play() {
	m.calls++
	switch ui := m.live; m.IntN(100) {
	case 0, 1:
		m.step()
	case 2, 3:
		ui.Update(1.0 / 60)
		ui.Frame()
	case 4:
		must(ui.tb, ui.SetTheme(chicle.Theme{}.With(styles, "Height", m.number()).With("Standards/Text", "Width", m.number())))
	case 5, 6:
		pick(m.Rand, ui.OverlayRoot(), m.toy()).AddChild(m.toy())
	case 7, 8, 9, 10, 11, 12, 13, 14:
		m.callOn(ui.Input())
	case 15, 16, 17, 18, 19:
		m.callOn(m.toy().Variable(m.argument(reflect.TypeFor[string]()).String()))
	case 20, 21:
		m.callOn(m.toy().Animator())
	default:
		m.callOn(m.toy())
	}
}

// visit is one stay on the screen, which ends as a restart would.
func (m *monkey) visit(t *testing.T) {
	ui := m.live
	screen, err := ui.Show("Screens/Main")
	must(t, err)
	ui.built, m.session.calls, m.log, m.roots, m.toys = map[string]*chicle.Node{"": screen}, nil, nil, []string{""}, nil
	for _, element := range []string{"Screens/Main", "Components/P3", "Standards/Text", "Standards/NineSlice", "Standards/Circle"} {
		m.toys = append(m.toys, ui.build(element))
	}
	for range 1000 {
		m.play()
	}
	ui.OverlayRoot().RemoveChildren()
	must(t, ui.SetTheme(chicle.Theme{}))
	m.compare(t, true)
	ui.Root().RemoveChildren()
	ui.problems = nil
}

func TestASoakEndsAsARestartAndFreesItsNodes(t *testing.T) {
	m := &monkey{session: newSession(t, 1)}
	var dropped []weak.Pointer[chicle.Node]
	visits := seeds(20)
	for visit := range visits {
		for _, n := range append(m.toys, m.live.built[""]) {
			dropped = append(dropped, weak.Make(n))
		}
		m.files.Elements = newDesigner(uint64(visit)).files.Elements
		m.live.save()
		m.visit(t)
		if (visit+1)%(visits/4+1) == 0 {
			t.Logf("after %d calls the heap is %d bytes", m.calls, liveHeap())
		}
	}
	m.live.Input().Cancel()
	m.live.Update(0)
	m.live.Frame()
	liveHeap()
	for i, n := range dropped {
		if n.Value() != nil {
			t.Errorf("node %d of the %d that the game dropped is still held", i, len(dropped))
		}
	}
	runtime.KeepAlive(m)
}
