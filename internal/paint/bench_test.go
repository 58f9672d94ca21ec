package paint_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
	"github.com/chicle-ui/chicle/raster"
)

// outlineLabels fills a panel with different texts in three sizes of a TTF font.
func outlineLabels(s *stage, count int) (panel *visual.Node) {
	panel = s.add(s.root, schema.StandardContainer, nil)
	words := []string{"Quartz", "jugs", "of", "Vexed", "black", "whiskey", "PAMPHLET"}
	for i := range count {
		label := fmt.Sprint(words[i%7], " ", words[i/7%7], " ", i)
		s.add(panel, schema.StandardText, box(float64(i%12*160), float64(i/12*12), 160, 20, vars{"Font": "Go", "FontSize": 10 + i%3*2, "Text": label}))
	}
	return panel
}

// unlikeShapes fills a panel with shadowed shapes of many kinds and sizes, some turned and some graded.
func unlikeShapes(s *stage, count int) (panel *visual.Node) {
	panel = s.add(s.root, schema.StandardContainer, nil)
	for i := range count {
		kind := []schema.Standard{schema.StandardRectangle, schema.StandardCircle, schema.StandardRoundedRectangle}[i%3]
		s.add(panel, kind, box(float64(i%40*48), float64(i/40*42), float64(20+i%23), float64(20+i%17), vars{
			"IsFilled": true, "CornerRadius": 2 + i%7, "HasDropshadow": true, "DropshadowBlur": 2 + i%5,
			"UseGradient": i%10 == 0, "Rotation": i % 11 / 10 * 20,
		}))
	}
	return panel
}

// panels covers the frame with a stretched picture and translucent panels, as a menu over a backdrop does.
func panels(s *stage, count int) (panel *visual.Node) {
	panel = s.add(s.root, schema.StandardSprite, box(0, 0, 1920, 1080, vars{"SourceFile": "grid.png"}))
	for i := range count / 200 {
		s.add(panel, schema.StandardColoredRectangle, box(float64(i*200), float64(i*60), 1000, 800, vars{"Alpha": 160, "Red": 30}))
	}
	return panel
}

// eachScreen runs a benchmark on screens of 1920 by 1080 pixels with 1,000 of something.
func eachScreen(b *testing.B, run func(b *testing.B, build func() (*stage, *visual.Node))) {
	for _, c := range []struct {
		name   string
		fill   func(s *stage, count int) *visual.Node
		linear bool
	}{
		{name: "buttons", fill: func(s *stage, count int) *visual.Node { panel, _ := buttons(s, count); return panel }},
		{name: "TTF labels", fill: outlineLabels},
		{name: "shadowed shapes", fill: shadowedShapes},
		{name: "unlike shadowed shapes", fill: unlikeShapes},
		{name: "panels", fill: panels},
		{name: "filtered panels", fill: panels, linear: true},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			run(b, func() (*stage, *visual.Node) {
				s := newStage(1920, 1080)
				s.view.Linear = c.linear
				return s, c.fill(s, 1000)
			})
		})
	}
}

// BenchmarkFirstFrame includes reading the font, and shaping and rasterising all that is shown.
func BenchmarkFirstFrame(b *testing.B) {
	eachScreen(b, func(b *testing.B, build func() (*stage, *visual.Node)) {
		for b.Loop() {
			b.StopTimer()
			s, _ := build()
			b.StartTimer()
			s.frame()
		}
	})
}

func BenchmarkAllMove(b *testing.B) {
	eachScreen(b, func(b *testing.B, build func() (*stage, *visual.Node)) {
		s, panel := build()
		repeat(b, alternate(s, panel, schema.VarX, schema.Float(0), schema.Float(1)))
	})
}

func BenchmarkRaster(b *testing.B) {
	eachScreen(b, func(b *testing.B, build func() (*stage, *visual.Node)) {
		s, _ := build()
		picture := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
		repeat(b, func() { raster.Draw(picture, s.frame()) })
	})
}

func BenchmarkFrame(b *testing.B) {
	s := newStage(1920, 1080)
	_, label := buttons(s, 1000)
	for _, c := range []struct {
		name string
		step func()
	}{
		{"idle", func() { s.frame() }},
		{"one label of 1000", alternate(s, label, schema.VarText, schema.String("Score 1"), schema.String("Score 1234"))},
		{"one label blinks", alternate(s, label, schema.VarVisible, schema.Bool(true), schema.Bool(false))},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			repeat(b, c.step)
		})
	}
}

func repeat(b *testing.B, step func()) {
	step()
	step()
	for b.Loop() {
		step()
	}
}
