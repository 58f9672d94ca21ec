package controls_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
)

// show stands for loading a project that was made in Gum's editor. Its screen has one of each control.
func show() (*chicle.UI, *chicle.Node) {
	project, err := chicle.Load(gallery().Save(), "Game.gumx")
	if err != nil {
		log.Fatal(err)
	}
	ui := chicle.New(project, &chicle.Options{Controls: controls.Standard()})
	screen, err := ui.Show("Screens/S")
	if err != nil {
		log.Fatal(err)
	}
	return ui, screen
}

// press stands for the player.
func press(ui *chicle.UI, keys ...chicle.Key) {
	for _, key := range keys {
		ui.Input().Tap(chicle.Chord{Key: key})
	}
	ui.Update(1.0 / 60)
}

func ExampleButton() {
	ui, screen := show()
	play := controls.ButtonOf(screen.Find("Button"))
	play.SetText("Play")
	play.OnClick(func() { fmt.Println(play.Text()) })
	play.Focus()
	press(ui, chicle.PadA)
	// Output: Play
}

func ExampleCheckBox() {
	_, screen := show()
	all := controls.CheckBoxOf(screen.Find("CheckBox"))
	all.SetThreeState(true)
	for range 3 {
		all.Click()
		fmt.Println(all.Checked(), all.Indeterminate())
	}
	// Output:
	// true false
	// false true
	// false false
}

func ExampleSlider() {
	ui, screen := show()
	volume := controls.SliderOf(screen.Find("Slider"))
	volume.SetRange(0, 1)
	volume.SetSteps(0.25, 0.5)
	volume.OnChange(func(value float64) { fmt.Println(value) })
	volume.Focus()
	press(ui, chicle.KeyRight, chicle.KeyEnd)
	// Output:
	// 0.25
	// 1
}

func ExampleSetItems() {
	ui, screen := show()
	combo := controls.ComboBoxOf(screen.Find("ComboBox"))
	qualities := controls.SetItems(combo, []string{"Low", "Medium", "High"})
	combo.Select(0)
	combo.Focus()
	press(ui, chicle.KeyEnter, chicle.KeyDown, chicle.KeyEnter)
	fmt.Println(qualities.Selected())
	// Output: Medium true
}

func ExampleNewItems() {
	type score struct{ rank, points int }
	all := make([]score, 100_000)
	for i := range all {
		all[i] = score{i + 1, len(all) - i}
	}
	_, screen := show()
	list := controls.ListBoxOf(screen.Find("ListBox"))
	controls.NewItems(list, &controls.Rows[score]{Fill: func(row *chicle.Node, s score) {
		row.Find("TextInstance").SetText(fmt.Sprintf("%d. %d", s.rank, s.points))
	}}).Set(all)
	list.ScrollToItem(99_999)
	fmt.Println(list.Row(99_999).Find("TextInstance").Text(), "among", list.Content().ChildCount(), "rows")
	// Output: 100000. 1 among 6 rows
}

func ExampleTextBox() {
	ui, screen := show()
	code := controls.TextBoxOf(screen.Find("TextBox"))
	code.SetFilter(strings.ToUpper)
	code.SetMaxLength(4)
	code.OnSubmit(func() { fmt.Println(code.Text()) })
	code.Focus()
	ui.Input().Type("reefs")
	press(ui, chicle.KeyEnter)
	// Output: REEF
}

func ExampleMenu() {
	ui, screen := show()
	view := controls.MenuOf(screen.Find("Menu")).Add("View")
	view.Add("Map").OnClick(func() { fmt.Println("map") })
	view.Focus()
	press(ui, chicle.KeyDown, chicle.KeyEnter)
	// Output: map
}

func ExampleShowModal() {
	ui, _ := show()
	dialog, err := ui.Build("Components/Window")
	if err != nil {
		log.Fatal(err)
	}
	controls.ShowModal(dialog).OnClose(func() { fmt.Println("closed") })
	press(ui, chicle.KeyEscape)
	// Output: closed
}
