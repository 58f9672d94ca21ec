package layout_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chicle-ui/chicle/internal/schema"
)

// TestIncrementalEqualsFresh changes random trees, circular ones among them, and compares each result with that of
// a copy that is laid out for the first time.
func TestIncrementalEqualsFresh(t *testing.T) {
	for seed := range uint64(1000) {
		editAndCompare(t, seed)
	}
}

func FuzzIncrementalEqualsFresh(f *testing.F) {
	f.Add(uint64(1 << 40))
	f.Fuzz(editAndCompare)
}

func editAndCompare(t *testing.T, seed uint64) {
	e := editor{Rand: rand.New(rand.NewPCG(seed, 0)), extreme: seed%10 == 0, width: 800, height: 600}
	e.root = e.tree(3)
	for step := range 40 {
		before := snapshot(e.root.all())
		for range 1 + e.IntN(3)*e.IntN(2) {
			e.edit()
		}
		trees := []*widget{e.root}
		if len(e.detached) > 0 && e.IntN(3) == 0 {
			trees = append(trees, choose(&e, e.detached...))
		}
		for _, tree := range trees {
			tree.Update(e.width, e.height)
			if err := compare(tree, e.width, e.height, before); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
		}
	}
}

// A report is what a painter knows of a widget, and how often it had been told.
type report struct {
	left, top, rotation, width, height float32
	flipped                            bool
}

type sighting struct {
	report
	calls
}

func (w *widget) report() (r report) {
	r.left, r.top, r.rotation = w.Relative()
	r.width, r.height = w.Size()
	r.flipped = w.Flipped()
	return r
}

func snapshot(widgets []*widget) map[*widget]sighting {
	seen := make(map[*widget]sighting, len(widgets))
	for _, w := range widgets {
		seen[w] = sighting{w.report(), w.calls}
	}
	return seen
}

func compare(tree *widget, width, height float32, before map[*widget]sighting) error {
	if tree.Stale() {
		return errors.New("the tree is stale after Update")
	}
	fresh := tree.copy()
	fresh.Update(width, height)
	twins := fresh.all()
	for i, w := range tree.all() {
		got, want := w.report(), twins[i].report()
		old, known := before[w]
		switch {
		case got != want:
			return fmt.Errorf("node %d has %+v, but afresh %+v", i, got, want)
		case slices.ContainsFunc(new(w.box())[:], notFinite):
			return fmt.Errorf("node %d is at %v", i, w.box())
		case known && got != old.report && w.calls.moved == old.moved,
			known && (got.width != old.width || got.height != old.height) && w.calls.resized == old.resized:
			return fmt.Errorf("node %d went from %+v to %+v untold", i, old.report, got)
		}
	}
	return nil
}

func notFinite(f float32) bool { return !(math.Abs(float64(f)) <= math.MaxFloat32) }

func (w *widget) copy() *widget {
	children := w.children()
	for i, child := range children {
		children[i] = child.copy()
	}
	twin := node("", children...)
	twin.values, twin.content = w.values.Share(), w.content
	return twin
}

// An editor makes random changes to a tree, and to the parts that it has taken out.
type editor struct {
	*rand.Rand
	extreme       bool
	root          *widget
	detached      []*widget
	width, height float32
}

func choose[T any](e *editor, options ...T) T { return options[e.IntN(len(options))] }

func (e *editor) tree(depth int) *widget {
	var children []*widget
	for range min(depth, 1) * e.IntN(4) {
		children = append(children, e.tree(depth-1))
	}
	w := node("", children...)
	e.changeContent(w)
	for _, v := range []schema.Var{schema.VarWidthUnits, schema.VarHeightUnits, schema.VarChildrenLayout} {
		w.set(v, e.value(v))
	}
	for range e.IntN(8) {
		e.changeValue(w)
	}
	return w
}

func (e *editor) value(v schema.Var) schema.Value {
	switch typ := v.Type(); {
	case typ.Enum == schema.EnumDimensionUnit && e.IntN(3) == 0:
		return schema.EnumValue(schema.SizeRelativeToChildren)
	case typ.Kind == schema.KindEnum:
		return typ.Enum.Value(e.IntN(len(typ.Enum.Names())))
	case typ.Kind == schema.KindBool:
		return schema.Bool(e.IntN(3) > 0)
	case typ.Kind == schema.KindInt:
		return schema.Int(e.Int32N(5) - 1)
	case typ.Nullable && e.IntN(2) == 0:
		return schema.Null()
	case e.extreme && e.IntN(3) == 0:
		return schema.Float(choose[float32](e, math.MaxFloat32, -math.MaxFloat32, math.SmallestNonzeroFloat32))
	}
	return schema.Float(choose[float32](e, 0, 1, 2.5, -10, 30, 45, 90, 100, 250))
}

func (e *editor) changeValue(w *widget) {
	if e.IntN(40) == 0 {
		w.set(schema.VarPoints, schema.String(choose(e, "", "0,0 30,-8", "-5,60")))
		return
	}
	for {
		if v := schema.Var(e.IntN(int(schema.VarCount))); v.Effect() == schema.AffectsLayout {
			w.set(v, e.value(v))
			return
		}
	}
}

func (e *editor) changeContent(w *widget) {
	w.content = content{
		letters:   choose(e, 0, 0, 3, 4, 40),
		fileWidth: choose[float32](e, 0, 16, 50), fileHeight: choose[float32](e, 0, 16, 30),
		fontScale: choose[float32](e, 1, 2), zoom: choose[float32](e, 0, 1, 2),
	}
	w.ContentChanged()
}

func (e *editor) anyWidget() *widget {
	if len(e.detached) > 0 && e.IntN(5) == 0 {
		return choose(e, choose(e, e.detached...).all()...)
	}
	return choose(e, e.root.all()...)
}

func (e *editor) edit() {
	switch w := e.anyWidget(); e.IntN(20) {
	case 0:
		e.width, e.height = choose[float32](e, 0, 100, 800), choose[float32](e, 100, 600)
	case 1:
		w.Insert(e.IntN(3), &e.tree(1).Node)
	case 2:
		if parent := w.Parent(); parent != nil {
			parent.Remove(&w.Node)
			e.detached = append(e.detached, w)
		}
	case 3:
		e.move(w, e.anyWidget())
	case 4:
		children := w.children()
		e.Shuffle(len(children), func(i, j int) { children[i], children[j] = children[j], children[i] })
		kept := len(children) - e.IntN(min(len(children), 1)+1)
		w.adopt(children[:kept])
		e.detached = append(e.detached, children[kept:]...)
	case 5, 6, 7, 8:
		e.changeContent(w)
	default:
		e.changeValue(w)
	}
}

// move gives w a new parent by Insert, or by setting the children of the new parent and then of the old one.
func (e *editor) move(w, parent *widget) {
	old := w.Parent()
	if w == e.root || slices.Contains(w.all(), parent) {
		return
	}
	isMoved := func(other *widget) bool { return other == w }
	e.detached = slices.DeleteFunc(e.detached, isMoved)
	if old == &parent.Node || e.IntN(2) == 0 {
		parent.Insert(e.IntN(3), &w.Node)
		return
	}
	parent.adopt(append(parent.children(), w))
	if old != nil {
		widgetOf(old).adopt(slices.DeleteFunc(widgetOf(old).children(), isMoved))
	}
}
