package paint_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/paint"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

const seeds = 60

var standards = []schema.Standard{
	schema.StandardContainer, schema.StandardContainer, schema.StandardContainer, schema.StandardContainer,
	schema.StandardText, schema.StandardSprite, schema.StandardSprite, schema.StandardNineSlice, schema.StandardColoredRectangle,
	schema.StandardRectangle, schema.StandardCircle, schema.StandardArc, schema.StandardLine, schema.StandardPolygon,
}

// An editor makes the same random changes for the same seed.
type editor struct {
	*stage
	random *rand.Rand
	nodes  []*visual.Node
}

func newEditor(seed uint64) *editor {
	e := &editor{stage: newStage(64, 48), random: rand.New(rand.NewPCG(seed, 1))}
	e.nodes = []*visual.Node{e.root}
	for range 14 {
		with := box(e.between(-20, 50), e.between(-20, 40), e.between(0, 50), e.between(0, 40), vars{"SourceFile": "grid.png", "Red": e.random.IntN(256)})
		e.nodes = append(e.nodes, e.add(pick(e, e.nodes...), pick(e, standards...), with))
	}
	for range 30 {
		e.edit()
	}
	return e
}

func pick[T any](e *editor, choices ...T) T { return choices[e.random.IntN(len(choices))] }

func (e *editor) between(low, high int) float64 { return float64(low + e.random.IntN(high-low)) }

func (e *editor) edit() {
	n := pick(e, e.nodes[1:]...)
	often := e.random.IntN(3) > 0
	switch e.random.IntN(11) {
	case 7:
		e.view.OffsetX, e.view.Scale, e.view.Linear = pick[float32](e, 0, 7), pick[float32](e, 1, 1, 2), !often
	case 0:
		detach(n)
		if parent := pick(e, e.nodes...); often && !holds(n, parent) {
			insert(parent, e.random.IntN(len(parent.Children())+1), n)
		} else if e.random.IntN(2) == 0 {
			insert(e.root, 0, n)
		}
	case 1, 2:
		set(n, vars{pick(e, "X", "Y"): pick(e, e.between(-30, 40), e.between(0, 20), 200, -200)})
	case 3:
		set(n, vars{pick(e, "Width", "Height"): e.between(-5, 70)})
	case 4:
		set(n, vars{"Visible": often})
	case 5:
		set(n, vars{pick(e, "ClipsChildren", "IsRenderTarget", "IsRenderTarget", "FlipHorizontal", "IsFilled", "HasDropshadow", "UseGradient", "IsTilingMiddleSections"): often})
	case 6:
		set(n, vars{"RenderTargetTextureSource": pick(e, "", "Node")})
	default:
		set(n, pick(e,
			vars{"Rotation": pick(e, 0, 0, 90, 30)}, vars{"Alpha": pick(e, 255, 128)}, vars{"Green": e.random.IntN(256)},
			vars{"Text": pick(e, "", "a", "some more words")}, vars{"SourceFile": pick(e, "", "red.png", "grid.png", "wide.png")},
			vars{"Blend": pick(e, schema.BlendNormal, schema.BlendAdditive, schema.BlendReplace, schema.BlendSubtractAlpha)}, vars{"CornerRadius": pick(e, 0, 6)}))
	}
}

func holds(n, descendant *visual.Node) bool {
	for up := &descendant.Node; up != nil; up = up.Parent() {
		if up == &n.Node {
			return true
		}
	}
	return false
}

// hasLoop reports whether a target may show itself by way of another, which has no one right picture.
func (e *editor) hasLoop() bool {
	inside := 0
	for _, n := range e.nodes {
		for up := n.Parent(); up != nil && n.Standard == schema.StandardSprite && n.Values.Image.RenderTargetTextureSource != ""; up = up.Parent() {
			if up.Values.Look.IsRenderTarget {
				inside++
				break
			}
		}
	}
	return inside > 1
}

func TestRetainedFramesMatchFreshOnes(t *testing.T) {
	for seed := range uint64(seeds) {
		live := newEditor(seed)
		before, revision := live.picture(), live.frame().Revision
		for step := 1; step <= 24; step++ {
			edits := 1 + int(seed%3)
			for range edits {
				live.edit()
			}
			list := live.frame()
			got := pictureOf(list)
			fresh := newEditor(seed)
			for range step * edits {
				fresh.edit()
			}
			if !live.hasLoop() && !bytes.Equal(got.Pix, fresh.picture().Pix) {
				t.Fatalf("seed %d, step %d: the retained frame differs from a fresh one", seed, step)
			}
			var damage image.Rectangle
			if list.Revision != revision {
				damage = list.Damage
			}
			if changed := difference(before, got); !changed.In(damage) {
				t.Fatalf("seed %d, step %d: %v changed, but the damage is %v", seed, step, changed, damage)
			}
			checkQuads(t, list)
			before, revision = got, list.Revision
		}
	}
}

// A panel that moves slides its quads where it can, across clips and rounding's edge cases too.
func TestAMovedPanelHasTheQuadsOfOnePaintedThere(t *testing.T) {
	fractions := []float64{0, 0, 0, 0.5, 0.5, 0.25, 0.3, 0.2, 0.49999, 1.0 / 3, 1.0 / 6}
	for seed := range uint64(seeds) {
		e := &editor{stage: newStage(1200, 300), random: rand.New(rand.NewPCG(seed, 2))}
		near := func(low, high int) float64 { return e.between(low, high) + pick(e, fractions...) }
		clip := e.add(e.root, schema.StandardContainer, box(0, 0, 1100, 250, vars{"ClipsChildren": seed%2 == 0}))
		panel := e.add(clip, schema.StandardContainer, box(0, 0, 100, 100, nil))
		for range 20 {
			e.add(panel, pick(e, standards...), box(near(-5, 60), near(-5, 60), near(0, 60), near(0, 40), vars{
				"SourceFile": "grid.png", "Text": "some more words", "HorizontalAlignment": schema.HorizontalCenter,
				"CornerRadius": pick(e, 0, 6), "HasDropshadow": pick(e, false, false, true), "DropshadowOffsetX": near(0, 4),
			}))
		}
		x, y := pick(e, fractions...), pick(e, fractions...)
		for step := range 12 {
			e.frame()
			set(panel, vars{"X": x + pick(e, e.between(-9, 9), e.between(0, 1200), e.between(1020, 1100)), "Y": y + e.between(-9, 220)})
			slid := quadsOf(e.frame())
			for _, child := range panel.Children() {
				visual.Of(child).InvalidatePaint()
			}
			if !slices.Equal(slid, quadsOf(e.frame())) {
				t.Fatalf("seed %d, step %d: the quads differ from freshly painted ones", seed, step)
			}
		}
	}
}

func quadsOf(list *drawlist.List) (quads []drawlist.Quad) {
	for _, batch := range list.Batches {
		for _, mesh := range batch.Meshes {
			quads = append(quads, mesh.Quads...)
		}
	}
	return quads
}

func difference(a, b *image.RGBA) (area image.Rectangle) {
	for i := range a.Pix {
		if x, y := i%a.Stride/4, i/a.Stride; a.Pix[i] != b.Pix[i] {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

// checkQuads checks what a list promises to renderers.
func checkQuads(t *testing.T, list *drawlist.List) {
	t.Helper()
	listed := map[*drawlist.Texture]bool{}
	for _, texture := range list.Textures {
		listed[texture] = true
	}
	for _, batch := range list.Batches {
		if !listed[batch.Texture] {
			t.Fatal("a batch uses a retired texture")
		}
		for _, mesh := range batch.Meshes {
			for _, quad := range mesh.Quads {
				for _, v := range quad {
					const slack = 0.01
					if !(v.X > -slack && v.Y > -slack && v.X < float32(list.Width)+slack && v.Y < float32(list.Height)+slack) {
						t.Fatalf("the vertex %v is outside the frame", v)
					}
				}
			}
		}
	}
}

// What is skipped as out of sight must be so: a frame equals the middle of a much larger one.
func TestCullingLosesNothing(t *testing.T) {
	const margin = 256
	for seed := range uint64(seeds) {
		e := newEditor(seed)
		if e.hasLoop() {
			continue
		}
		e.view = paint.View{Width: e.view.Width, Height: e.view.Height}
		small := e.picture()
		large := pictureOf(e.painter.Frame(e.root, paint.View{Width: 2 * margin, Height: 2 * margin, OffsetX: margin, OffsetY: margin}))
		wrong := 0
		for y := range e.view.Height {
			for x := range e.view.Width {
				if gap(small.RGBAAt(x, y), large.RGBAAt(x+margin, y+margin)) > 16 {
					wrong++
				}
			}
		}
		if wrong > 16 { // a turned edge may round the other way
			t.Errorf("seed %d: %d pixels differ", seed, wrong)
		}
	}
}

func TestWildNumbersStayOnTheCanvas(t *testing.T) {
	names := []string{
		"X", "Y", "Width", "Height", "Rotation", "StrokeWidth", "StrokeDashLength", "StrokeGapLength", "CornerRadius", "Thickness",
		"SweepAngle", "StartAngle", "DropshadowBlur", "DropshadowOffsetX", "GradientX1", "GradientOuterRadius", "BorderScale",
		"CustomFrameTextureCoordinateWidth", "TextureWidthScale", "FontScale",
	}
	for seed := range uint64(4 * seeds) {
		e := newEditor(seed)
		for range 8 {
			n := e.add(e.root, pick(e, standards...), box(0, 0, 40, 40, vars{
				"SourceFile": "grid.png", "HasDropshadow": true, "UseGradient": true, "GradientType": pick(e, schema.GradientLinear, schema.GradientRadial),
				"IsFilled": pick(e, true, false), "IsRenderTarget": true, "IsTilingMiddleSections": true, "IsEndRounded": true, "Wrap": true,
				"TextureAddress": pick(e, schema.AddressEntireTexture, schema.AddressDimensionsBased),
			}))
			for range 6 {
				v, _ := schema.Lookup(pick(e, names...))
				if n.Values.Set(v, schema.Float(pick[float32](e, 0, -3, 1e-20, 5, 1e4, 1e9, -1e9, 1e30, math.MaxFloat32))) {
					n.Changed(v)
				}
			}
		}
		list := e.frame()
		checkQuads(t, list)
		pictureOf(list)
		if count := quadCount(list); count > 100_000 {
			t.Errorf("seed %d: %d quads", seed, count)
		}
	}
}

func FuzzPolygonPoints(f *testing.F) {
	for _, points := range []string{"0,0 32,0 32,32 0,0", "1,1 1,1", "0,0 9,0 0,0", "NaN,1 2,Inf 3e38,-3e38 4, ,5 x 6,6"} {
		f.Add(points)
	}
	f.Fuzz(func(t *testing.T, points string) {
		s := newStage(40, 40)
		s.add(s.root, schema.StandardPolygon, vars{"Points": points, "StrokeDashLength": len(points) % 2 * 3, "StrokeGapLength": 2})
		checkQuads(t, s.frame())
		s.picture()
	})
}
