package controls_test

import (
	"testing"

	"github.com/chicle-ui/chicle/controls"
)

func TestEachDeviceMovesASlider(t *testing.T) {
	p := playOne(t, "Slider")
	slider := controls.SliderOf(p.find("C"))
	slider.OnChange(p.noteValue)
	slider.OnCommit(func(float64) { p.noteValue("commit") })
	p.press(12, 5)
	p.move(42, 300)
	p.move(62, 300)
	p.release()
	p.heard("30 50 commit")
	p.has("C.ThumbInstance.AbsoluteLeft", 55)
	p.touch(60, 5, 500, 5)
	p.click(20, 5)
	p.heard("100 commit 75 commit")
	slider.Focus()
	p.keys("Left PadLeft PageUp Home Left End")
	p.heard("70 commit 65 commit 90 commit 0 commit 100 commit")
}

func TestAHeldTrackPagesUntilTheThumbArrives(t *testing.T) {
	p := playOne(t, "Slider")
	p.press(85, 5)
	p.has("C.Value", 25)
	p.wait(2)
	p.has("C.Value", 75)
}

func TestASliderSnapsAndMovesToThePoint(t *testing.T) {
	p := playOne(t, "Slider")
	slider := controls.SliderOf(p.find("C"))
	slider.SetRange(5, 105)
	slider.SetSnap(30)
	slider.SetMoveToPoint(true)
	slider.OnChange(p.noteValue)
	p.drag(50, 5, 75, 5)
	p.click(108, 5)
	p.heard("35 65 105")
}

func TestLimitsMayCrossWhileTheyAreSet(t *testing.T) {
	p := playOne(t, "Slider")
	p.set("C.Minimum", 200)
	p.set("C.Value", 250)
	p.set("C.Maximum", 300)
	p.has("C.Value", 250)
}

func TestAVerticalSliderRisesToItsMaximum(t *testing.T) {
	files := kit()
	placed(files.Screen("S"), "C", "Slider", 0, 0, 40, 100).Set("C.Orientation", 1)
	p := play(t, files)
	p.has("C.ThumbInstance.AbsoluteTop", 100)
	p.drag(10, 105, 10, 65)
	p.has("C.Value", 40)
	p.click(20, 5)
	p.has("C.Value", 65)
	p.keys("Tab Up Up Down PageUp")
	p.has("C.Value", 95, "C.ThumbInstance.AbsoluteTop", 5)
	controls.SliderOf(p.find("C")).SetOrientation(controls.Horizontal)
	p.has("C.ThumbInstance.AbsoluteTop", 40, "C.ThumbInstance.AbsoluteLeft", 24)
}

func TestASliderFeedsARowAndFollowsItsFile(t *testing.T) {
	files := kit()
	screen := files.Screen("S").Instance("C", "Slider").Set("C.Value", 500.0).Set("C.Maximum", 200.0).
		Instance("Bar", "Container").Row("Bar", "Width = C.Value * 2")
	p := play(t, files)
	p.has("Bar.Width", 400)
	screen.Set("C.Maximum", 1000.0)
	p.reload()
	p.has("Bar.Width", 1000)
	p.keys("Tab Right")
	screen.Set("C.Value", 1.0)
	p.reload()
	p.has("Bar.Width", 1010)
}

func TestAScrollBarsArrowsTrackAndThumb(t *testing.T) {
	p := playOne(t, "ScrollBar")
	bar := controls.ScrollBarOf(p.find("C"))
	bar.SetRange(0, 300)
	bar.SetSteps(10, 100)
	bar.SetViewportSize(100)
	p.has("C.ThumbInstance.AbsoluteHeight", 25)
	bar.OnChange(p.noteValue)
	p.click(5, 115)
	p.click(5, 100)
	p.touch(5, 5)
	p.drag(5, 40, 5, 65)
	p.keys("Tab PadDown")
	p.heard("10 110 100 200 210")
	p.press(5, 5)
	p.wait(5)
	p.has("C.Value", 0)
}

func TestAThumbIsNeitherTinyNorLongerThanItsTrack(t *testing.T) {
	p := playOne(t, "ScrollBar")
	p.set("C.MinimumThumbSize", 25)
	p.has("C.ThumbInstance.AbsoluteHeight", 25)
	p.must(p.node.Reset("C.MinimumThumbSize"))
	p.set("C.ViewportSize", 1)
	p.has("C.ThumbInstance.AbsoluteHeight", 16)
	p.set("C.Height", 30)
	p.has("C.ThumbInstance.AbsoluteHeight", 10)
}
