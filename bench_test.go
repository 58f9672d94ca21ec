package chicle_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// eachShop runs a benchmark on a screen of 1,000 nodes and on one of 10,000.
func eachShop(b *testing.B, run func(b *testing.B, g *game)) {
	for _, shelves := range []int{10, 100} {
		b.Run(fmt.Sprint(shelves*100, " nodes"), func(b *testing.B) {
			g, _ := shown(b, shop(shelves), "Screens/Main")
			g.Frame()
			b.ReportAllocs()
			run(b, g)
		})
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	eachShop(b, func(b *testing.B, g *game) {
		for b.Loop() {
			project, err := chicle.Load(g.files.FS, projecttest.File)
			must(b, err)
			ui := chicle.New(project, nil)
			_, err = ui.Show("Screens/Main")
			must(b, err)
			ui.Frame()
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	for _, c := range steadyChanges {
		b.Run(c.name, func(b *testing.B) {
			eachShop(b, func(b *testing.B, g *game) {
				frame := g.frames(c)
				for b.Loop() {
					frame()
				}
			})
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	_, screen := shown(b, shop(1), "Screens/Main")
	tile := screen.Find("S0.T1")
	stock := tile.Variable("Stock")
	for name, write := range map[string]func(float32){
		"typed setter":     tile.SetY,
		"handle and a row": stock.SetFloat,
		"name and a row":   func(f float32) { _ = tile.Set("Stock", f) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				write(float32(i & 1))
			}
		})
	}
}

func BenchmarkStyle(b *testing.B) {
	for name, values := range map[string][2]any{"Primary.Color": {color.Black, color.White}, "Rare": {1, 2}} {
		b.Run(name, func(b *testing.B) {
			eachShop(b, func(b *testing.B, g *game) {
				for i := 0; b.Loop(); i++ {
					_ = g.SetStyle(styles, name, values[i&1])
					g.Frame()
				}
			})
		})
	}
}

func BenchmarkReload(b *testing.B) {
	eachShop(b, func(b *testing.B, g *game) {
		const tile = "Components/Tile.gucx"
		var versions [2]string
		for i := range versions {
			g.files.Component("Tile").Set("Price.X", float64(i))
			versions[i] = string(g.files.Save()[tile].Data)
		}
		for i := 0; b.Loop(); i++ {
			g.files.Write(tile, versions[i&1])
			g.Reload()
			g.Frame()
		}
	})
}

func BenchmarkLanguageSwitch(b *testing.B) {
	files, words := shop(100), "ID,English,French\n"
	for i := range tilesPerShelf {
		words += fmt.Sprintf("Tea %d,Green tea no. %[1]d,The vert numero %[1]d\n", i)
	}
	files.Settings = "<LocalizationFile>Words.csv</LocalizationFile>"
	files.Write("Words.csv", words)
	g, _ := shown(b, files, "Screens/Main")
	for i := 0; b.Loop(); i++ {
		must(b, g.SetLanguage(1+i&1))
		g.Frame()
	}
}
