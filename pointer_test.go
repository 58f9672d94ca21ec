package chicle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

const inputTick = 1.0 / 60

// A desk is a game with an empty screen, and a log of the input that its nodes hear.
type desk struct {
	*game
	in    *chicle.Input
	heard []string
}

func newDesk(tb testing.TB) *desk {
	files := projecttest.New()
	files.Screen("Empty")
	return deskOf(tb, files, "Screens/Empty")
}

func deskOf(tb testing.TB, files *projecttest.Project, screen string) *desk {
	g, _ := shown(tb, files, screen)
	return &desk{game: g, in: g.Input()}
}

// place adds a standard element with a box.
func (d *desk) place(parent *chicle.Node, standard, name string, x, y, width, height float32) *chicle.Node {
	n := d.build("Standards/" + standard)
	n.SetName(name)
	n.SetX(x)
	n.SetY(y)
	n.SetWidth(width)
	n.SetHeight(height)
	parent.AddChild(n)
	return n
}

// listen adds a container that logs some kinds of pointer event.
func (d *desk) listen(parent *chicle.Node, name string, x, y, size float32, kinds string) *chicle.Node {
	n := d.place(parent, "Container", name, x, y, size, size)
	on := map[string]func(func(*chicle.PointerEvent)) func(){
		"enter": n.OnEnter, "leave": n.OnLeave, "move": n.OnMove, "press": n.OnPress, "release": n.OnRelease,
		"click": n.OnClick, "double": n.OnDoubleClick, "right": n.OnRightClick, "start": n.OnDragStart,
		"drag": n.OnDrag, "wheel": n.OnWheel,
	}
	for kind := range strings.FieldsSeq(kinds) {
		on[kind](func(e *chicle.PointerEvent) {
			if e.Canceled {
				d.log("%s.canceled", name)
			} else {
				d.log("%s.%s", name, kind)
			}
		})
	}
	return n
}

func (d *desk) log(format string, arguments ...any) {
	d.heard = append(d.heard, fmt.Sprintf(format, arguments...))
}

// wantHeard updates the UI and checks what was logged since the last call.
func (d *desk) wantHeard(want string) {
	d.tb.Helper()
	d.Update(inputTick)
	if got := strings.Join(d.heard, " "); got != want {
		d.tb.Errorf("heard %q, want %q", got, want)
	}
	d.heard = nil
}

func (d *desk) pressAt(x, y float32) {
	d.in.MoveMouse(x, y)
	d.in.PressMouse(chicle.MouseLeft)
}

func (d *desk) clickAt(x, y float32) {
	d.pressAt(x, y)
	d.in.ReleaseMouse(chicle.MouseLeft)
}

func TestHoverFollowsThePointerAndTheNodes(t *testing.T) {
	d := newDesk(t)
	outer := d.listen(d.Screen(), "outer", 0, 0, 100, "enter leave")
	inner := d.listen(outer, "inner", 150, 0, 50, "enter leave")
	d.in.MoveMouse(160, 10)
	d.wantHeard("outer.enter inner.enter")
	d.in.MoveMouse(10, 10)
	d.wantHeard("inner.leave")
	inner.SetX(0)
	d.wantHeard("inner.enter")
	wantEqual(t, "hovered", outer.Hovered() && inner.Hovered(), true)
	inner.Remove()
	d.wantHeard("inner.leave")
	d.in.RemoveMouse()
	d.wantHeard("outer.leave")
}

func TestClicksBubbleUntilStopped(t *testing.T) {
	d := newDesk(t)
	outer := d.listen(d.Screen(), "outer", 0, 0, 100, "click right")
	inner := d.listen(outer, "inner", 0, 0, 50, "press release click")
	d.clickAt(10, 10)
	d.wantHeard("inner.press inner.release inner.click outer.click")
	d.pressAt(10, 10)
	d.in.MoveMouse(70, 70)
	d.in.ReleaseMouse(chicle.MouseLeft)
	d.wantHeard("inner.press inner.release outer.click")
	d.pressAt(300, 300)
	d.in.MoveMouse(10, 10)
	d.in.ReleaseMouse(chicle.MouseLeft)
	d.wantHeard("")
	d.in.PressMouse(chicle.MouseRight)
	d.in.ReleaseMouse(chicle.MouseRight)
	d.wantHeard("outer.right")
	inner.OnClick((*chicle.PointerEvent).Stop)
	d.clickAt(10, 10)
	d.wantHeard("inner.press inner.release inner.click")
}

func TestADoubleClickIsQuickAndOnOneNode(t *testing.T) {
	d := newDesk(t)
	d.listen(d.Screen(), "under", 0, 0, 100, "click double")
	over := d.listen(d.Screen(), "over", 0, 0, 100, "click double")
	d.clickAt(10, 10)
	d.clickAt(11, 11)
	d.wantHeard("over.click over.click over.double")
	d.Update(1)
	d.clickAt(11, 11)
	d.clickAt(50, 50)
	d.wantHeard("over.click over.click")
	d.Update(1)
	d.clickAt(50, 50)
	d.wantHeard("over.click")
	over.Remove()
	d.clickAt(50, 50)
	d.wantHeard("under.click")
}

func TestADragStaysWithItsNodeInUnitsOfTheCanvas(t *testing.T) {
	d := newDesk(t)
	d.SetViewport(chicle.Viewport{Zoom: 2, OffsetX: 100})
	knob := d.listen(d.Screen(), "knob", 0, 0, 20, "start release click")
	d.listen(d.Screen(), "other", 100, 0, 100, "enter")
	knob.OnDrag(func(e *chicle.PointerEvent) { d.log("%v+%v from %v", e.X, e.DeltaX, e.StartX) })
	d.pressAt(110, 10)
	d.in.MoveMouse(112, 10)
	d.in.MoveMouse(400, 10)
	d.wantHeard("6+1 from 5 knob.start 150+144 from 5")
	wantEqual(t, "pressed and hovered", [2]bool{knob.Pressed(), knob.Hovered()}, [2]bool{true, false})
	d.in.ReleaseMouse(chicle.MouseLeft)
	d.wantHeard("knob.release other.enter")
}

func TestAScrollerTakesAFingerFromAButton(t *testing.T) {
	d := newDesk(t)
	scroller := d.listen(d.Screen(), "scroller", 0, 0, 200, "drag release click")
	scroller.OnDragStart((*chicle.PointerEvent).Capture)
	button := d.listen(scroller, "button", 0, 0, 100, "press release click leave")
	button.SetFocusMode(chicle.FocusByPointer)
	d.in.Touch(7, 10, 10)
	d.in.Touch(7, 10, 40)
	d.in.EndTouch(7)
	d.wantHeard("button.press button.canceled scroller.drag button.leave scroller.release")
	wantEqual(t, "focused by a swipe", button.Focused(), false)
	d.in.Touch(8, 10, 10)
	d.in.EndTouch(8)
	d.wantHeard("button.press button.release scroller.release button.click scroller.click button.leave")
	wantEqual(t, "focused by a tap", button.Focused(), true)
}

func TestFingersPressApart(t *testing.T) {
	d := newDesk(t)
	d.listen(d.Screen(), "a", 0, 0, 50, "click release")
	d.listen(d.Screen(), "b", 100, 0, 50, "click release")
	d.in.Touch(1, 10, 10)
	d.in.Touch(2, 110, 10)
	d.in.EndTouch(1)
	d.wantHeard("a.release a.click")
	d.in.Cancel()
	d.in.EndTouch(2)
	d.wantHeard("b.canceled")
}

func TestTheWheelBubblesPastWhatIsDisabled(t *testing.T) {
	d := newDesk(t)
	outer := d.listen(d.Screen(), "outer", 0, 0, 100, "click")
	outer.OnWheel(func(e *chicle.PointerEvent) { d.log("outer by %v", e.WheelY) })
	inner := d.listen(outer, "inner", 0, 0, 50, "wheel click")
	d.in.MoveMouse(10, 10)
	d.in.Wheel(0, -2)
	d.wantHeard("inner.wheel outer by -2")
	inner.SetInputEnabled(false)
	d.in.Wheel(0, 1)
	d.clickAt(10, 10)
	d.wantHeard("outer by 1")
}

func TestTheUITakesThePointerOnlyWhereItShowsSomething(t *testing.T) {
	d := newDesk(t)
	hud := d.place(d.Screen(), "Container", "hud", 0, 0, 800, 600)
	d.place(hud, "ColoredRectangle", "panel", 0, 0, 100, 100)
	took := func(what string, want bool) {
		t.Helper()
		d.Update(inputTick)
		wantEqual(t, what, d.in.TookPointer(), want)
	}
	d.pressAt(300, 300)
	took("a press on an empty container", false)
	d.in.MoveMouse(50, 50)
	took("the world's drag over a panel", false)
	d.in.ReleaseMouse(chicle.MouseLeft)
	took("hovering over a panel", true)
	d.pressAt(50, 50)
	d.in.MoveMouse(300, 300)
	took("a drag off the panel", true)
	d.in.ReleaseMouse(chicle.MouseLeft)
	took("its release", true)
	took("afterwards", false)
	d.in.Touch(1, 50, 50)
	d.in.EndTouch(1)
	took("a tap within one update", true)
	d.place(d.ModalRoot(), "Container", "modal", 0, 0, 10, 10)
	took("beside a modal", true)
}

func TestHandlersMayRemoveTheirNodeOrChangeScreens(t *testing.T) {
	d := newDesk(t)
	gone := d.listen(d.Screen(), "gone", 0, 0, 50, "release click leave")
	gone.OnPress(func(*chicle.PointerEvent) { gone.Remove() })
	d.clickAt(10, 10)
	d.wantHeard("gone.canceled gone.leave")

	next := d.listen(d.Screen(), "next", 0, 0, 50, "leave")
	next.OnClick(func(*chicle.PointerEvent) {
		screen, err := d.Show("Screens/Empty")
		must(t, err)
		d.listen(screen, "new", 0, 0, 50, "enter click double")
		d.Update(inputTick)
	})
	d.clickAt(10, 10)
	d.wantHeard("next.leave new.enter")
	wantEqual(t, "the click was the UI's", d.in.TookPointer(), true)
}

func TestAModalEndsAPressUnderIt(t *testing.T) {
	d := newDesk(t)
	d.listen(d.Screen(), "under", 0, 0, 50, "release click")
	d.pressAt(10, 10)
	d.Update(inputTick)
	d.listen(d.ModalRoot(), "modal", 100, 0, 50, "click")
	d.listen(d.PopupRoot(), "popup", 200, 0, 50, "click")
	d.in.ReleaseMouse(chicle.MouseLeft)
	for _, x := range []float32{10, 110, 210} {
		d.clickAt(x, 10)
	}
	d.wantHeard("under.canceled modal.click popup.click")
}

func TestTheUIHearsOfAPressFirst(t *testing.T) {
	d := newDesk(t)
	n := d.listen(d.Screen(), "n", 0, 0, 50, "press click")
	n.SetCursor(chicle.CursorHand)
	stop := d.OnPress((*chicle.PointerEvent).Stop)
	d.clickAt(10, 10)
	d.wantHeard("")
	stop()
	d.clickAt(10, 10)
	d.wantHeard("n.press n.click")
	wantEqual(t, "the cursor", d.in.Cursor(), chicle.CursorHand)
}

// crowd fills the screen with buttons that light up under the pointer.
func (d *desk) crowd(count int) {
	grid := d.place(d.Screen(), "Container", "grid", 0, 0, 800, 600)
	for i := range count {
		item := d.place(grid, "Container", "", float32(i%100*8), float32(i/100*12), 8, 12)
		light := d.place(item, "ColoredRectangle", "", 0, 0, 8, 12)
		item.SetFocusMode(chicle.FocusByKeys)
		item.OnEnter(func(*chicle.PointerEvent) { light.SetRed(0) })
		item.OnLeave(func(*chicle.PointerEvent) { light.SetRed(255) })
	}
}

func TestInputAllocatesNothing(t *testing.T) {
	d := newDesk(t)
	d.crowd(200)
	d.Screen().Find("grid").Child(0).Focus()
	var x float32
	for what, send := range map[string]func(){
		"an idle frame": func() {},
		"a move":        func() { x = 30 - x; d.in.MoveMouse(x, 5) },
		"a key":         func() { d.in.Tap(chicle.Chord{Key: chicle.KeyW}) },
	} {
		frame := func() { send(); d.Update(inputTick); d.Frame() }
		for range 4 {
			frame()
		}
		if n := testing.AllocsPerRun(50, frame); n != 0 {
			t.Errorf("%s allocated %v times", what, n)
		}
	}
}

func BenchmarkPointerOver5000Items(b *testing.B) {
	d := newDesk(b)
	d.crowd(5000)
	d.Frame()
	for name, after := range map[string]func(){"update": func() {}, "frame": func() { d.Frame() }} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				d.in.MoveMouse(float32(i*37%800), float32(i*11%600))
				d.Update(inputTick)
				after()
			}
		})
	}
}
