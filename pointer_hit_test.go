package chicle_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/chicle-ui/chicle"
)

// slowHit looks at every node, by its box on the canvas. Each node takes the pointer in its box. sure is false if
// the point is so near an edge that rounding decides.
func slowHit(n *chicle.Node, x, y float64, sure *bool) *chicle.Node {
	if !n.Visible() {
		return nil
	}
	b := n.Box()
	sin, cos := math.Sincos(float64(b.Rotation) * math.Pi / 180)
	dx, dy := x-float64(b.X), y-float64(b.Y)
	along, down := dx*cos-dy*sin, dx*sin+dy*cos
	depth := min(along, down, float64(b.Width)-along, float64(b.Height)-down)
	if math.Abs(depth) < 0.01 {
		*sure = false
	}
	if n.ClipsChildren() && depth < 0 {
		return nil
	}
	for _, child := range slices.Backward(n.Children()) {
		if hit := slowHit(child, x, y, sure); hit != nil {
			return hit
		}
	}
	if depth < 0 || n.Standard() == "Screen" {
		return nil
	}
	return n
}

func TestHitsMatchLookingAtEveryNode(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		d := newDesk(t)
		number := func(least, most int) float32 { return float32(rapid.IntRange(least, most).Draw(r, "number")) }
		view := chicle.Viewport{Zoom: number(1, 6) / 2, OffsetX: number(0, 50), OffsetY: number(0, 50)}
		d.SetViewport(view)
		var target *chicle.Node
		nodes := []*chicle.Node{d.Screen()}
		pick := func(from int) *chicle.Node { return nodes[rapid.IntRange(from, len(nodes)-1).Draw(r, "node")] }
		add := func(parent *chicle.Node) {
			n := d.place(parent, "Container", "", number(-40, 150), number(-40, 150), number(0, 90), number(0, 90))
			n.OnPress(func(e *chicle.PointerEvent) { target = e.Target })
			nodes = append(nodes, n)
		}
		for range rapid.SampledFrom([]int{1, 5, 70}).Draw(r, "siblings") {
			add(d.Screen())
		}
		for range 30 {
			switch n := pick(1); rapid.IntRange(0, 9).Draw(r, "change") {
			case 0:
				n.SetRotation(number(-180, 180))
			case 1:
				n.SetClipsChildren(!n.ClipsChildren())
			case 2:
				n.SetVisible(!n.Visible())
			case 3:
				n.SetX(number(-200, 200))
			case 4:
				n.SetHeight(number(0, 300))
			case 5:
				n.SetFlipHorizontal(!n.FlipHorizontal())
			case 6:
				if parent := pick(0); !n.Contains(parent) {
					parent.AddChild(n)
				}
			default:
				add(n)
			}
			for range 4 {
				x, y := pick(1).ToCanvas(number(-5, 60)+0.5, number(-5, 60)+0.5)
				target = nil
				d.clickAt(view.ToFrame(x, y))
				d.Update(inputTick)
				sure := true
				if want := slowHit(d.Screen(), float64(x), float64(y), &sure); sure && target != want {
					r.Fatalf("at %v, %v the press went to node %d, want %d", x, y, slices.Index(nodes, target), slices.Index(nodes, want))
				}
			}
		}
	})
}

func TestTheEditorsEventSettingsDecideWhatIsHit(t *testing.T) {
	d := newDesk(t)
	outer := d.place(d.Screen(), "Container", "outer", 0, 0, 100, 100)
	inner := d.place(outer, "Container", "inner", 200, 0, 50, 50)
	d.place(inner, "ColoredRectangle", "picture", 0, 0, 20, 20)
	want := func(x float32, want *chicle.Node) {
		t.Helper()
		if got := d.NodeAt(x, 10); got != want {
			t.Errorf("at %v got %p, want %p", x, got, want)
		}
	}
	want(210, inner)
	want(240, nil)
	outer.SetExposeChildrenEvents(false)
	want(210, outer)
	outer.SetHasEvents(false)
	want(210, nil)
}

func TestOutsideItsParentATextIsHitOnlyAtItsLetters(t *testing.T) {
	d := newDesk(t)
	above := d.place(d.Screen(), "Container", "above", 0, 0, 200, 40)
	d.place(above, "ColoredRectangle", "", 0, 0, 200, 40)
	below := d.place(d.Screen(), "Container", "below", 0, 40, 200, 40)
	d.place(below, "Text", "", 0, -40, 200, 120).SetText("abc")
	for at, want := range map[[2]float32]*chicle.Node{{15, 10}: below, {100, 10}: above, {15, 30}: above, {100, 50}: below, {15, 100}: nil} {
		if got := d.NodeAt(at[0], at[1]); got != want {
			t.Errorf("at %v got %p, want %p", at, got, want)
		}
	}
	if n := testing.AllocsPerRun(10, func() { d.NodeAt(15, 10) }); n != 0 {
		t.Errorf("a hit allocated %v times", n)
	}
}
