package controls_test

import (
	"testing"

	"github.com/chicle-ui/chicle/controls"
)

func TestAWindowIsMovedAndResized(t *testing.T) {
	p := playOne(t, "Window")
	window := controls.WindowOf(p.find("C"))
	p.drag(50, 10, 150, 110)
	p.touch(300, 150, 320, 150, 340, 170)
	p.has("C.X", 100, "C.Y", 100, "C.Width", 240, "C.Height", 100)
	p.drag(100, 150, 700, 150)
	p.has("C.X", 290, "C.Width", 50)
	window.SetResizeMode(controls.NoResize)
	p.drag(290, 150, 100, 150)
	p.drag(310, 110, 310, -50)
	window.Focus()
	p.keys("PadLeft Down")
	p.reload()
	p.has("C.X", 280, "C.Y", 110, "C.Width", 50)
}

func TestASplitterSharesSpaceInAnyUnits(t *testing.T) {
	for units, size := range map[string]float64{"Absolute": 100, "Ratio": 1, "PercentageOfParent": 100.0 / 210 * 100} {
		files := kit()
		screen := placed(files.Screen("S"), "Stack", "StackPanel", 0, 0, 100, 210)
		for _, name := range []string{"A", "C", "B"} {
			if screen.Instance(name, "Splitter").Set(name+".Parent", "Stack"); name != "C" {
				screen.Instance(name, "Container").Set(name+".HeightUnits", units).Set(name+".Height", size).Set(name+".MinHeight", 20.0)
			}
		}
		p := play(t, files)
		splitter := controls.SplitterOf(p.find("C"))
		p.drag(5, 105, 5, 135)
		p.has("A.AbsoluteHeight", 130, "B.AbsoluteHeight", 70)
		p.touch(5, 135, 5, 500)
		splitter.Focus()
		p.keys("PadUp")
		p.has("A.AbsoluteHeight", 170, "B.AbsoluteHeight", 30)
	}
}
