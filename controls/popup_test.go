package controls_test

import (
	"testing"

	"github.com/chicle-ui/chicle/controls"
)

func TestAPopupFollowsItsAnchorAndGivesTheFocusBack(t *testing.T) {
	p := playOne(t, "Button")
	content := p.build("Components/CheckBox")
	p.keys("Tab")
	popup := controls.ShowPopup(content, p.find("C"))
	popup.OnClose(p.note("closed"))
	p.set("C.X", 750)
	p.keys("Enter")
	p.equal([]any{content.Box().X, content.Box().Y, controls.CheckBoxOf(content).Checked()}, "[700 20 true]")
	p.keys("Escape")
	popup.Close()
	p.heard("closed")
	p.has("C.IsFocused", true)

	popup = controls.ShowPopupAt(content, 300, 300)
	p.click(305, 305)
	p.equal(popup.IsOpen(), true)
	p.touch(5, 5)
	p.equal([]bool{popup.IsOpen(), content.Attached()}, "[false false]")
}

func TestAModalKeepsInputFromWhatIsUnderIt(t *testing.T) {
	p := playOne(t, "CheckBox")
	p.keys("Tab")
	content := p.build("Components/ComboBox")
	content.SetY(200)
	controls.SetItems(controls.ComboBoxOf(content), numbers(3))
	modal := controls.ShowModal(content)
	p.keys("Tab Tab Enter")
	p.equal(controls.ComboBoxOf(content).IsOpen(), true)
	p.keys("Escape")
	p.click(5, 5)
	p.equal(modal.IsOpen(), true)
	p.keys("PadB")
	p.equal(modal.IsOpen(), false)
	p.has("C.IsChecked", false, "C.IsFocused", true)
}

func TestAMenuByEachDevice(t *testing.T) {
	p := playOne(t, "Menu")
	menu := controls.MenuOf(p.find("C"))
	file, edit := menu.Add("File"), menu.Add("Edit")
	file.Add("Save").OnClick(p.note("save"))
	file.Add("Recent").Add("One").OnClick(p.note("one"))
	edit.Add("Undo").OnClick(p.note("undo"))

	p.click(5, 5)
	p.move(5, 45)
	p.click(65, 45)
	p.click(5, 5)
	p.move(65, 5)
	p.equal([]bool{file.IsOpen(), edit.IsOpen()}, "[false true]")
	p.click(65, 5)
	p.click(65, 25)
	p.touch(5, 5)
	p.touch(5, 25)
	p.heard("one undo save")

	file.Focus()
	p.keys("PadA PadDown PadRight PadA  Down Right Enter  Enter Escape")
	p.heard("one undo")
	p.equal([]any{edit.Focused(), p.PopupRoot().ChildCount()}, "[true 0]")
}

func TestATooltipWaitsShowsAndGoes(t *testing.T) {
	p := playOne(t, "Button")
	controls.ButtonOf(p.find("C")).SetToolTip("Saves")
	tips := p.OverlayRoot()
	p.move(5, 5)
	p.wait(0.3)
	p.equal(tips.ChildCount(), 0)
	p.wait(0.3)
	p.equal(controls.TooltipOf(tips.Child(0)).Text(), "Saves")
	p.move(500, 5)
	p.equal(tips.ChildCount(), 0)
	p.files.Remove("Tooltip")
	p.reload()
	p.keys("Tab")
	p.wait(1)
	p.equal(tips.Child(0).Child(0).Text(), "Saves")
	p.wait(5)
	p.equal(tips.ChildCount(), 0)
}

func TestToastsTakeTurnsThroughAChangeOfScreen(t *testing.T) {
	p := play(t, kit())
	controls.ShowToast(p.UI, "one", 1)
	controls.ShowToast(p.UI, "two", 1)
	text := p.OverlayRoot().Child(0).Find("TextInstance")
	p.equal(text.Text(), "one")
	p.show("Screens/Other")
	p.wait(1.5)
	p.equal(text.Text(), "two")
	p.wait(1)
	p.equal(p.OverlayRoot().ChildCount(), 0)
}

func TestADialogBoxTypesItsPages(t *testing.T) {
	p := playOne(t, "DialogBox")
	dialog := controls.DialogBoxOf(p.find("C"))
	dialog.OnPageTyped(p.note("typed"))
	dialog.OnFinish(p.note("finished"))
	dialog.SetLettersPerSecond(10)
	dialog.Show("aaaaaaaa [Color=Red]bbbbbbbb cccccccc[/Color]", "end")
	p.wait(0.55)
	p.has("C.TextInstance.MaxLettersToShow", 5, "C.ContinueIndicatorInstance.Visible", false)
	p.keys("PadA")
	p.has("C.ContinueIndicatorInstance.Visible", true)
	p.touch(5, 5)
	p.has("C.TextInstance.Text", "[Color=Red]cccccccc[/Color]")
	p.wait(1)
	p.keys("Escape")
	p.click(5, 5)
	p.heard("typed typed typed finished")
	p.has("C.Visible", false)
}
