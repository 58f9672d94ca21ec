package visual_test

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
	"github.com/chicle-ui/chicle/internal/visual"
)

type settings = map[schema.Var]schema.Value

// scalable stands for a vector image.
type scalable struct{ image.Image }

func (scalable) Rasterize(width, height int) image.Image {
	return image.NewRGBA(image.Rect(0, 0, width, height))
}

// newEnv fails the test on any problem.
func newEnv(t testing.TB) *visual.Env {
	store := assets.NewStore(files.NewDir(fstest.MapFS{
		"FontCache/Font18Arial.fnt":      {Data: assettest.Font(10, "page.png")},
		"FontCache/Font40Arial_Bold.fnt": {Data: assettest.Font(20, "page.png")},
		"t.csv":                          {Data: []byte("ID,en,es\nHi,Hello,[Red=0]Hola[/Red]")},
		"a.png":                          {Data: assettest.PNG(40, 20, color.White)},
		"a.vec":                          {},
		"c.achj": {Data: []byte(`{"animationChains":[{"name":"Grow","frames":[
			{"textureName":"a.png","frameLength":1,"rightCoordinate":0.5},{"textureName":"a.png","frameLength":1}]},
			{"name":"Still","frames":[{"textureName":"a.png","rightCoordinate":0.25}]}]}`)},
	}, "."), func(p *problem.Problem) { t.Error(p) })
	store.SetDecoders(map[string]assets.Decoder{"VEC": func([]byte) (image.Image, error) { return scalable{image.Rect(0, 0, 10, 10)}, nil }})
	return visual.NewEnv(store, nil)
}

func newNode(env *visual.Env, standard schema.Standard, with settings) *visual.Node {
	n, values := new(visual.Node), standard.Defaults()
	n.Init(env, standard, &values)
	set(n, with)
	return n
}

func set(n *visual.Node, with settings) {
	for v, value := range with {
		if n.Values.Set(v, value) {
			n.Changed(v)
		}
	}
	n.Update(800, 600)
}

func newLabel(env *visual.Env, s string) *visual.Node {
	return newNode(env, schema.StandardText, settings{
		schema.VarText: schema.String(s), schema.VarWidth: schema.Float(0), schema.VarHeight: schema.Float(0),
		schema.VarWidthUnits: schema.EnumValue(schema.SizeRelativeToChildren), schema.VarHeightUnits: schema.EnumValue(schema.SizeRelativeToChildren),
	})
}

func wantSize(t *testing.T, n *visual.Node, width, height float32) {
	t.Helper()
	n.Update(800, 600)
	if w, h := n.Size(); w != width || h != height {
		t.Errorf("size %v by %v, want %v by %v", w, h, width, height)
	}
}

func wantLines(t *testing.T, n *visual.Node, lines ...string) {
	t.Helper()
	n.Update(800, 600)
	if got := n.Lines(); !slices.Equal(got, lines) {
		t.Errorf("lines %q, want %q", got, lines)
	}
}

func TestALabelFollowsItsVariables(t *testing.T) {
	env := newEnv(t)
	n := newLabel(env, "ab")
	wantSize(t, n, 19, 20)
	set(n, settings{schema.VarFontSize: schema.Float(40), schema.VarIsBold: schema.Bool(true)}) // neither alone has a font
	wantSize(t, n, 39, 40)
	set(n, settings{schema.VarText: schema.String("a\nb"), schema.VarFontScale: schema.Float(0.5)})
	wantSize(t, n, 9.5, 40)
	env.SetScales(2, 1)
	n.Refresh()
	wantSize(t, n, 19, 80)
}

func TestALabelSizedToItsTextHoldsItAtAnyScale(t *testing.T) {
	n := newLabel(newEnv(t), "a few words on a line")
	for i := range 500 {
		set(n, settings{schema.VarFontScale: schema.Float(0.1 + float32(i)/97)})
		wantLines(t, n, "a few words on a line")
	}
}

func TestTruncationCountsScaledLines(t *testing.T) {
	n := newNode(newEnv(t), schema.StandardText, settings{
		schema.VarText: schema.String("a\nb\nc"), schema.VarHeight: schema.Float(44), schema.VarFontScale: schema.Float(1.1),
		schema.VarTextOverflowVerticalMode: schema.EnumValue(schema.OverflowTruncateLine),
	})
	wantLines(t, n, "a", "b")
	set(n, settings{schema.VarHeight: schema.Float(43)})
	wantLines(t, n, "a")
	set(n, settings{schema.VarHeightUnits: schema.EnumValue(schema.SizeRelativeToChildren), schema.VarHeight: schema.Float(-50)})
	wantLines(t, n, "a", "b", "c")
}

func TestPlainTextIsNeitherTranslatedNorMarkup(t *testing.T) {
	env := newEnv(t)
	env.SetLocalization([]string{"t.csv"})
	n := newLabel(env, "Hi")
	for language, want := range []string{"Hi", "Hello", "Hola"} {
		env.SetLanguage(language)
		n.Refresh()
		wantLines(t, n, want)
	}
	for _, typed := range []string{"Hi", "Sam", "[Red=0]a[/Red]"} {
		set(n, settings{schema.VarIsPlainText: schema.Bool(true), schema.VarText: schema.String(typed)})
		wantLines(t, n, typed)
	}
}

func TestCaretsFollowAlignment(t *testing.T) {
	n := newNode(newEnv(t), schema.StandardText, settings{
		schema.VarText:                schema.String(""),
		schema.VarHorizontalAlignment: schema.EnumValue(schema.HorizontalRight), schema.VarVerticalAlignment: schema.EnumValue(schema.VerticalCenter),
	})
	if got, want := n.Caret(0), (text.Rect{Left: 100, Top: 15, Right: 100, Bottom: 35}); got != want {
		t.Errorf("in an empty text the caret is %v, want %v", got, want)
	}
	set(n, settings{schema.VarText: schema.String("ab")})
	if got := n.Caret(1); got.Left != 91 || got.Top != 15 || n.OffsetAt(93, 0) != 1 {
		t.Errorf("the caret is %v", got)
	}
}

func TestRegions(t *testing.T) {
	n := newNode(newEnv(t), schema.StandardSprite, settings{
		schema.VarSourceFile: schema.String("a.png"), schema.VarTextureLeft: schema.Int(2),
		schema.VarTextureWidth: schema.Int(6), schema.VarTextureHeight: schema.Int(3), schema.VarTextureWidthScale: schema.Float(4),
	})
	for address, want := range map[schema.TextureAddress]image.Rectangle{
		schema.AddressEntireTexture: image.Rect(0, 0, 40, 20), schema.AddressCustom: image.Rect(2, 0, 8, 3), schema.AddressDimensionsBased: image.Rect(2, 0, 12, 20),
	} {
		if set(n, settings{schema.VarTextureAddress: schema.EnumValue(address)}); n.Picture(1).Region != want {
			t.Errorf("%v: region %v, want %v", address, n.Picture(1).Region, want)
		}
	}
}

func TestTheGamesImageOutlastsChanges(t *testing.T) {
	n := newNode(newEnv(t), schema.StandardSprite, nil)
	n.SetImage(drawlist.NewTarget(7, 8))
	set(n, settings{schema.VarSourceFile: schema.String("a.png")})
	n.Refresh()
	wantSize(t, n, 7, 8)
	n.SetImage(nil)
	wantSize(t, n, 40, 20)
}

func TestAScalableImageIsRasterisedAtItsDrawnSize(t *testing.T) {
	n := newNode(newEnv(t), schema.StandardSvg, settings{schema.VarSourceFile: schema.String("a.vec"), schema.VarHeight: schema.Float(30)})
	if p := n.Picture(2); p.Region != image.Rect(0, 0, 200, 60) || p.Texture.Pixels().Rect != p.Region || n.Picture(2).Texture != p.Texture {
		t.Errorf("picture %+v", p)
	}
}

func TestChainsPlayWhileAttached(t *testing.T) {
	env := newEnv(t)
	var nodes []*visual.Node
	for range 3 {
		n := newNode(env, schema.StandardSprite, settings{schema.VarSourceFile: schema.String("c.achj"), schema.VarAnimate: schema.Bool(true)})
		n.SetAttached(true)
		nodes = append(nodes, n)
	}
	nodes[0].SetAttached(false)
	set(nodes[2], settings{schema.VarAnimate: schema.Bool(false)})
	env.Advance(1.5)
	for i, width := range []float32{20, 40, 20} {
		wantSize(t, nodes[i], width, 20)
	}
	env.Advance(1)
	wantSize(t, nodes[1], 20, 20)
	set(nodes[1], settings{schema.VarCurrentChainName: schema.String("Still")})
	env.Advance(1)
	wantSize(t, nodes[1], 10, 20)
}

func retext(n *visual.Node, s string) {
	n.Values.Set(schema.VarText, schema.String(s))
	n.Changed(schema.VarText)
	n.TextHeight(n.TextWidth())
}

func TestSettingATextAllocatesNothing(t *testing.T) {
	n := newLabel(newEnv(t), "two\nlines")
	if allocations := testing.AllocsPerRun(10, func() { retext(n, "1234"); retext(n, "a\nb") }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkSetText(b *testing.B) {
	n := newLabel(newEnv(b), "")
	for b.Loop() {
		retext(n, "56789")
	}
}

func BenchmarkNewLabel(b *testing.B) {
	env, values := newEnv(b), schema.StandardText.Defaults()
	n := new(visual.Node)
	for b.Loop() {
		*n = visual.Node{}
		n.Init(env, schema.StandardText, &values)
		n.TextHeight(100)
	}
}
