package controls_test

import (
	"fmt"
	"testing"

	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// viewerFiles has a viewer, C, with 20 check boxes from B0 to B19.
func viewerFiles() *projecttest.Project {
	files := kit()
	screen := files.Screen("S").Instance("C", "ScrollViewer")
	for i := range 20 {
		name := fmt.Sprint("B", i)
		screen.Instance(name, "CheckBox").Set(name+".Parent", "C.InnerPanelInstance")
	}
	return files
}

func TestEachDeviceScrollsAViewer(t *testing.T) {
	p := play(t, viewerFiles())
	viewer := controls.ScrollViewerOf(p.find("C"))
	viewer.OnScroll(func(_, y float64) { p.noteValue(y) })
	p.wheel(5, 5, -2)
	p.click(105, 95)
	p.has("B0.AbsoluteTop", -70)
	p.wheel(5, 5, -100)
	if x, y := viewer.MaxOffset(); x != 0 || y != 300 {
		t.Errorf("the content ends at the offset %v, %v", x, y)
	}
	viewer.Focus()
	p.keys("PadUp PageUp Home")
	viewer.ScrollIntoView(p.find("B10"))
	p.heard("60 70 300 270 170 0 120")
	p.click(5, 95)
	p.has("B10.IsChecked", true)
}

func TestAFingerScrollsWithoutClickingAndGlidesOn(t *testing.T) {
	p := play(t, viewerFiles())
	viewer := controls.ScrollViewerOf(p.find("C"))
	p.touch(5, 90, 5, 70, 5, 50, 5, 30)
	_, lifted := viewer.Offset()
	p.wait(0.1)
	p.touch(5, 50)
	_, stopped := viewer.Offset()
	p.wait(1)
	if _, later := viewer.Offset(); lifted < 60 || stopped <= lifted || later != stopped {
		t.Errorf("the offsets are %v, %v and %v", lifted, stopped, later)
	}
	for _, box := range viewer.Content().Children() {
		p.equal(controls.CheckBoxOf(box).Checked(), false)
	}
}

func TestTheFocusScrollsIntoView(t *testing.T) {
	p := play(t, viewerFiles())
	p.keys("Tab PadA PadDown PadDown PadDown PadDown PadDown Tab")
	p.has("B6.IsFocused", true, "C.VerticalScrollBarValue", 40)
}

func TestABarShowsWhenItIsNeededOrAskedFor(t *testing.T) {
	files := viewerFiles()
	files.Screen("S").Set("C.VerticalScrollBarValue", 50.0)
	p := play(t, files)
	viewer := controls.ScrollViewerOf(p.find("C"))
	p.has("C.VerticalScrollBarInstance.Visible", true, "B0.AbsoluteTop", -50)
	p.set("C.Height", 500)
	p.has("C.VerticalScrollBarInstance.Visible", false, "B0.AbsoluteTop", 0)
	viewer.SetScrollBars(controls.ScrollBarAuto, controls.ScrollBarVisible)
	p.has("C.VerticalScrollBarInstance.Visible", true)
}
