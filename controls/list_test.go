package controls_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
)

func playList(tb testing.TB, count int) (*player, *controls.ListBox) {
	p := playOne(tb, "ListBox")
	list := controls.ListBoxOf(p.find("C"))
	controls.SetItems(list, numbers(count))
	return p, list
}

func TestEachDeviceSelectsInAList(t *testing.T) {
	p, list := playList(t, 100)
	list.OnSelect(p.noteValue)
	list.OnActivate(func(index int) { p.noteValue(fmt.Sprint("open", index)) })
	p.click(5, 25)
	p.touch(5, 45)
	p.wait(1)
	p.drag(5, 65)
	p.drag(5, 65)
	p.heard("1 2 3 open3")
	p.equal(list.Row(3).State("ListBoxItemCategory"), "Selected")
	list.Focus()
	p.keys("PadA PadDown Down PageDown End Down Enter")
	p.heard("4 5 10 99 open99")
	p.has("C.VerticalScrollBarValue", 1900, "C.SelectedObject", "99")
	p.touch(5, 10, 5, 50, 5, 90)
	p.heard("")
}

func TestAListSelectsSeveral(t *testing.T) {
	p, list := playList(t, 100)
	list.SetSelectionMode(controls.SelectMultiple)
	p.click(5, 5)
	p.click(5, 45)
	p.click(5, 65)
	p.click(5, 5)
	p.equal(list.SelectedIndices(), []int{2, 3})
	list.SetSelectionMode(controls.SelectExtended)
	p.click(5, 25)
	p.Input().PressKey(chicle.KeyShift)
	p.click(5, 65)
	p.equal(list.SelectedIndices(), []int{1, 2, 3})
	list.SetSelectionMode(controls.SelectSingle)
	p.equal(list.SelectedIndices(), []int{1})
}

func TestNewItemsClearTheSelectionAndUpdatedOnesKeepIt(t *testing.T) {
	p := playOne(t, "ListBox")
	list := controls.ListBoxOf(p.find("C"))
	items := controls.SetItems(list, []string{"a", "[b]"})
	p.set("C.SelectedObject", "[b]")
	items.Update([]string{"a", "B", "c"})
	p.has("C.SelectedIndex", 1, "C.SelectedObject", "B")
	list.Select(7)
	p.reported("it has 3 items")
	items.Set([]string{"x", "y"})
	_, selected := items.Selected()
	p.equal(selected, false)
}

func TestRowsOfTheGamesOwnKnowTheirItems(t *testing.T) {
	p := playOne(t, "ItemsControl")
	var items *controls.Items[int]
	items = controls.NewItems(controls.ItemsControlOf(p.find("C")), &controls.Rows[int]{
		Element: "Components/Button",
		SetUp: func(row *chicle.Node) {
			controls.ButtonOf(row).OnClick(func() {
				item, _ := items.Of(row)
				p.noteValue(item)
			})
		},
		Fill: func(row *chicle.Node, item int) { controls.ButtonOf(row).SetText(fmt.Sprint(item)) },
	})
	items.Set(numbers(1000))
	p.wheel(5, 5, -100)
	p.click(5, 25)
	p.heard("151")
	p.wheel(5, 5, 100)
	controls.ItemsControlOf(p.find("C")).Focus()
	p.keys("Enter Down Down Down Down Down Down Down Down Enter")
	p.heard("8")
}

func TestAListOfDesignedItems(t *testing.T) {
	files := kit()
	screen := files.Screen("S").Instance("C", "ListBox").Set("C.SelectedIndex", 1)
	for _, name := range []string{"A", "B", "D", "E"} {
		screen.Instance(name, "ListBoxItem").Set(name+".Parent", "C.InnerPanelInstance")
	}
	screen.Set("D.IsEnabled", false)
	p := play(t, files)
	p.has("B.IsSelected", true)
	p.click(5, 5)
	p.click(5, 45)
	p.has("C.SelectedIndex", 0, "B.IsSelected", false)
	controls.ListBoxOf(p.find("C")).Focus()
	p.keys("Enter Down Down")
	p.has("C.SelectedIndex", 3)
}

func TestTheFocusLeavesAListSideways(t *testing.T) {
	p := playGallery(t)
	p.find("ListBox").Focus()
	p.keys("PadA PadDown PadLeft")
	p.has("ListBox.SelectedIndex", 0, "ItemsControl.IsFocused", true)
}

func TestAnItemOutsideAListSelectsItself(t *testing.T) {
	p := playOne(t, "ListBoxItem")
	p.click(5, 5)
	p.has("C.IsSelected", true, "C.ListBoxItemCategoryState", "Selected")
}

// The twin is a plain stack of all the rows, so an item's top is the sum of the heights before it.
func TestAListShowsWhatAStackOfAllItsRowsWould(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := playOne(t, "ListBox")
		list := controls.ListBoxOf(p.find("C"))
		uniform := seed%2 == 0
		height := func(item int) float32 { return map[bool]float32{true: 20, false: float32(10 + item*7%25)}[uniform] }
		items := controls.NewItems(list, &controls.Rows[int]{Fill: func(row *chicle.Node, item int) {
			row.SetHeight(height(item))
			row.SetTag(item)
		}})
		var all []int
		for step := range 80 {
			revealed := -1
			switch n := random.IntN(300); random.IntN(7) {
			case 0:
				all = random.Perm(n)
				items.Set(all)
			case 1:
				all = append(all, n)
				items.Update(all)
			case 2:
				list.ScrollTo(0, float64(n*20))
			case 3:
				p.wheel(5, 5, float32(n%9-4))
			case 4:
				p.set("C.Height", 40+n)
			case 5:
				p.must(p.SetStyle("Components/Styles", "Red", n%256))
			case 6:
				if n < len(all) {
					list.Select(n)
					revealed = n
				}
			}
			p.tick()
			view := p.find("C").Box().Height
			_, offset := list.Offset()
			rows := list.Content().Children()
			if len(all) == 0 {
				p.equal(len(rows), 0)
				continue
			}
			first, y := list.IndexOf(rows[0]), rows[0].Box().Y
			holds := (y <= 0.01 && (first > 0 || y >= -float32(offset)-0.01)) && len(rows) <= int(view)/10+4 && (!uniform || y == float32(float64(first*20)-offset))
			for i, row := range rows {
				index := first + i
				holds = holds && row.Tag() == all[index] && row.Box().Y == y && controls.ListBoxItemOf(row).Selected() == (index == list.SelectedIndex())
				holds = holds && (index != revealed || y >= -0.01 && y+height(all[index]) <= view+0.01)
				y += height(all[index])
			}
			if !holds || y < view-0.01 && len(rows) != len(all) || revealed >= 0 && list.Row(revealed) == nil {
				t.Fatalf("seed %d, step %d: %d rows from %d of %d lie from %v to %v in a view of %v at %v", seed, step, len(rows), first, len(all), rows[0].Box().Y, y, view, offset)
			}
		}
	}
}

func playCombo(tb testing.TB, count int) (*player, *controls.ComboBox) {
	p := playOne(tb, "ComboBox")
	combo := controls.ComboBoxOf(p.find("C"))
	controls.SetItems(combo, numbers(count))
	return p, combo
}

func TestEachDeviceChoosesInAComboBox(t *testing.T) {
	p, combo := playCombo(t, 100_000)
	combo.OnSelect(p.noteValue)
	p.click(5, 5)
	p.equal(p.find("C.ListBoxInstance.InnerPanelInstance").ChildCount() < 10, true)
	p.click(5, 45)
	p.has("C.IsDropDownOpen", false, "C.TextInstance.Text", "1")
	p.touch(5, 5)
	p.touch(5, 65)
	combo.Focus()
	p.keys("PadA PadDown End PadA")
	p.heard("1 2 3 99999")
	p.has("C.IsDropDownOpen", false, "C.IsFocused", true)
}

func TestAComboBoxCloses(t *testing.T) {
	for name, cause := range map[string]func(*player){
		"click elsewhere": func(p *player) { p.click(500, 500) },
		"click on it":     func(p *player) { p.click(5, 5) },
		"cancel":          func(p *player) { p.keys("PadB") },
		"hidden":          func(p *player) { p.set("C.Visible", false) },
		"disabled":        func(p *player) { p.set("C.IsEnabled", false) },
		"removed":         func(p *player) { p.find("C").Remove() },
		"another screen":  func(p *player) { p.show("Screens/Other") },
		"modal":           func(p *player) { controls.ShowModal(p.build("Components/Pane")) },
	} {
		t.Run(name, func(t *testing.T) {
			p, combo := playCombo(t, 3)
			p.click(5, 5)
			p.equal(combo.IsOpen(), true)
			cause(p)
			p.tick()
			p.equal([]any{combo.IsOpen(), p.PopupRoot().ChildCount(), combo.SelectedIndex()}, "[false 0 -1]")
		})
	}
}

func TestAComboBoxAtTheBottomOpensUpward(t *testing.T) {
	p, combo := playCombo(t, 3)
	p.set("C.Y", 550)
	combo.Open()
	p.has("C.ListBoxInstance.AbsoluteTop", 450)
}
