package paint_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"testing"
	"testing/fstest"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/paint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
	"github.com/chicle-ui/chicle/raster"
)

var (
	nothing = color.RGBA{}
	white   = color.RGBA{255, 255, 255, 255}
	red     = color.RGBA{255, 0, 0, 255}
	green   = color.RGBA{0, 255, 0, 255}
	blue    = color.RGBA{0, 0, 255, 255}
)

// texel is the colour of grid.png, which is 6 by 6, at a position.
func texel(x, y int) color.RGBA { return color.RGBA{uint8(40 * x), uint8(40 * y), 7, 255} }

func gridPNG() []byte {
	grid := image.NewRGBA(image.Rect(0, 0, 6, 6))
	for i := range 36 {
		grid.SetRGBA(i%6, i/6, texel(i%6, i/6))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, grid); err != nil {
		panic(err)
	}
	return file.Bytes()
}

var folder = fstest.MapFS{
	"FontCache/Font18Arial.fnt": {Data: assettest.Font(6, "page.png")},
	"FontCache/page.png":        {Data: assettest.PNG(16, 16, color.White)},
	"grid.png":                  {Data: gridPNG()},
	"red.png":                   {Data: assettest.PNG(2, 2, red)},
	"green.png":                 {Data: assettest.PNG(2, 2, green)},
	"wide.png":                  {Data: assettest.PNG(1100, 3, blue)},
}

// A stage is a tree with its painter.
type stage struct {
	env      *visual.Env
	root     *visual.Node
	painter  *paint.Painter
	view     paint.View
	problems []*problem.Problem
}

// A namesake is an owner whose nodes are all called the same.
type namesake struct{ visual.Owner }

func (namesake) Name(*visual.Node) string { return "Node" }

// vars holds variables by name. An enum is given as its constant.
type vars map[string]any

func newStage(width, height int) *stage {
	s := &stage{view: paint.View{Width: width, Height: height}}
	s.env = visual.NewEnv(assets.NewStore(files.NewDir(folder, "."), func(p *problem.Problem) { s.problems = append(s.problems, p) }), namesake{})
	s.painter = paint.New(s.env)
	s.root = s.add(nil, schema.StandardScreen, nil)
	return s
}

func (s *stage) add(parent *visual.Node, standard schema.Standard, with vars) *visual.Node {
	n, values := new(visual.Node), standard.Defaults()
	n.Init(s.env, standard, &values)
	set(n, with)
	if parent != nil {
		insert(parent, len(parent.Children()), n)
	}
	return n
}

func insert(parent *visual.Node, index int, child *visual.Node) {
	parent.Insert(index, &child.Node)
	parent.InvalidatePaint()
}

func detach(n *visual.Node) {
	if parent := n.Parent(); parent != nil {
		parent.Remove(&n.Node)
		visual.Of(parent).InvalidatePaint()
	}
}

func set(n *visual.Node, with vars) {
	for name, value := range with {
		v, ok := schema.Lookup(name)
		if !ok {
			panic("no variable " + name)
		}
		write(n, v, valueOf(value))
	}
}

func write(n *visual.Node, v schema.Var, value schema.Value) {
	value, ok := v.Type().Convert(value)
	if !ok {
		panic("wrong type for " + v.String())
	}
	if n.Values.Set(v, value) {
		n.Changed(v)
	}
}

func valueOf(value any) schema.Value {
	switch value := value.(type) {
	case int:
		return schema.Int(int32(value))
	case float64:
		return schema.Float(float32(value))
	case bool:
		return schema.Bool(value)
	case string:
		return schema.String(value)
	default:
		return schema.EnumValue(value)
	}
}

// box gives a node a place and a size in pixels, along with any other variables.
func box(x, y, width, height float64, with vars) vars {
	all := vars{"X": x, "Y": y, "Width": width, "Height": height, "WidthUnits": schema.SizeAbsolute, "HeightUnits": schema.SizeAbsolute}
	maps.Copy(all, with)
	return all
}

func (s *stage) frame() *drawlist.List {
	s.root.Update(float32(s.view.Width), float32(s.view.Height))
	return s.painter.Frame(s.root, s.view)
}

func (s *stage) picture() *image.RGBA { return pictureOf(s.frame()) }

func pictureOf(list *drawlist.List) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, list.Width, list.Height))
	raster.Draw(picture, list)
	return picture
}

func plain(side int, fill color.Color) *drawlist.Texture {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	return drawlist.NewTexture(picture)
}

func quadCount(list *drawlist.List) (count int) {
	for _, batch := range list.Batches {
		for _, mesh := range batch.Meshes {
			count += len(mesh.Quads)
		}
	}
	return count
}

func gap(a, b color.RGBA) uint8 {
	d := func(p, q uint8) uint8 { return max(p, q) - min(p, q) }
	return max(d(a.R, b.R), d(a.G, b.G), d(a.B, b.B), d(a.A, b.A))
}

// pixels maps positions to the colours expected there.
type pixels map[[2]int]color.RGBA

func (want pixels) check(t *testing.T, picture *image.RGBA) {
	t.Helper()
	for at, c := range want {
		if got := picture.RGBAAt(at[0], at[1]); gap(got, c) > 3 {
			t.Errorf("at %v: got %v, want %v", at, got, c)
		}
	}
}
