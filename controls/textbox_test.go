package controls_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func textFiles(kind string) *projecttest.Project {
	files := projecttest.New()
	field := files.Component("Field").Behavior(kind+"Behavior").Set("Width", 108.0).Set("Height", 28.0).Set("ClipsChildren", true).
		Instance("SelectionInstance", "ColoredRectangle").Set("SelectionInstance.Red", 9).
		Instance("TextInstance", "Text").Set("TextInstance.Text", "").Set("TextInstance.X", 4.0).Set("TextInstance.Y", 4.0).
		Set("TextInstance.Width", 0.0).Set("TextInstance.WidthUnits", "RelativeToChildren").
		Instance("PlaceholderTextInstance", "Text").
		Instance("CaretInstance", "ColoredRectangle").Set("CaretInstance.Width", 1.0).Set("CaretInstance.Height", 20.0)
	if kind == "TextBox" {
		field.Expose("TextInstance.Text", "Text")
	}
	field.State("LineModeCategory/Single").Set("TextInstance.Width", 0.0).Set("TextInstance.WidthUnits", "RelativeToChildren").
		State("LineModeCategory/Multi").Set("TextInstance.Width", -8.0).Set("TextInstance.WidthUnits", "RelativeToParent")
	files.Screen("S").Instance("Box", "Field").Instance("Next", "Field").Set("Next.Y", 300.0)
	return files
}

// typistOf works the box "Box", which is 108 by 28 with its text 4 from the corner, and has "Next" below it.
func typistOf(tb testing.TB, files *projecttest.Project) *player {
	tb.Helper()
	p := play(tb, files)
	p.node = p.find("Box")
	p.node.Focus()
	return p
}

func newTextBox(tb testing.TB, lines int) (*player, *controls.TextBox) {
	p := typistOf(tb, textFiles("TextBox"))
	box := controls.TextBoxOf(p.node)
	if lines > 1 {
		box.SetMultiline(true)
		p.node.SetHeight(float32(8 + 20*lines))
	}
	return p, box
}

// shows checks the shown text, with "|" at the caret or brackets around the selection.
func (p *player) shows(want string) {
	p.tb.Helper()
	index := func(name string) int { return p.node.Variable(name).Get().Int() }
	text, start := []rune(p.node.Find("TextInstance").Text()), index("SelectionStart")
	got := fmt.Sprintf("%s|%s", string(text[:start]), string(text[start:]))
	if end := start + index("SelectionLength"); end > start {
		got = fmt.Sprintf("%s[%s]%s", string(text[:start]), string(text[start:end]), string(text[end:]))
	}
	if got != want {
		p.tb.Errorf("shows %q, want %q", got, want)
	}
}

func TestTextKeys(t *testing.T) {
	for _, c := range []struct{ typed, keys, want string }{
		{"a👩‍👩‍👧e\u0301", "Left Left", "a|👩‍👩‍👧e\u0301"},
		{"a👩‍👩‍👧e\u0301", "Backspace Backspace", "a|"},
		{"🇸🇪🇫🇷", "Home Delete", "|🇫🇷"},
		{"red old fox", "Ctrl+Left Ctrl+Shift+Left", "red [old ]fox"},
		{"red old fox", "Home Alt+Right Shift+End", "red [old fox]"},
		{"red old fox", "Ctrl+Backspace Home Ctrl+Delete", "|old "},
		{"red", "Ctrl+A Left", "|red"},
		{"red", "Meta+Shift+Left Right", "red|"},
		{"red fox", "Ctrl+Shift+Left Ctrl+X Home Ctrl+V", "fox|red "},
		{"ab", "Shift+Left Ctrl+Insert End Shift+Insert", "abb|"},
		{"ab", "Ctrl+A Ctrl+V", "[ab]"},
		{"ab", "Ctrl+Alt+A", "ab|"},
		{"red fox", "Ctrl+Shift+Left Delete Ctrl+Z", "red [fox]"},
		{"red", "Backspace Backspace Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+Shift+Z", "r|"},
		{"one\r\ntwo\x00\n", "Enter", "one two|"},
	} {
		t.Run(c.keys, func(t *testing.T) {
			p, _ := newTextBox(t, 1)
			p.write(c.typed)
			p.keys(c.keys)
			p.shows(c.want)
		})
	}
}

func TestTextKeysInManyLines(t *testing.T) {
	p, box := newTextBox(t, 3)
	box.SetText("abcdefg\nab\nabcdefg")
	box.Select(5, 5)
	p.keys("Down Down")
	p.shows("abcdefg\nab\nabcde|fg")
	p.keys("Shift+Up Enter")
	p.shows("abcdefg\nab\n|fg")
	p.keys("PageUp")
	p.shows("|abcdefg\nab\nfg")
	box.SetText("aaaa bbbb cccc")
	p.keys("End")
	p.shows("aaaa bbbb| cccc")
	p.keys("Ctrl+End Home")
	p.shows("aaaa bbbb |cccc")
	p.has("CaretInstance.AbsoluteLeft", 4, "CaretInstance.AbsoluteTop", 24)
}

func TestATextBoxKeepsLettersAndLetsTheFocusGo(t *testing.T) {
	p, box := newTextBox(t, 1)
	submitted := 0
	box.OnSubmit(func() { submitted++ })
	p.Input().Bind(chicle.ActionDown, chicle.Chord{Key: chicle.KeyS}, chicle.Chord{Key: chicle.KeyDown}, chicle.Chord{Key: chicle.PadDown})
	p.keys("S Space Right Enter")
	if p.has("IsFocused", true); submitted != 1 || !p.Input().TookKeyboard() {
		t.Errorf("submitted %d times, and took the keyboard: %v", submitted, p.Input().TookKeyboard())
	}
	for _, key := range []string{"Down", "PadDown", "Tab"} {
		box.Focus()
		p.keys(key)
		p.has("IsFocused", false, "CaretInstance.Visible", false)
	}
	box.Focus()
	p.node.Variable("AcceptsTab").SetBool(true)
	p.keys("Tab")
	p.shows("\t|")
}

func TestTheMouseSelectsText(t *testing.T) {
	p, box := newTextBox(t, 3)
	box.SetText("one two\nsix\nten")
	p.drag(15, 10, 50, 10)
	p.shows("o[ne t]wo\nsix\nten")
	p.has("SelectionInstance.AbsoluteLeft", 14, "SelectionInstance.AbsoluteWidth", 35, "CaretInstance.Visible", false)
	p.drag(50, 10)
	p.drag(50, 10)
	p.shows("one [two]\nsix\nten")
	p.drag(50, 10)
	p.shows("[one two]\nsix\nten")
	p.drag(15, 10)
	p.Input().PressKey(chicle.KeyShift)
	p.drag(25, 50)
	p.shows("o[ne two\nsix\nte]n")

	highlights := func(red int) (boxes []chicle.Box) {
		for _, n := range p.node.Children() {
			if n.Standard() == "ColoredRectangle" && n.Visible() && n.Red() == red {
				boxes = append(boxes, n.Box())
			}
		}
		return boxes
	}
	if err := p.SetStyle("Components/Field", "SelectionInstance.Red", 77); err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(highlights(77)), "[{14 4 55 20 0} {4 44 20 20 0} {4 24 100 20 0}]"; got != want {
		t.Errorf("the highlights are %s, want %s", got, want)
	}
	p.Input().ReleaseKey(chicle.KeyShift)
	if p.drag(500, 500); len(highlights(77)) > 0 {
		t.Error("the highlight outlasts the focus")
	}
}

func TestTextScrollsToItsCaret(t *testing.T) {
	p, _ := newTextBox(t, 1)
	p.write(strings.Repeat("a", 30))
	p.has("CaretInstance.AbsoluteLeft", 104, "TextInstance.X", -196)
	p.files.Component("Field").Set("TextInstance.X", 6.0)
	p.reload()
	p.keys("Home")
	p.has("TextInstance.X", 6)
	p.keys("End")
	p.node.SetWidth(400)
	p.tick()
	p.has("CaretInstance.AbsoluteLeft", 306, "TextInstance.X", 6)
}

func TestManyLinesScrollByWheelFingerAndSelection(t *testing.T) {
	p, _ := newTextBox(t, 2)
	p.write("1\n2\n3\n4\n5\n6\n7")
	p.has("TextInstance.Y", -96, "CaretInstance.AbsoluteTop", 24)
	in := p.Input()
	in.MoveMouse(50, 20)
	in.Wheel(0, 1)
	in.MoveMouse(500, 20)
	p.tick()
	p.has("TextInstance.Y", -36)
	in.Touch(1, 50, 10)
	in.Touch(1, 50, 30)
	in.Touch(1, 50, 35)
	in.EndTouch(1)
	p.tick()
	p.has("TextInstance.Y", -11, "CaretIndex", 13)
	in.MoveMouse(5, 15)
	in.PressMouse(chicle.MouseLeft)
	in.MoveMouse(100, 55)
	for range 30 {
		p.tick()
	}
	p.shows("1\n[2\n3\n4\n5\n6\n7]")
}

func TestAnInputMethodComposesInPlace(t *testing.T) {
	p, box := newTextBox(t, 1)
	var changes []string
	box.SetText("a teh")
	box.OnChange(func(text string) { changes = append(changes, text) })
	send := func(e chicle.TextEvent) {
		p.Input().SendText(e)
		p.tick()
	}
	box.Select(0, 1)
	send(chicle.TextEvent{Text: "ni", Composing: true, Caret: 1})
	p.keys("Backspace")
	p.files.Screen("S").Set("Box.X", 10.0)
	p.reload()
	p.has("TextInstance.Text", "ni teh", "CaretInstance.AbsoluteLeft", 24)
	send(chicle.TextEvent{Composing: true})
	p.shows("[a] teh")
	send(chicle.TextEvent{Text: "ni", Composing: true})
	send(chicle.TextEvent{Text: "é"})
	p.keys("End")
	if entry, _ := p.Input().TextEntry(); entry != (chicle.TextEntry{Before: "é teh", Caret: chicle.Box{X: entry.Caret.X, Y: 4, Height: 20}}) {
		t.Errorf("the entry is %+v", entry)
	}
	send(chicle.TextEvent{Text: "the", EraseBefore: 3})
	send(chicle.TextEvent{Text: "m", Composing: true})
	p.ClearFocus()
	if got, want := strings.Join(changes, ","), "é teh,é the,é them"; got != want {
		t.Errorf("the changes were %q, want %q", got, want)
	}
}

func TestATextBoxHonoursWhatTheEditorSaved(t *testing.T) {
	files := textFiles("TextBox")
	files.Screen("S").Set("Box.Text", "abcdefg").Set("Box.MaxLength", 5).Set("Box.Placeholder", "Name").Set("Box.IsReadOnly", true)
	p := typistOf(t, files)
	box := controls.TextBoxOf(p.node)
	p.write("x")
	p.keys("Ctrl+A Ctrl+X Backspace Ctrl+V")
	p.shows("[abcde]")
	p.has("PlaceholderTextInstance.Text", "Name", "PlaceholderTextInstance.Visible", false)
	box.SetReadOnly(false)
	p.keys("Delete")
	p.has("PlaceholderTextInstance.Visible", true)
	p.write("abcde\u0301")
	p.shows("abcd|")
	box.SetFilter(strings.ToUpper)
	p.keys("Ctrl+V")
	p.shows("abcdA|")
	p.node.ResetAll()
	p.has("Text", "abcde")
}

func TestATextBoxNeedNotExposeItsText(t *testing.T) {
	files := textFiles("TextBox")
	files.Component("Field").Unset("TextInstance.Text").Set("TextInstance.Text", "hi")
	p := typistOf(t, files)
	p.has("Text", "hi")
	p.keys("Delete Delete")
	files.Component("Field").Set("TextInstance.Text", "ho")
	p.reload()
	p.shows("|")
	controls.TextBoxOf(p.node).SetText("yo")
	p.shows("|yo")
}

func TestTypedTextIsNeitherMarkupNorAStringID(t *testing.T) {
	files := textFiles("TextBox")
	files.Settings = "<LocalizationFile>Words.csv</LocalizationFile>"
	files.Write("Words.csv", "ID,English\nT_Yes,Yes\n")
	files.Screen("S").Set("Box.Placeholder", "T_Yes")
	p := typistOf(t, files)
	for _, text := range []string{"T_Yes", "[Color=Red]a[/Color]"} {
		p.keys("Ctrl+A")
		p.write(text)
		if err := p.SetLanguage(1); err != nil {
			t.Fatal(err)
		}
		if got := p.node.Find("TextInstance").Lines(); len(got) != 1 || got[0] != text {
			t.Errorf("%q shows as %q", text, got)
		}
	}
	if got := p.node.Find("PlaceholderTextInstance").Lines(); got[0] != "Yes" {
		t.Errorf("the placeholder shows as %q", got)
	}
}

// One box is worked while its parts are restyled, retyped, deleted and restored; its twin is left in peace.
func TestReloadsAndStylesDisturbNoEditing(t *testing.T) {
	keys := strings.Fields("Left Shift+Left Ctrl+Shift+Left Right Home Shift+End Up Shift+Down Backspace Delete Enter Ctrl+X Ctrl+V Ctrl+Z Ctrl+Y")
	rapid.Check(t, func(r *rapid.T) {
		lines := rapid.IntRange(1, 2).Draw(r, "lines")
		shaken, box := newTextBox(t, lines)
		calm, twin := newTextBox(t, lines)
		shaken.files.Component("Label").Base("Text")
		for range 15 {
			if key := rapid.IntRange(-8, len(keys)-1).Draw(r, "key"); key >= 0 {
				shaken.keys(keys[key])
				calm.keys(keys[key])
			} else {
				text := rapid.SampledFrom([]string{"a", "long word ", "é"}).Draw(r, "text")
				shaken.write(text)
				calm.write(text)
			}
			field := shaken.files.Component("Field")
			switch rapid.IntRange(0, 4).Draw(r, "change") {
			case 0:
				field.Instance("TextInstance", rapid.SampledFrom([]string{"Text", "Label"}).Draw(r, "type"))
				field.Instance("SelectionInstance", rapid.SampledFrom([]string{"ColoredRectangle", "Sprite"}).Draw(r, "type"))
			case 1:
				name := rapid.SampledFrom([]string{"TextInstance", "CaretInstance", "SelectionInstance"}).Draw(r, "part")
				typ := strings.TrimPrefix(strings.TrimPrefix(shaken.node.Find(name).Element(), "Standards/"), "Components/")
				field.DropInstance(name)
				shaken.reload()
				field.Instance(name, typ)
			case 2:
				if err := shaken.SetStyle("Standards/Text", "Green", rapid.IntRange(0, 255).Draw(r, "green")); err != nil {
					r.Fatal(err)
				}
			}
			shaken.reload()
			state := func(p *player, b *controls.TextBox) string {
				start, end := b.Selection()
				label, caret := p.node.Find("TextInstance"), p.node.Find("CaretInstance")
				all := fmt.Sprintf("%q %d %d-%d %v %q at %v", b.Text(), b.CaretIndex(), start, end, b.Focused(), label.Lines(), label.Box())
				if caret.Visible() {
					all += fmt.Sprint(" caret at ", caret.Box())
				}
				return all
			}
			if got, want := state(shaken, box), state(calm, twin); got != want {
				r.Fatalf("got  %s\nwant %s", got, want)
			}
		}
	})
}

func TestAChangeHandlerMayRewriteOrRemoveTheBox(t *testing.T) {
	p, box := newTextBox(t, 1)
	box.OnChange(func(text string) { box.SetText(strings.ToUpper(text)) })
	p.write("ab")
	p.shows("AB|")
	box.OnChange(func(string) { p.node.Remove() })
	p.write("c")
	p.write("d")
	p.shows("ABC|")
}

func TestAFocusedTextBoxIdlesWithoutAllocating(t *testing.T) {
	p, _ := newTextBox(t, 3)
	p.write("one\ntwo")
	if n := testing.AllocsPerRun(20, func() { p.tick(); p.Input().TextEntry(); p.Frame() }); n != 0 {
		t.Errorf("a frame allocated %v times", n)
	}
}

func BenchmarkTyping(b *testing.B) {
	paragraph := strings.Repeat("The quick brown fox jumps over a lazy dog. ", 12)
	for _, c := range []struct {
		name, text string
		lines      int
	}{
		{"1KB", strings.Repeat(paragraph+"\n", 2), 20},
		{"100KB", strings.Repeat(paragraph+"\n", 200), 20},
		{"100KB-one-paragraph", strings.Repeat(paragraph, 200), 20},
		{"100KB-one-line", strings.Repeat(paragraph, 200), 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			p, box := newTextBox(b, c.lines)
			p.node.SetWidth(600)
			box.SetText(c.text)
			box.Select(len(c.text)/2+50, len(c.text)/2+50)
			p.Frame()
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i%20 < 10 {
					p.Input().Type("x")
				} else {
					p.Input().Tap(chicle.Chord{Key: chicle.KeyBackspace})
				}
				p.tick()
				p.Frame()
			}
		})
	}
}
