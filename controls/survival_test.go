package controls_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func playGallery(tb testing.TB) *player {
	p := play(tb, gallery())
	fillLists(p.node)
	return p
}

func fillLists(screen *chicle.Node) {
	for _, name := range []string{"ItemsControl", "ListBox", "ComboBox"} {
		controls.SetItems(screen.Find(name).Control().(controls.List), numbers(500))
	}
}

// retype gives each part of a type a subtype of it.
func retype(files *projecttest.Project, types ...string) {
	for _, e := range slices.Clone(files.Elements) {
		for _, part := range e.Instances {
			if slices.Contains(types, part.Type) {
				files.Component("Fancy"+part.Type).Base(part.Type).Instance("Shine", "Container").Set("Shine.Visible", false)
				e.Instance(part.Name, "Fancy"+part.Type)
			}
		}
	}
}

func TestThemesAndReloadsKeepWhatThePlayerDid(t *testing.T) {
	for name, change := range map[string]func(*player){
		"theme": func(p *player) { p.must(p.SetTheme(chicle.Theme{}.With("Components/Styles", "Red", 99))) },
		"style of each control": func(p *player) {
			for _, name := range galleryNames() {
				p.must(p.SetStyle("Components/"+name, "MaxWidth", 500))
			}
		},
		"saved style":        func(p *player) { p.files.Component("Styles").Set("Red", 99) },
		"retyped leaves":     func(p *player) { retype(p.files, "Text", "ColoredRectangle", "Button") },
		"retyped containers": func(p *player) { retype(p.files, "Container", "ScrollBar", "ListBox") },
		"retyped controls": func(p *player) {
			for _, name := range galleryNames() {
				p.files.Component("My" + name).Base(name)
				p.files.Screen("S").Instance(name, "My"+name)
			}
		},
		"unrelated components": func(p *player) {
			for _, e := range kit().Elements {
				if e.Behaviors != nil {
					e.Name = "Twin" + e.Name
					for i, part := range e.Instances {
						if slices.Contains(galleryNames(), part.Type) {
							e.Instances[i].Type = "Twin" + part.Type
						}
					}
					p.files.Elements = append(p.files.Elements, e)
				}
			}
			for _, part := range p.files.Screen("S").Instances {
				p.files.Screen("S").Instance(part.Name, "Twin"+part.Type)
			}
		},
		"replaced parts": func(p *player) {
			for _, path := range [][2]string{{"Slider", "ThumbInstance"}, {"ScrollBar", "ThumbInstance"}, {"TextBox", "CaretInstance"},
				{"TextBox", "TextInstance"}, {"ListBox", "VerticalScrollBarInstance"}, {"ScrollViewer", "VerticalScrollBarInstance"}, {"ComboBox", "TextInstance"}} {
				e := p.files.Component(path[0])
				before := slices.Clone(e.Instances)
				e.DropInstance(path[1])
				p.reload()
				p.tick()
				e.Instances = before
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := playGallery(t)
			controls.ButtonOf(p.find("Button")).OnClick(p.note("click"))
			controls.ComboBoxOf(p.find("ComboBox")).OnSelect(p.noteValue)
			controls.ListBoxOf(p.find("ListBox")).OnSelect(p.noteValue)
			controls.SliderOf(p.find("Slider")).OnChange(p.noteValue)
			controls.CheckBoxOf(p.find("CheckBox")).OnChange(p.noteValue)
			p.click(155, 5)
			p.drag(10, 125, 50, 125)
			p.wheel(305, 125, -1)
			p.wheel(605, 125, -10)
			p.click(605, 125)
			p.drag(650, 250, 640, 260)
			p.click(155, 245)
			p.write("typed")
			p.keys("Shift+Left")
			controls.ComboBoxOf(p.find("ComboBox")).Select(50)
			p.set("ComboBox.IsDropDownOpen", true)
			p.set("File.IsPopupVisible", true)
			p.heard("true 40 15 50")

			change(p)
			p.reload()
			p.tick()
			p.heard("")
			p.has("CheckBox.CheckBoxCategoryState", "EnabledOn", "Slider.ThumbInstance.AbsoluteLeft", 45, "A.AbsoluteTop", 90,
				"ListBox.VerticalScrollBarValue", 300, "ListBox.SelectedIndex", 15, "Window.X", 590,
				"TextBox.IsFocused", true, "TextBox.TextInstance.Text", "typed", "TextBox.SelectionLength", 1,
				"ComboBox.IsDropDownOpen", true, "ComboBox.TextInstance.Text", "50", "ComboBox.ListBoxInstance.AbsoluteTop", 260,
				"File.IsPopupVisible", true, "Save.AbsoluteTop", 260)
			p.click(5, 265)
			p.click(5, 5)
			p.drag(50, 125, 60, 125)
			p.click(605, 145)
			p.heard("46 click 50 16")
		})
	}
}

func TestAModalAndAPopupLastThroughAReload(t *testing.T) {
	p := playOne(t, "Button")
	dialog := p.build("Components/TextBox")
	modal := controls.ShowModal(dialog)
	dialog.Focus()
	p.write("a")
	popup := controls.ShowPopup(p.build("Components/Label"), dialog)
	retype(p.files, "Text", "ColoredRectangle")
	p.reload()
	p.write("b")
	p.equal([]any{modal.IsOpen(), popup.IsOpen(), controls.TextBoxOf(dialog).Text()}, "[true true ab]")
}

func TestWhatTheGameAddedStaysWhenItsContainerIsReplaced(t *testing.T) {
	p := playOne(t, "ScrollViewer")
	page := p.build("Components/Pane")
	page.SetHeight(500)
	viewer := controls.ScrollViewerOf(p.find("C"))
	viewer.Content().AddChild(page)
	viewer.ScrollTo(0, 70)
	p.tick()
	p.files.Component("ScrollViewer").DropInstance("InnerPanelInstance")
	p.reload()
	p.tick()
	p.files.Component("ScrollViewer").Instance("InnerPanelInstance", "Pane")
	p.files.Component("Pane").DropInstance("Fill")
	p.reload()
	p.tick()
	p.problems = nil // the part was missing meanwhile
	p.equal([]any{page.Attached(), page.Box().Y}, "[true -70]")
}

func TestAHandlerMayRemoveItsControlOrChangeScreens(t *testing.T) {
	for name, c := range map[string]struct {
		listen func(n *chicle.Node, f func())
		work   func(*player)
	}{
		"Button":      {func(n *chicle.Node, f func()) { controls.ButtonOf(n).OnClick(f) }, func(p *player) { p.keys("Tab Enter") }},
		"CheckBox":    {func(n *chicle.Node, f func()) { controls.CheckBoxOf(n).OnChange(ignoring[bool](f)) }, func(p *player) { p.click(155, 5) }},
		"RadioButton": {func(n *chicle.Node, f func()) { controls.RadioButtonOf(n).OnChange(ignoring[bool](f)) }, func(p *player) { p.touch(305, 5) }},
		"Slider":      {func(n *chicle.Node, f func()) { controls.SliderOf(n).OnChange(ignoring[float64](f)) }, func(p *player) { p.press(105, 125) }},
		"ScrollViewer": {
			func(n *chicle.Node, f func()) { controls.ScrollViewerOf(n).OnScroll(func(_, _ float64) { f() }) },
			func(p *player) { p.touch(305, 200, 305, 180, 305, 160) },
		},
		"ListBox":  {func(n *chicle.Node, f func()) { controls.ListBoxOf(n).OnSelect(ignoring[int](f)) }, func(p *player) { p.click(605, 125) }},
		"ComboBox": {func(n *chicle.Node, f func()) { controls.ComboBoxOf(n).OnSelect(ignoring[int](f)) }, func(p *player) { p.click(5, 245); p.click(5, 265) }},
		"Save":     {func(n *chicle.Node, f func()) { controls.MenuItemOf(n).OnClick(f) }, func(p *player) { p.click(455, 245); p.click(455, 265) }},
		"Window":   {func(n *chicle.Node, f func()) { controls.WindowOf(n).OnChange(ignoring[chicle.Box](f)) }, func(p *player) { p.drag(650, 250, 640, 260) }},
	} {
		t.Run(name, func(t *testing.T) {
			for _, leave := range []func(*player){func(p *player) { p.find(name).Remove() }, func(p *player) { p.show("Screens/Other") }} {
				p := playGallery(t)
				c.listen(p.find(name), func() {
					p.noteValue("once")
					leave(p)
				})
				c.work(p)
				p.wait(1)
				p.heard("once")
				p.equal([]any{p.PopupRoot().ChildCount(), p.Focused() == nil}, "[0 true]")
			}
		})
	}
}

func ignoring[T any](f func()) func(T) { return func(T) { f() } }

func TestAControlTakenFromTheWrongNodeWaitsForASave(t *testing.T) {
	p := playOne(t, "Slider")
	button := controls.ButtonOf(p.find("C"))
	p.reported(`"C" is no Button: Components/Slider has SliderBehavior`)
	list := controls.ListBoxOf(p.find("Later"))
	p.reported("Later")
	button.OnClick(p.note("click"))
	list.SetToolTip("Saves")
	button.Click()
	list.OnSelect(p.noteValue)
	controls.SetItems(list, numbers(10))
	p.click(5, 5)
	p.heard("")

	p.files.Screen("S").Instance("C", "Button").Instance("Later", "ListBox").Set("Later.Y", 100.0)
	p.reload()
	p.click(5, 5)
	p.click(5, 125)
	p.heard("click 1")
	p.has("Later.ToolTip", "Saves")
}

func TestAScreenThatWasLeftIsCollected(t *testing.T) {
	for name, work := range map[string]func(*player){
		"at rest":      func(*player) {},
		"typing":       func(p *player) { p.click(155, 245); p.write("a") },
		"dropped down": func(p *player) { p.click(5, 245) },
		"menu open":    func(p *player) { p.click(455, 245) },
		"track held":   func(p *player) { p.press(105, 125) },
		"gliding":      func(p *player) { p.touch(605, 200, 605, 170, 605, 140) },
		"tooltip":      func(p *player) { p.set("Button.ToolTip", "tip"); p.move(5, 5); p.wait(1) },
		"toast":        func(p *player) { controls.ToastOf(p.find("Toast")).Show("hi", 100) },
		"dialog":       func(p *player) { controls.DialogBoxOf(p.find("DialogBox")).Show("a long page to type out") },
	} {
		t.Run(name, func(t *testing.T) {
			p := playGallery(t)
			work(p)
			p.Frame()
			marker := new([32]byte)
			p.node.SetTag(marker)
			left := weak.Make(marker)
			p.node = p.show("Screens/Other")
			p.wait(0.5)
			p.Frame()
			if runtime.GC(); left.Value() != nil {
				t.Error("the UI still holds the screen")
			}
			runtime.KeepAlive(p)
		})
	}
}

// After any play, what the controls show must agree with their properties.
func TestRandomInputThemesAndReloads(t *testing.T) {
	for seed := range uint64(soakSeeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			p := playGallery(t)
			for range 400 {
				if random.IntN(12) == 0 {
					disturb(p, random)
				} else {
					randomInput(p.Input(), random)
				}
				p.Update(random.Float64() / 5)
				p.Frame()
			}
			p.files.Elements = gallery().Elements
			p.reload()
			p.Input().Cancel()
			p.click(790, 590)
			p.problems = nil // parts were missing meanwhile
			p.equal(p.PopupRoot().ChildCount(), 0)
			p.has("Slider.ThumbInstance.X", controls.SliderOf(p.find("Slider")).Value(),
				"TextBox.TextInstance.Text", controls.TextBoxOf(p.find("TextBox")).Text(),
				"ComboBox.ListBoxInstance.SelectedIndex", controls.ComboBoxOf(p.find("ComboBox")).SelectedIndex(),
				"ComboBox.ListBoxInstance.Visible", false, "File.SubItemContainerInstance.Visible", false)
			p.equal(p.find("ComboBox.ListBoxInstance").Parent() == p.find("ComboBox"), true)
		})
	}
}

const soakSeeds = 12

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func randomInput(in *chicle.Input, random *rand.Rand) {
	x, y := float32(random.IntN(5)*150+random.IntN(110)), float32(random.IntN(4)*120+random.IntN(pick(random, 20, 100)))
	switch random.IntN(10) {
	case 0:
		in.MoveMouse(x, y)
	case 1, 2:
		in.MoveMouse(x, y)
		in.PressMouse(chicle.MouseLeft)
	case 3, 4:
		in.ReleaseMouse(chicle.MouseLeft)
	case 5:
		in.Wheel(0, float32(random.IntN(9)-4))
	case 6:
		if finger := random.IntN(2); random.IntN(2) == 0 {
			in.Touch(finger, x, y)
		} else {
			in.EndTouch(finger)
		}
	case 7:
		in.Type(pick(random, "a", "é b", "👩‍👩‍👧", "\n"))
	default:
		in.Tap(chicle.Chord{Modifiers: pick(random, 0, 0, 0, chicle.ModShift, chicle.ModCtrl), Key: pick(random,
			chicle.KeyTab, chicle.KeyTab, chicle.KeyEnter, chicle.PadA, chicle.PadB, chicle.KeyUp, chicle.KeyDown, chicle.PadLeft,
			chicle.KeyRight, chicle.KeyEnd, chicle.KeyPageUp, chicle.KeyBackspace, chicle.KeyZ)})
	}
}

// disturb does what a game or a designer might.
func disturb(p *player, random *rand.Rand) {
	name := pick(random, galleryNames()...)
	e := p.files.Component(pick(random, name, "ListBoxItem", "MenuItem"))
	switch random.IntN(10) {
	case 0:
		p.must(p.SetTheme(chicle.Theme{}.With("Components/Styles", "RowHeight", random.IntN(40))))
	case 1:
		p.find(name).SetVisible(random.IntN(3) > 0)
	case 2:
		_ = p.node.Set(name+pick(random, ".IsEnabled", ".IsFocused", ".IsDropDownOpen"), random.IntN(3) > 0) // it may have no such property
	case 3:
		p.find(name).ResetAll()
	case 4:
		controls.SetItems(controls.ComboBoxOf(p.find("ComboBox")), numbers(random.IntN(50)))
		controls.SetItems(controls.ListBoxOf(p.find("ListBox")), numbers(random.IntN(50)))
		controls.DialogBoxOf(p.find("DialogBox")).Show("one two three four five six", "")
	case 5:
		p.files.Screen("S").Instance(name, pick(random, galleryNames()...))
	case 6:
		if len(e.Instances) > 0 {
			e.DropInstance(pick(random, e.Instances...).Name)
		}
	case 7:
		if len(e.Instances) > 0 {
			e.Instance(pick(random, e.Instances...).Name, pick(random, "Container", "Text", "Pane", "Button"))
		}
	default:
		p.files.Elements = gallery().Elements
	}
	p.reload()
}
