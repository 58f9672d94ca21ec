package chicle_test

import (
	"runtime"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func wantNoAllocation(t *testing.T, f func()) {
	t.Helper()
	for range 4 {
		f()
	}
	if n := testing.AllocsPerRun(50, f); n != 0 {
		t.Errorf("allocated %v times a round, want 0", n)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, c := range steadyChanges {
		t.Run(c.name, func(t *testing.T) {
			g, _ := shown(t, shop(2), "Screens/Main")
			wantNoAllocation(t, g.frames(c))
		})
	}
}

func TestRowsAllocateNothing(t *testing.T) {
	for _, rows := range [][]string{
		{"Y = Clamp(Sin(X) * 2.5, 0, Width) + Components/Styles.Width", "Visible = Y > 1 && XOrigin == \"Left\""},
		{"Y = X > 0", "XOrigin = X", "Alpha = X * 1e30"}, // refused
		{"Y = X / 0", "Width = Nobody.X + X"},            // no value
		{"Y = Width + X", "Width = Y", "Height = Y + X"}, // a loop
		{"Width = AbsoluteWidth + X"},                    // never settles
	} {
		t.Run(rows[0], func(t *testing.T) {
			files := projecttest.New()
			files.Component("Styles")
			for _, row := range rows {
				files.Component("Part").Row("", row)
			}
			g, part := shown(t, files, "Components/Part")
			x := float32(0)
			wantNoAllocation(t, func() {
				x++
				part.SetX(x)
				g.Update(0)
			})
		})
	}
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only empties pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func countNodes(n *chicle.Node) int {
	count := 1
	for _, child := range n.Children() {
		count += countNodes(child)
	}
	return count
}

func TestAScreensMemoryIsSmallAndIsReturned(t *testing.T) {
	// The font, the atlas and the compiled elements stay, and are not the screen's.
	g, _ := shown(t, shop(100), "Components/Tile")
	g.Frame()
	g.build("Screens/Main")
	before := liveHeap()
	screen, err := g.Show("Screens/Main")
	must(t, err)
	g.Frame()
	nodes := countNodes(screen)
	if perNode := (liveHeap() - before) / nodes; perNode > 1024 {
		t.Errorf("a node takes %d bytes, want at most 1024", perNode)
	} else {
		t.Log(perNode, "bytes a node")
	}
	screen.Remove()
	g.Frame()
	if left := liveHeap() - before; left > 50_000 {
		t.Errorf("%d bytes are left of %d nodes", left, nodes)
	}
	runtime.KeepAlive(g)
}
