package controls

import (
	"slices"
	"unicode/utf8"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A DialogBox drives a component with DialogBoxBehavior, which types pages of text into its TextInstance. A click or
// Accept finishes the page or goes to the next; Cancel does too, and shows the next at once. Its
// ContinueIndicatorInstance shows when a page is complete.
type DialogBox struct {
	Base
	pages   []string // the first one is showing
	typed   float64  // letters
	typing  bool
	ticking stops

	pagesTyped, finishes event.List[struct{}]
}

// DialogBoxOf returns a node's dialog box.
func DialogBoxOf(n *chicle.Node) *DialogBox { return chicle.ControlOf(n, create[DialogBox]) }

func dialogBoxType() chicle.ControlType {
	return needing(controlType("DialogBoxBehavior", create[DialogBox], property("LettersPerSecond", 20.0)), "TextInstance")
}

// Show makes the box visible, focuses it and starts on these pages, which are translated and may have markup.
// What does not fit a TextInstance that cuts off lines goes on to a page of its own.
func (d *DialogBox) Show(pages ...string) {
	if len(pages) == 0 || !d.live {
		return
	}
	d.pages = slices.Clone(pages)
	d.node.SetVisible(true)
	d.node.Focus()
	d.startPage(false)
}

// Showing reports whether the box has pages to show.
func (d *DialogBox) Showing() bool { return len(d.pages) > 0 }

// SetLettersPerSecond sets the speed of typing. With 0 a page shows at once.
func (d *DialogBox) SetLettersPerSecond(speed float64) {
	d.set("LettersPerSecond", speed)
}

// OnPageTyped calls f when all of a page has come to show.
func (d *DialogBox) OnPageTyped(f func()) (stop func()) { return addPlain(&d.pagesTyped, f) }

// OnFinish calls f when the box has hidden itself, after its last page or by Dismiss.
func (d *DialogBox) OnFinish(f func()) (stop func()) { return addPlain(&d.finishes, f) }

// Advance does what a click does.
func (d *DialogBox) Advance() { d.advance(false) }

// Dismiss drops the pages that are left, and hides the box.
func (d *DialogBox) Dismiss() {
	if d.Showing() {
		d.detach()
		d.node.SetVisible(false)
		d.finishes.Call(struct{}{})
	}
}

func (d *DialogBox) attach() { d.takeInput(chicle.FocusByCode) }

func (d *DialogBox) bind() {
	if d.Showing() {
		d.showPage()
	}
}

func (d *DialogBox) detach() {
	d.pages, d.typing = nil, false
	d.ticking.run()
}

func (d *DialogBox) listen() {
	d.stops.add(d.node.OnAttach(func(bool) { d.keepTyping() }), d.node.OnClick(func(e *chicle.PointerEvent) {
		if d.owns(e) {
			d.Advance()
		}
	}))
	d.onAction(func(action chicle.Action) bool {
		used := d.Showing() && (action == chicle.ActionAccept || action == chicle.ActionCancel)
		if used {
			d.advance(action == chicle.ActionCancel)
		}
		return used
	})
}

func (d *DialogBox) advance(atOnce bool) {
	if !d.Showing() {
		return
	}
	if d.typing {
		d.finishPage()
		return
	}
	if rest := unshown(d.node.UI().Translate(d.pages[0]), textOf(d.node).Lines()); rest != "" {
		d.pages[0] = rest
	} else if len(d.pages) > 1 {
		d.pages = d.pages[1:]
	} else {
		d.Dismiss()
		return
	}
	d.startPage(atOnce)
}

func (d *DialogBox) startPage(atOnce bool) {
	d.wake()
	if d.typed, d.typing = 0, true; atOnce || d.number("LettersPerSecond") <= 0 {
		d.finishPage()
		return
	}
	d.showPage()
	d.keepTyping()
}

func (d *DialogBox) finishPage() {
	d.typing = false
	d.keepTyping()
	d.showPage()
	d.pagesTyped.Call(struct{}{})
}

func (d *DialogBox) showPage() {
	text, letters := textOf(d.node), chicle.ValueOf(nil)
	if d.typing {
		letters = chicle.ValueOf(d.typed)
	}
	text.Derive("Text", d.pages[0])
	text.Derive("MaxLettersToShow", letters)
	if indicator := d.part("ContinueIndicatorInstance"); indicator != nil {
		indicator.Derive("Visible", !d.typing)
	}
}

func (d *DialogBox) keepTyping() {
	if d.ticking.run(); d.typing && d.node.Attached() {
		d.ticking.everyUpdate(d.node, d.tick)
	}
}

func (d *DialogBox) tick(seconds float64) {
	before, speed := int(d.typed), d.number("LettersPerSecond")
	if d.typed += seconds * speed; int(d.typed) == before && speed > 0 {
		return
	}
	letters := 0
	for _, line := range textOf(d.node).Lines() {
		letters += utf8.RuneCountInString(line)
	}
	if d.typed >= float64(letters) || speed <= 0 {
		d.finishPage()
	} else {
		d.showPage()
	}
}
