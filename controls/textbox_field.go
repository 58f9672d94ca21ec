package controls

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls/internal/edit"
	"github.com/chicle-ui/chicle/internal/event"
)

// textField is what text boxes and password boxes share. The buffer is the truth: update takes in what the game or
// a file has written to the properties, and publish writes the buffer back to them and to the view.
type textField struct {
	Base
	buffer      edit.Buffer
	composition chicle.TextEvent // shown in place of the selection while its Text is not empty
	view        textView
	gesture     textGesture
	filter      func(string) string

	secret   bool
	variable string    // "Text" or "Password"
	stored   string    // its value when last read or written
	indexes  textRange // those properties when last read or written
	mode     string    // the state of LineModeCategory
	accepts  bool      // it is a text entry, and not read-only
	edited   bool      // its text is no longer as authored
	blurred  bool      // it has lost the focus since the selection was made
	ticking  stops     // while it has the focus

	announced string
	changes   event.List[string]
	submits   event.List[struct{}]
}

// A textRange is the properties CaretIndex, SelectionStart and SelectionLength.
type textRange struct{ caret, start, length int }

func textFieldType[C kind](behavior string, create func(*chicle.Node) C, own ...chicle.Property) chicle.ControlType {
	return needing(controlType(behavior, create, append(own,
		property("Placeholder", ""), property("CaretIndex", 0), property("SelectionStart", 0), property("SelectionLength", 0),
		nullable("MaxLength", 0), property("IsReadOnly", false), property("IsCaretVisibleWhenReadOnly", false),
		property("IsCaretVisibleWhenNotFocused", false),
		property("AcceptsReturn", false), property("AcceptsTab", false), enum("TextWrapping", noWrap, noWrap, noWrap, wrap),
	)...), "TextInstance", "CaretInstance")
}

// SetPlaceholder sets what shows while there is no text. It may be a string ID.
func (f *textField) SetPlaceholder(text string) { f.set("Placeholder", text) }

// SetMaxLength limits the number of characters, and cuts a longer text. 0 is no limit.
func (f *textField) SetMaxLength(length int) { f.set("MaxLength", length) }

// SetReadOnly sets whether the player may only select and copy.
func (f *textField) SetReadOnly(readOnly bool) { f.set("IsReadOnly", readOnly) }

// SetFilter has what is typed or pasted pass through filter, which returns what to keep of it. nil keeps all.
func (f *textField) SetFilter(filter func(entered string) string) { f.filter = filter }

// OnSubmit calls handler when Enter is pressed, or Ctrl+Enter where Enter starts a new line.
func (f *textField) OnSubmit(handler func()) (stop func()) { return addPlain(&f.submits, handler) }

// CaretIndex returns how many characters lie before the caret.
func (f *textField) CaretIndex() int { return f.current().Index(f.buffer.Caret()) }

// Selection returns the indexes between which the text is selected.
func (f *textField) Selection() (start, end int) {
	start, end = f.current().Selection()
	return f.buffer.Index(start), f.buffer.Index(end)
}

// Select selects from one index to another, where it puts the caret. An index outside the text is the nearer end.
func (f *textField) Select(anchor, caret int) {
	text := f.current().Text()
	f.blurred = false
	f.selectBytes(edit.Offset(text, anchor), edit.Offset(text, caret))
}

// SelectAll selects all of the text.
func (f *textField) SelectAll() { f.Select(0, len(f.current().Text())) }

// Insert enters text in place of the selection, as typing does. It suits a keyboard that the game draws.
func (f *textField) Insert(text string) {
	f.current()
	f.enter(chicle.TextEvent{Text: text}, edit.Typing)
}

// Backspace erases the selection, or else the character before the caret.
func (f *textField) Backspace() {
	f.erase(edit.PreviousGrapheme(f.current().Text(), f.buffer.Caret()))
}

// current returns the buffer with the writes of an open batch taken in.
func (f *textField) current() *edit.Buffer {
	if f.live {
		f.readText()
		f.readIndexes()
	}
	return &f.buffer
}

func (f *textField) attach() {
	f.variable = "Text"
	if _, f.secret = f.self.(*PasswordBox); f.secret {
		f.variable = "Password"
	}
	f.takeInput(chicle.FocusByKeys | chicle.FocusByPointer | chicle.FocusSkipsInside)
	f.node.SetCursor(chicle.CursorText)
	// Text is mostly exposed from the TextInstance, and then its changes are not those of a property.
	f.stops.watch(f.node, func(chicle.Value) { f.update() }, f.variable)
}

func (f *textField) detach() {
	f.ticking.run()
	f.view.highlight.bind(nil)
	f.view, f.composition, f.mode, f.accepts = textView{}, chicle.TextEvent{}, "", false
	f.node.SetTextEntry(nil)
	f.node.SetCursor(chicle.CursorDefault)
}

func (f *textField) bind() {
	label := f.part("TextInstance")
	if label != nil && !f.secret && !f.edited && f.text("Text") == "" { // a component that exposes no Text
		f.node.Adjust("Text", label.Text())
	}
	f.view.bind(&f.Base)
	f.mode = ""
}

func (f *textField) restyle() {
	category, look := "TextBoxCategoryState", f.look()
	if f.secret {
		category = "PasswordBoxCategoryState"
	}
	if f.focused && look != "Disabled" {
		look = "Focused"
	}
	f.showState(category, look)
}

func (f *textField) update() {
	f.current()
	f.followFocus()
	f.followMode()
	f.passOn("Placeholder", f.view.placeholder, "Text")
	f.passOn("MaxLettersToShow", f.view.label, "MaxLettersToShow")
	f.passOn("MaxNumberOfLines", f.view.label, "MaxNumberOfLines")
	f.publish()
}

// passOn gives a property that the component does not expose, if it is set, to the part that shows it.
func (f *textField) passOn(name string, part *chicle.Node, variable string) {
	if v := f.node.Property(name); part != nil && v.Exists() && !v.IsNull() && v != chicle.ValueOf("") {
		part.Adjust(variable, v)
	}
}

func (f *textField) maxLength() int { return f.node.Property("MaxLength").Int() }

func (f *textField) readText() {
	variable, _ := f.node.LookupVariable(f.variable)
	var text string
	if v := variable.Get(); v.Exists() && !v.IsNull() {
		text = v.String()
	}
	if text != f.stored {
		f.stored, f.composition, f.edited = text, chicle.TextEvent{}, f.edited || !f.rebinding
		f.buffer.Reset(strings.ToValidUTF8(text, "\uFFFD"))
	}
	if limit, text := f.maxLength(), f.buffer.Text(); limit > 0 && len(text) > limit {
		if kept := edit.Truncate(text, limit); len(kept) < len(text) {
			f.buffer.Reset(kept)
		}
	}
}

func (f *textField) readIndexes() {
	index := func(name string) int { return f.node.Property(name).Int() }
	was, now := f.indexes, textRange{index("CaretIndex"), index("SelectionStart"), index("SelectionLength")}
	if now == was {
		return
	}
	anchor, caret := now.start, now.start+max(now.length, 0)
	if now.start == was.start && now.length == was.length {
		anchor, caret = now.caret, now.caret
	}
	text := f.buffer.Text()
	f.indexes, f.blurred = now, false
	f.buffer.Select(edit.Offset(text, anchor), edit.Offset(text, caret))
}

func (f *textField) followFocus() {
	if accepts := !f.flag("IsReadOnly"); accepts != f.accepts {
		f.accepts, f.composition = accepts, chicle.TextEvent{}
		if f.node.SetTextEntry(nil); accepts {
			f.node.SetTextEntry(f.describe)
		}
	}
	if wasFocused := len(f.ticking) > 0; f.focused && !wasFocused {
		f.blurred = false
		f.ticking.everyUpdate(f.node, f.tick)
	} else if wasFocused && !f.focused {
		f.blurred = true
		f.ticking.run()
		f.keepComposition()
	}
}

func (f *textField) followMode() {
	mode, wraps := "Single", f.text("TextWrapping") == wrap
	if wraps {
		mode = "Multi"
	} else if f.flag("AcceptsReturn") {
		mode = "MultiNoWrap"
	}
	if mode == f.mode {
		return
	}
	designed := f.mode == "" && mode == "Single" && !f.view.manyLines // the default state, or one that the designer chose
	f.mode, f.view.manyLines, f.view.stale = mode, mode != "Single", true
	if mode == "MultiNoWrap" && !slices.Contains(f.node.States("LineModeCategory"), mode) {
		mode = "Multi"
	}
	if !designed {
		f.node.Derive("LineModeCategoryState", mode)
	}
}

// publish tells the properties, the view and the game what the buffer holds.
func (f *textField) publish() {
	if !f.live {
		return
	}
	picture := f.picture()
	f.node.UI().Batch(func() {
		if picture.text != f.stored {
			f.stored, f.edited = picture.text, f.edited || !f.rebinding
			f.correct(f.variable, picture.text)
		}
		f.publishIndexes()
		f.view.show(f.masked(picture))
	})
	if text := f.buffer.Text(); text != f.announced {
		f.announced = text
		f.changes.Call(text)
	}
}

func (f *textField) publishIndexes() {
	b := &f.buffer
	start, end := b.Selection()
	start, end = b.Index(start), b.Index(end)
	if now := (textRange{b.Index(b.Caret()), start, end - start}); now != f.indexes {
		f.indexes = now
		f.node.Derive("CaretIndex", now.caret)
		f.node.Derive("SelectionStart", now.start)
		f.node.Derive("SelectionLength", now.length)
	}
}

func (f *textField) picture() textPicture {
	p := textPicture{text: f.buffer.Text(), caret: f.buffer.Caret()}
	p.start, p.end = f.buffer.Selection()
	p.showsCaret = (f.focused || f.flag("IsCaretVisibleWhenNotFocused")) && p.start == p.end &&
		(f.accepts || f.flag("IsCaretVisibleWhenReadOnly"))
	if c := f.composition; c.Text != "" {
		p.text = p.text[:p.start] + c.Text + p.text[p.end:]
		p.caret, p.end, p.showsCaret = p.start+c.Caret, p.start+len(c.Text), true
	}
	if f.blurred {
		p.end = p.start
	}
	return p
}

func (f *textField) mask() string { return cmp.Or(f.text("PasswordChar"), "*") }

func (f *textField) masked(p textPicture) textPicture {
	if !f.secret {
		return p
	}
	mask := f.mask()
	shown := func(offset int) int { return edit.Index(p.text, offset) * len(mask) }
	return textPicture{strings.Repeat(mask, edit.Index(p.text, len(p.text))), shown(p.caret), shown(p.start), shown(p.end), p.showsCaret}
}

// unmasked returns the offset in the buffer of one in the view.
func (f *textField) unmasked(shown int) int {
	if f.secret {
		return edit.Offset(f.buffer.Text(), shown/len(f.mask()))
	}
	return min(shown, len(f.buffer.Text()))
}
