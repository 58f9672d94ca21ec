package chicle_test

import (
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// stop adds a node that keys can go to.
func (d *desk) stop(parent *chicle.Node, name string, x, y, width float32) *chicle.Node {
	n := d.place(parent, "Container", name, x, y, width, 20)
	n.SetFocusMode(chicle.FocusByKeys)
	return n
}

func (d *desk) tap(chord string) {
	d.tb.Helper()
	parsed, err := chicle.ParseChord(chord)
	must(d.tb, err)
	d.in.Tap(parsed)
	d.Update(inputTick)
}

// walk takes steps such as "Tab>b", each a chord and the name that then has the focus.
func (d *desk) walk(steps string) {
	d.tb.Helper()
	for step := range strings.FieldsSeq(steps) {
		chord, want, _ := strings.Cut(step, ">")
		var got string
		if d.tap(chord); d.Focused() != nil {
			got = d.Focused().Name()
		}
		if got != want {
			d.tb.Fatalf("at %s in %q the focus is on %q", step, steps, got)
		}
	}
}

func TestTabGoesRoundTheTree(t *testing.T) {
	d := newDesk(t)
	a := d.stop(d.Screen(), "a", 0, 0, 20)
	group := d.place(d.Screen(), "Container", "group", 0, 0, 100, 100)
	b := d.stop(group, "b", 0, 0, 20)
	d.stop(b, "thumb", 0, 0, 20)
	b.SetFocusMode(chicle.FocusByKeys | chicle.FocusSkipsInside)
	d.stop(group, "hidden", 0, 0, 20).SetVisible(false)
	d.stop(group, "disabled", 0, 0, 20).SetInputEnabled(false)
	d.stop(d.Screen(), "c", 0, 0, 20)
	d.walk("Tab>a Tab>b PadRightShoulder>c Tab>a Shift+Tab>c Shift+Tab>b")
	b.SetVisible(false)
	d.walk("X> Tab>c")
	b.SetVisible(true)
	a.SetTabOrder(1)
	d.ClearFocus()
	d.walk("Tab>b Tab>c Tab>a")
}

func TestDirectionsFollowTheLayout(t *testing.T) {
	d := newDesk(t)
	d.stop(d.Screen(), "a", 0, 0, 90)
	d.stop(d.Screen(), "b", 100, 0, 90)
	d.stop(d.Screen(), "far", 600, 0, 90)
	d.stop(d.Screen(), "wide", 0, 30, 180)
	d.stop(d.Screen(), "d", 100, 60, 90)
	d.walk("Down>")
	wantEqual(t, "steering was the UI's", d.in.TookKeyboard(), false)
	d.in.SetDirectionsStartFocus(true)
	d.walk("Down>a Left>a Right>b PadRight>far Left>b PadStickDown>wide Down>d Down>d Up>wide Up>a")
}

func TestDirectionsGoThroughAScrollerBeforeLeavingIt(t *testing.T) {
	d := newDesk(t)
	view := d.place(d.Screen(), "Container", "view", 0, 0, 100, 50)
	view.SetClipsChildren(true)
	page := d.place(view, "Container", "page", 0, 0, 100, 300)
	view.OnFocus(func(e chicle.FocusEvent) { page.SetY(-e.Target.Y()) })
	d.stop(page, "first", 0, 0, 90)
	d.stop(page, "last", 0, 200, 90)
	d.stop(d.Screen(), "ok", 0, 60, 90)
	d.walk("Tab>first Down>last Down>ok Up>last Up>first")
}

func TestAModalHoldsTheFocusAndGivesItBack(t *testing.T) {
	d := newDesk(t)
	d.stop(d.Screen(), "a", 0, 0, 20)
	b := d.stop(d.Screen(), "b", 0, 30, 20)
	b.Focus()
	dialog := d.place(d.ModalRoot(), "Container", "dialog", 0, 100, 100, 100)
	d.stop(dialog, "yes", 0, 0, 20)
	d.stop(dialog, "no", 30, 0, 20)
	d.walk("X>yes Up>yes Tab>no Tab>yes Right>no")
	wantEqual(t, "focused under the modal", b.Focus(), false)
	second := d.stop(d.ModalRoot(), "sure", 0, 0, 20)
	d.walk("Tab>sure")
	second.Remove()
	d.walk("X>no")
	dialog.SetVisible(false)
	d.walk("X>b")
}

func TestAPressMovesTheFocus(t *testing.T) {
	d := newDesk(t)
	field := d.stop(d.Screen(), "field", 0, 0, 50)
	field.SetFocusMode(chicle.FocusByPointer)
	d.listen(d.PopupRoot(), "popup", 100, 0, 50, "click")
	d.Screen().OnFocus(func(e chicle.FocusEvent) { d.log("%s.focus:%v", e.Target.Name(), e.ByPointer) })
	d.Screen().OnBlur(func(e chicle.FocusEvent) { d.log("%s.blur", e.Target.Name()) })
	d.clickAt(10, 10)
	d.clickAt(110, 10)
	d.wantHeard("field.focus:true popup.click")
	d.clickAt(400, 400)
	d.wantHeard("field.blur")
	d.stop(d.Screen(), "button", 0, 100, 50).Focus()
	d.clickAt(400, 400)
	d.wantHeard("button.focus:false")
}

func TestFocusAndHandlersLastThroughAReloadThatRetypes(t *testing.T) {
	files := projecttest.New()
	files.Component("Card")
	files.Screen("S").Instance("Ok", "Container")
	d := deskOf(t, files, "Screens/S")
	ok := d.Screen().Find("Ok")
	ok.SetFocusMode(chicle.FocusByKeys)
	ok.OnBlur(func(chicle.FocusEvent) { d.log("blur") })
	ok.OnClick(func(*chicle.PointerEvent) { d.log("click") })
	ok.Focus()
	d.pressAt(10, 10)
	d.Update(inputTick)
	for _, retyped := range []string{"Card", "ColoredRectangle"} {
		files.Screen("S").Instance("Ok", retyped)
		d.save()
		d.walk("X>Ok")
	}
	d.in.ReleaseMouse(chicle.MouseLeft)
	d.wantHeard("click")
	files.Screen("S").DropInstance("Ok")
	d.save()
	d.wantHeard("blur")
}
