package analysis_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/analysis"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// The shapes of project, each made at a size. All have a screen Main with a Text named Label.
var shapes = []struct {
	name string
	make func(p *project, size int)
}{
	{"components", func(p *project, size int) {
		for i := range size {
			name := fmt.Sprint("Card", i)
			card := p.Component(name).Instance("Back", "ColoredRectangle").Instance("Title", "Text").
				Row("Back", "Color = Components/Styles.Primary.FillColor").Row("Title", "Width = Back.Width - Components/Styles.Gap")
			card.State("Look/Hot").Set("Back.Alpha", 9).Row("Title", "Color = Components/Styles.Primary.FillColor")
			p.Screen("Main").Instance(name, name).Set(name+".Title.Text", name)
		}
	}},
	// Its nodes grow with the square of its files.
	{"shared", func(p *project, size int) {
		for i := range size {
			p.Component("Menu").Instance(fmt.Sprint("Item", i), "Text")
			p.Screen(fmt.Sprint("Page", i)).Instance("Menu", "Menu").Row("Menu", "X = Components/Styles.Gap")
		}
	}},
	{"chain", func(p *project, size int) {
		main := p.Screen("Main").Row("Label", "X = Box0.X")
		for i := range size {
			main.Instance(fmt.Sprint("Box", i), "Container").Row(fmt.Sprint("Box", i), fmt.Sprintf("X = Box%d.X + 1", i+1))
		}
		main.Instance(fmt.Sprint("Box", size), "Container")
	}},
	{"broken", func(p *project, size int) {
		for i := range size {
			name := fmt.Sprint("Card", i)
			p.Component(name).Instance("Old", "Renamed").Row("", fmt.Sprintf("X = Components/Gone%d.X", i)).Row("", "Y = Y")
			p.Screen("Main").Instance(name, name).Row(name, fmt.Sprintf("X = Box%d.X", i)).Row(name, "Height = Components/"+name+".Y").
				Instance(name+"Icon", "Sprite").Set(name+"Icon.SourceFile", "Components/"+name+".png")
		}
	}},
}

// eachProject times work from the files on disk, for each shape at a size and at ten times that.
func eachProject(b *testing.B, work func(b *testing.B, project *chicle.Project)) {
	for _, shape := range shapes {
		for _, size := range []int{300, 3000} {
			b.Run(fmt.Sprint(shape.name, "/", size), func(b *testing.B) {
				p, dir := projecttest.New(), b.TempDir()
				p.Component("Styles").Var("Gap", "float", 4.0).Instance("Primary", "Rectangle")
				p.Screen("Main").Instance("Label", "Text")
				shape.make(p, size)
				if err := os.CopyFS(dir, p.Save()); err != nil {
					b.Fatal(err)
				}
				b.ReportAllocs()
				for b.Loop() {
					project, err := chicle.Open(filepath.Join(dir, projecttest.File))
					if err != nil {
						b.Fatal(err)
					}
					work(b, project)
				}
			})
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	eachProject(b, func(_ *testing.B, project *chicle.Project) { analysis.Check(project, chicle.Options{}) })
}

func BenchmarkWhy(b *testing.B) {
	eachProject(b, func(b *testing.B, project *chicle.Project) {
		screen, err := quietUI(b, project).Show("Screens/Main")
		if err == nil {
			_, err = analysis.Why(screen, "Label.X")
		}
		if err != nil {
			b.Fatal(err)
		}
	})
}

func BenchmarkGraph(b *testing.B) {
	eachProject(b, func(b *testing.B, project *chicle.Project) {
		if _, err := analysis.GraphOf(quietUI(b, project), "", ""); err != nil {
			b.Fatal(err)
		}
	})
}
