package controls

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// clickable is what buttons of all sorts share.
type clickable struct {
	Base
	label  caption
	clicks event.List[struct{}]
}

// Text returns the text of the control's TextInstance.
func (b *clickable) Text() string { return b.caption() }

// SetText sets the text of the control's TextInstance.
func (b *clickable) SetText(text string) { b.setCaption("Text", text) }

// OnClick calls f when the control is clicked or tapped, or Accept is pressed while it has the focus.
func (b *clickable) OnClick(f func()) (stop func()) { return addPlain(&b.clicks, f) }

// Click does what a click does, unless the control is disabled.
func (b *clickable) Click() {
	if !b.live || !b.node.InputEnabled() {
		return
	}
	if toggle, ok := b.self.(interface{ toggle() }); ok {
		toggle.toggle()
	}
	b.clicks.Call(struct{}{})
}

func addPlain(handlers *event.List[struct{}], f func()) (stop func()) {
	return handlers.Add(func(struct{}) { f() })
}

func (b *clickable) attach() { b.takeInput(chicle.FocusByKeys) }

func (b *clickable) update() { b.label.follow(&b.Base, "Text") }

func (b *clickable) listen() {
	b.stops.add(b.node.OnClick(func(e *chicle.PointerEvent) {
		if b.owns(e) {
			b.Click()
		}
	}))
	b.onAction(func(action chicle.Action) bool {
		if action == chicle.ActionAccept {
			b.keyPushed = true
			b.self.restyle()
			b.Click()
		}
		return action == chicle.ActionAccept
	})
}

// A Button drives a component with ButtonBehavior.
type Button struct {
	clickable
	standsForFocus bool // it is the thumb of a focused scroll bar, which has no states of its own
}

// ButtonOf returns a node's button.
func ButtonOf(n *chicle.Node) *Button { return chicle.ControlOf(n, create[Button]) }

func buttonType() chicle.ControlType {
	return controlType("ButtonBehavior", create[Button], property("Text", ""))
}

func (b *Button) restyle() {
	look := b.look()
	if b.standsForFocus && look == "Enabled" {
		look = "Focused"
	}
	b.showState("ButtonCategoryState", look)
}
