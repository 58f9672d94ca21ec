package chicle_test

import (
	"image"
	"image/color"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/projecttest"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/raster"
)

// sampler returns a project with every kind of file and node in it.
func sampler() *projecttest.Project {
	files := projecttest.Catalog(1)
	files.Settings = "<LocalizationFile>Texts.csv</LocalizationFile><CurrentLanguageIndex>1</CurrentLanguageIndex>"
	files.Write("Texts.csv", "String ID,English\nHello,\"[Color=Red]Hello[/Color], [FontScale=2]you[/FontScale]\"\n")
	files.Write("Art.png", string(assettest.PNG(9, 9, color.White)))
	files.Write("Walk.achj", `{"animationChains": [{"name": "A", "frames": [{"textureName": "Art.png", "frameLength": 0.1}]}]}`)
	screen := files.Screen("Catalog")
	for standard := range schema.StandardOther {
		if name := standard.String(); standard != schema.StandardScreen {
			screen.Instance(name, name).Set(name+".Parent", "Container")
		}
	}
	screen.Set("Container.Parent", "").Set("Sprite.SourceFile", "Walk.achj").Set("Sprite.Animate", true).Set("NineSlice.SourceFile", "Art.png").
		State("Look/Plain").State("Look/Odd").
		Animate(projecttest.Animation{Name: "Turn", Loops: true, Keys: []projecttest.Key{{Name: "Look/Plain"}, {Time: 1, Name: "Look/Odd"}}})
	return files
}

// saveOddValues gives variables of the screen's instances values of the right types, many of them extreme.
func saveOddValues(files *projecttest.Project, random *rand.Rand, count int) {
	numbers := []float64{0, 1, -1, 0.001, 3, 20, 45, 90, -300, 9000, 1e9, 2e9, -2e9}
	texts := []string{"", "Container", "Sprite", "Item0.Label", "Art.png", "Walk.achj", "Go", "a b\n[FontSize=9]c[/FontSize]", "0,0 9,90 1e9,3 -5,5"}
	for range count {
		screen := files.Screen("Catalog").State([]string{"Default", "Default", "Look/Odd"}[random.IntN(3)])
		instance, v := screen.Instances[random.IntN(len(screen.Instances))], schema.Var(random.IntN(int(schema.VarCount)))
		name, number := instance.Name+"."+v.String(), numbers[random.IntN(len(numbers))]
		switch typ := v.Type(); typ.Kind {
		case schema.KindBool:
			screen.Set(name, random.IntN(4) > 0)
		case schema.KindEnum:
			screen.Set(name, random.IntN(len(typ.Enum.Names())))
		case schema.KindString:
			screen.Set(name, texts[random.IntN(len(texts))])
		case schema.KindInt:
			screen.Set(name, int(number))
		default:
			screen.Set(name, number*[]float64{1, 1, 1, 1e29}[random.IntN(4)])
		}
	}
}

// overwrite puts bytes over a part of a file.
func overwrite(fsys fstest.MapFS, name string, offset int, patch []byte) {
	data := fsys[name].Data
	offset %= len(data)
	fsys[name] = &fstest.MapFile{Data: slices.Concat(data[:offset], patch, data[min(offset+len(patch), len(data)):])}
}

func (g *game) playAndDraw() {
	const side = 48
	g.SetViewport(chicle.Viewport{Width: side, Height: side, Zoom: 1})
	_ = g.Screen().Play("Turn") // it may be gone
	for _, seconds := range []float64{0, 0.4, 0.59} {
		g.Update(seconds)
		g.NodeAt(9, 9)
		raster.Draw(image.NewRGBA(image.Rect(0, 0, side, side)), g.Frame())
	}
	for _, p := range g.problems {
		if p.Code == "" || p.Message == "" {
			g.tb.Errorf("the problem %+v says nothing", p)
		}
	}
}

// A damaged project is met twice: by a game that is running, and by one that starts.
func FuzzProject(f *testing.F) {
	for seed := range 8 {
		f.Add(uint64(seed), uint16(150*seed), uint8(seed), uint16(300), []byte("9")[:seed%2])
	}
	f.Fuzz(func(t *testing.T, seed uint64, values uint16, file uint8, offset uint16, patch []byte) {
		files := sampler()
		running, _ := shown(t, files, "Screens/Catalog")
		running.wantProblems()
		saveOddValues(files, rand.New(rand.NewPCG(seed, 0)), int(values%1500))
		names := slices.Sorted(maps.Keys(files.Save()))
		overwrite(files.FS, names[int(file)%len(names)], int(offset), patch)
		running.Reload()
		running.playAndDraw()

		project, err := chicle.Load(files.FS, projecttest.File)
		if err != nil {
			return
		}
		fresh := &game{tb: t}
		fresh.UI = chicle.New(project, &chicle.Options{OnProblem: func(p *chicle.Problem) { fresh.problems = append(fresh.problems, p) }})
		if _, err := fresh.Show("Screens/Catalog"); err == nil {
			fresh.playAndDraw()
		}
	})
}

func TestAFontIsNotBelievedAboutTheLengthOfItsTables(t *testing.T) {
	const secondLength = 12 + 16 + 12
	damaged := slices.Clone(gomono.TTF)
	damaged[secondLength] = 0xff
	wantError(t, start(t, projecttest.New()).RegisterFont("Mono", damaged), "damaged")
}

func FuzzOutlineFont(f *testing.F) {
	for _, offset := range []uint32{0, 40, 300, 5000} {
		f.Add(offset, []byte{0xff}, "Hello, fine wörld")
	}
	f.Fuzz(func(t *testing.T, offset uint32, patch []byte, text string) {
		files := projecttest.New()
		files.Screen("Main").Instance("A", "Text").Set("A.Font", "Mono.ttf").Set("A.OutlineThickness", 1)
		files.FS["Mono.ttf"] = &fstest.MapFile{Data: gomono.TTF}
		overwrite(files.FS, "Mono.ttf", int(offset), patch)
		g, _ := shown(t, files, "Screens/Main")
		g.set("A.Text", text)
		g.playAndDraw()
	})
}
