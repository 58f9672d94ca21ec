package controls_test

import (
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
)

func TestAButtonShowsItsState(t *testing.T) {
	p := playOne(t, "Button")
	look := func(want string) { t.Helper(); p.has("C.ButtonCategoryState", want) }
	look("Enabled")
	p.move(5, 5)
	look("Highlighted")
	p.press(5, 5)
	look("Pushed")
	p.move(500, 5)
	look("Enabled")
	p.release()
	p.keys("Tab")
	look("Focused")
	p.move(5, 5)
	look("HighlightedFocused")
	p.Input().PressKey(chicle.PadA)
	p.tick()
	look("Pushed")
	controls.ButtonOf(p.find("C")).SetEnabled(false)
	look("Disabled")
	p.has("C.IsFocused", false)
}

func TestEachDeviceClicksAButton(t *testing.T) {
	p := playOne(t, "Button")
	button := controls.ButtonOf(p.find("C"))
	stop := button.OnClick(p.note("click"))
	work := func() {
		p.click(5, 5)
		p.touch(5, 5)
		button.Focus()
		p.keys("Enter Space PadA")
		button.Click()
	}
	work()
	p.heard("click click click click click click")
	p.drag(5, 5, 500, 5)
	p.drag(500, 5, 5, 5)
	button.SetEnabled(false)
	work()
	button.SetEnabled(true)
	stop()
	work()
	p.heard("")
}

func TestCheckBoxesAndTogglesGoRoundTheirStates(t *testing.T) {
	for component, last := range map[string]string{"CheckBox": "FocusedIndeterminate", "Toggle": "EnabledOff"} {
		p := playOne(t, component)
		p.find("C").Control().(interface{ OnChange(func(bool)) func() }).OnChange(p.noteValue)
		p.touch(5, 5)
		p.has("C.IsChecked", true, "C."+component+"CategoryState", "EnabledOn")
		p.keys("Tab PadA")
		p.set("C.IsThreeState", true)
		p.keys("Space Space")
		p.has("C.IsChecked", nil, "C."+component+"CategoryState", last)
		p.click(5, 5)
		p.has("C.IsChecked", false)
		p.heard("true false true false false")
	}
}

func TestRadioButtonsAreGroupedByParentAndName(t *testing.T) {
	files := kit()
	for i, name := range []string{"A", "B", "Apart"} {
		placed(files.Screen("S"), name, "RadioButton", 0, float64(20*i), 100, 20)
	}
	files.Screen("S").Set("A.IsChecked", true).Set("Apart.IsChecked", true).Set("Apart.GroupName", "other")
	p := play(t, files)
	controls.RadioButtonOf(p.find("A")).OnChange(p.noteValue)
	p.click(5, 25)
	p.click(5, 25)
	p.reload()
	p.has("A.IsChecked", false, "B.IsChecked", true, "Apart.IsChecked", true)
	controls.RadioButtonOf(p.find("B")).Focus()
	p.keys("PadUp PadA")
	p.has("A.IsChecked", true, "B.IsChecked", false)
	p.heard("false true")
}

func TestCaptionsReachTheTextWhetherExposedOrNot(t *testing.T) {
	for _, component := range []string{"Button", "CheckBox", "Label"} {
		files := kit()
		files.Screen("S").Instance("C", component).Set("C.Text", "saved")
		p := play(t, files)
		caption := p.find("C").Control().(interface {
			Text() string
			SetText(string)
		})
		p.equal(caption.Text(), "saved")
		caption.SetText("set")
		files.Screen("S").Set("C.Text", "edited")
		p.reload()
		p.has("C.TextInstance.Text", "set")
		caption.SetText("")
		p.has("C.TextInstance.Text", "")
	}
}

func TestAPanelDisablesWhatItHolds(t *testing.T) {
	files := kit()
	files.Screen("S").Instance("Panel", "Panel").Set("Panel.IsEnabled", false).Instance("C", "CheckBox").Set("C.Parent", "Panel")
	p := play(t, files)
	p.click(5, 5)
	p.keys("Tab Enter")
	p.has("C.CheckBoxCategoryState", "DisabledOff")
	controls.PanelOf(p.find("Panel")).SetEnabled(true)
	p.touch(5, 5)
	p.has("C.IsChecked", true)
}

func TestAControlLooksAsEnabledAsItsNewParent(t *testing.T) {
	p := playOne(t, "Panel")
	p.set("C.IsEnabled", false)
	button := p.build("Components/Button")
	p.find("C").AddChild(button)
	p.equal(button.State("ButtonCategory"), "Disabled")
	p.node.AddChild(button)
	p.equal(button.State("ButtonCategory"), "Enabled")
}

func TestAStackPanelStacks(t *testing.T) {
	files := kit()
	files.Screen("S").Instance("C", "StackPanel").Set("C.Spacing", 5.0).
		Instance("A", "Button").Set("A.Parent", "C").Instance("B", "Button").Set("B.Parent", "C")
	p := play(t, files)
	p.has("B.AbsoluteTop", 25)
	stack := controls.StackPanelOf(p.find("C"))
	stack.SetOrientation(controls.Horizontal)
	stack.SetSpacing(0)
	p.has("B.AbsoluteTop", 0, "B.AbsoluteLeft", 100)
}
