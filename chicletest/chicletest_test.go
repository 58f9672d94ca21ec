package chicletest_test

import (
	"fmt"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/chicletest"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// A witness stands in for a test, and notes its failures.
type witness struct {
	testing.TB
	failures strings.Builder
}

func (w *witness) Error(args ...any)                 { fmt.Fprintln(&w.failures, args...) }
func (w *witness) Errorf(format string, args ...any) { w.Error(fmt.Sprintf(format, args...)) }
func (w *witness) Fatal(args ...any)                 { w.Error(args...); runtime.Goexit() }
func (w *witness) Fatalf(format string, args ...any) { w.Fatal(fmt.Sprintf(format, args...)) }

// failuresOf runs steps on a screen with a box of 20 by 10 at 30,40, and returns how they failed.
func failuresOf(t *testing.T, steps func(d *chicletest.Driver, box *chicle.Node)) string {
	t.Helper()
	p := projecttest.New()
	p.Screen("Title").Instance("Frame", "Container").Instance("Box", "ColoredRectangle").Instance("Lid", "Container").
		Set("Box.Parent", "Frame").Set("Box.X", 30.0).Set("Box.Y", 40.0).Set("Box.Width", 20.0).Set("Box.Height", 10.0)
	project, err := chicle.Load(p.Save(), projecttest.File)
	if err != nil {
		t.Fatal(err)
	}
	w, ui := &witness{TB: t}, chicle.New(project, nil)
	d := chicletest.New(w, ui)
	ui.SetSize(100, 80)
	screen, err := ui.Show("Screens/Title")
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		steps(d, screen.Find("Box"))
	}()
	<-done
	return w.failures.String()
}

func TestInputArrives(t *testing.T) {
	var heard []string
	note := func(args ...any) { heard = append(heard, strings.TrimSpace(fmt.Sprintln(args...))) }
	failures := failuresOf(t, func(d *chicletest.Driver, box *chicle.Node) {
		box.UI().SetViewport(chicle.Viewport{Zoom: 2, OffsetX: 7})
		box.SetFocusMode(chicle.FocusByPointer)
		box.OnEnter(func(*chicle.PointerEvent) { note("enter") })
		box.OnClick(func(e *chicle.PointerEvent) { note("click", e.X, e.Y, e.Clicks) })
		box.OnDrag(func(e *chicle.PointerEvent) { note("drag", e.X, e.Y) })
		box.OnWheel(func(e *chicle.PointerEvent) { note("wheel", e.WheelY) })
		box.OnText(func(e chicle.TextEvent) { note("text", e.Text) })
		box.OnKeyDown(func(e *chicle.KeyEvent) { note("key", e.Chord) })
		d.Hover(box)
		d.Click(box)
		d.Click(box)
		d.Wait(time.Second)
		d.ClickAt(31, 41)
		d.Type("é")
		d.Key("Enter", "F2")
		d.Wheel(box, -2)
		d.Drag(box, 40, 20)
	})
	want := []string{
		"enter", "click 40 45 1", "click 40 45 2", "click 31 41 1", "text é", "key Enter", "key F2", "wheel -2", "drag 60 55", "drag 80 65",
	}
	if failures != "" || !slices.Equal(heard, want) {
		t.Errorf("heard %q,\nwant  %q\n%s", heard, want, failures)
	}
}

func TestWaitPassesInTicks(t *testing.T) {
	var total, longest float64
	failuresOf(t, func(d *chicletest.Driver, box *chicle.Node) {
		box.UI().OnUpdate(func(seconds float64) { total, longest = total+seconds, max(longest, seconds) })
		d.Wait(1255 * time.Millisecond)
	})
	if math.Abs(total-1.255) > 1e-9 || longest != 1.0/60 {
		t.Errorf("%v seconds passed, in steps of up to %v", total, longest)
	}
}

func TestFailuresSayWhy(t *testing.T) {
	for want, steps := range map[string]func(*chicletest.Driver, *chicle.Node){
		`did you mean "Box"`:    func(_ *chicletest.Driver, box *chicle.Node) { box.Owner().Find("Boxx") },
		"does not exist":        func(d *chicletest.Driver, box *chicle.Node) { d.Click(box.Find("Nothing")) },
		"not in what the UI":    func(d *chicletest.Driver, box *chicle.Node) { box.Remove(); d.Click(box) },
		"hidden":                func(d *chicletest.Driver, box *chicle.Node) { box.Parent().SetVisible(false); d.Click(box) },
		"off the canvas":        func(d *chicletest.Driver, box *chicle.Node) { box.SetX(95); d.Click(box) },
		"nothing has the focus": func(d *chicletest.Driver, _ *chicle.Node) { d.Type("a") },
		"Entr":                  func(d *chicletest.Driver, _ *chicle.Node) { d.Key("Entr") },
		"outside testdata":      func(d *chicletest.Driver, _ *chicle.Node) { d.Golden("../a") },
		`clipped away by "Frame"`: func(d *chicletest.Driver, box *chicle.Node) {
			box.Parent().SetClipsChildren(true)
			box.Parent().SetWidth(35)
			d.Click(box)
		},
		`"Lid" takes the pointer`: func(d *chicletest.Driver, box *chicle.Node) {
			box.Owner().Find("Lid").OnClick(func(*chicle.PointerEvent) {})
			d.Click(box)
		},
	} {
		if got := failuresOf(t, steps); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestGolden(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, step := range []struct {
		update       string
		red          uint8
		width        float32
		failure, has string
	}{
		{"", 200, 100, "no such golden picture", "box.got.png"},
		{"1", 200, 100, "", "box.png"},
		{"0", 100, 100, "200 pixels differ, within (30,40)-(50,50)", "box.diff.png box.got.png box.png"},
		{"", 200, 90, "is 90x80, want 100x80", "box.got.png box.png"},
		{"", 201, 100, "", "box.png"},
		{"1", 100, 100, "", "box.png"},
		{"", 100, 100, "", "box.png"},
	} {
		t.Setenv("CHICLE_UPDATE", step.update)
		got := failuresOf(t, func(d *chicletest.Driver, box *chicle.Node) {
			box.UI().SetSize(step.width, 80)
			box.SetColor(color.NRGBA{step.red, 0, 0, 255})
			d.Golden("menus/box")
		})
		if !strings.Contains(got, step.failure) || strings.Contains(got, "CHICLE_UPDATE=1") != (step.failure != "") {
			t.Errorf("%+v: failed with %q", step, got)
		}
		var names []string
		entries, _ := os.ReadDir(filepath.Join("testdata", "menus"))
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		if has := strings.Join(names, " "); has != step.has {
			t.Errorf("%+v: left %s", step, has)
		}
	}
}
