package layout_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chicle-ui/chicle/internal/schema"
)

// inventory is a screen of shelves, each a column of 80 six-node items: a frame behind an icon, a name and a count.
func inventory(shelves int) *widget {
	columns := make([]*widget, shelves)
	for i := range columns {
		groups := make([]*widget, 10)
		for j := range groups {
			items := make([]*widget, 8)
			for k := range items {
				items[k] = node(fullWidth+heightByKids,
					node(fullWidth+fullHeight),
					node("StackSpacing=3"+row+fullWidth+heightByKids,
						node("icon Width=18 Height=18"),
						node(fmt.Sprint("name Width=1:Ratio letters=", 5+k, heightByKids)),
						node("count letters=2"+byKids)))
			}
			groups[j] = node("group StackSpacing=2"+column+fullWidth+heightByKids, items...)
		}
		columns[i] = node("shelf Width=1:Ratio"+column+fullHeight, groups...)
	}
	screen := node(row+fullWidth+fullHeight, columns...)
	screen.Update(float32(300*shelves), 2000)
	return screen
}

func TestAChangeCostsOnlyWhatItTouches(t *testing.T) {
	for _, change := range []struct {
		name, words string
		want        calls
	}{
		{"icon", "Width=30", calls{measured: 2, moved: 2, resized: 2}},
		{"count", "letters=2", calls{measured: 2}},
		{"group", "X=7", calls{moved: 1}},
		{"group", "Y=7", calls{moved: 10}},
		{"icon", "letters=9", calls{}},
	} {
		screen := inventory(3)
		screen.takeCalls()
		screen.find(change.name).apply(change.words)
		screen.Update(900, 2000)
		if got := screen.takeCalls(); got != change.want {
			t.Errorf("%s %s cost %+v, want %+v", change.name, change.words, got, change.want)
		}
	}
}

func TestUpdateAllocatesNothing(t *testing.T) {
	screen := inventory(2)
	icon := screen.find("icon")
	size := float32(20)
	if n := testing.AllocsPerRun(10, func() {
		size++
		icon.set(schema.VarHeight, schema.Float(size))
		screen.Update(30*size, 2000)
	}); n != 0 {
		t.Errorf("a change and a resize allocated %v times, want 0", n)
	}
}

func TestDeepNestingMeasuresEachLevelOnce(t *testing.T) {
	const depth = 500
	leaf := node(tile)
	tree := leaf
	for range depth {
		tree = node("Width=1:RelativeToChildren Height=2:RelativeToChildren", tree)
	}
	for _, width := range []float32{40, 50} {
		leaf.set(schema.VarWidth, schema.Float(width))
		tree.Update(800, 600)
		if got, want := tree.box(), (box{0, 0, width + depth, 30 + 2*depth}); got != want {
			t.Errorf("the root is at %v, want %v", got, want)
		}
		if got := tree.takeCalls().measured; got != 2*depth {
			t.Errorf("measured %d times, want %d", got, 2*depth)
		}
	}
}

// Whatever a level is made of, repeating it must not double the work each time.
func TestCircularNestingIsNotExponential(t *testing.T) {
	const depth = 40
	for seed := range uint64(500) {
		e := editor{Rand: rand.New(rand.NewPCG(seed, 1))}
		levels := []*widget{e.tree(1), e.tree(1)}
		for _, level := range levels {
			level.apply("Visible=true IgnoredByParentSize=false")
		}
		tree := e.tree(1)
		for i := range depth {
			level := levels[i%2].copy()
			level.Insert(1, &tree.Node)
			tree = level
		}
		tree.Update(800, 600)
		if got, most := tree.takeCalls().measured, len(tree.all())*depth; got > most {
			t.Fatalf("seed %d: measured %d times, want at most %d", seed, got, most)
		}
	}
}

func longList(length int, words string) (list, last *widget) {
	first := node(tile)
	rows := make([]*widget, length)
	for i := range rows {
		rows[i] = first.copy()
	}
	list = node(words, rows...)
	list.Update(800, 600)
	return list, rows[length-1]
}

func TestAHundredThousandChildren(t *testing.T) {
	list, last := longList(100_000, "Width=400"+heightByKids+row+wraps)
	if got, want := last.box(), (box{360, 299_970, 40, 30}); got != want {
		t.Errorf("the last child is at %v, want %v", got, want)
	}
	if _, height := list.Size(); height != 300_000 {
		t.Errorf("the list is %v high, want 300000", height)
	}
}

func reportPerNode(b *testing.B, tree *widget) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(tree.all())), "ns/node")
}

func BenchmarkFirstLayout(b *testing.B) {
	screen := inventory(20)
	for b.Loop() {
		b.StopTimer()
		fresh := screen.copy()
		b.StartTimer()
		fresh.Update(6000, 2000)
	}
	reportPerNode(b, screen)
}

func BenchmarkResize(b *testing.B) {
	screen := inventory(20)
	for i := 0; b.Loop(); i++ {
		screen.Update(float32(5000+i%2*900), 2000)
	}
	reportPerNode(b, screen)
}

func benchmarkChange(b *testing.B, tree, w *widget, v schema.Var) {
	for i := 0; b.Loop(); i++ {
		w.set(v, schema.Float(float32(20+i%2)))
		tree.Update(6000, 2000)
	}
}

func BenchmarkChange(b *testing.B) {
	for _, shelves := range []int{2, 20} {
		b.Run(fmt.Sprint("icon/shelves=", shelves), func(b *testing.B) {
			screen := inventory(shelves)
			benchmarkChange(b, screen, screen.find("icon"), schema.VarWidth)
		})
	}
	for _, length := range []int{100, 100_000} {
		b.Run(fmt.Sprint("indent/rows=", length), func(b *testing.B) {
			list, last := longList(length, column+heightByKids)
			benchmarkChange(b, list, last, schema.VarX)
		})
	}
}
