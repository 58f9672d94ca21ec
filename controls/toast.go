package controls

import (
	"errors"

	"github.com/chicle-ui/chicle"
)

// A Toast drives a component with ToastBehavior, which shows messages in its TextInstance, each for a while.
type Toast struct {
	Base
	queue   []toastMessage // the first one is showing
	timing  stops
	floated bool // Show put it in the overlay
}

type toastMessage struct {
	text    string
	seconds float64
}

// ToastOf returns a node's toast.
func ToastOf(n *chicle.Node) *Toast { return chicle.ControlOf(n, create[Toast]) }

func toastType() chicle.ControlType {
	return needing(controlType("ToastBehavior", create[Toast]), "TextInstance")
}

// ShowToast shows a message in the project's Toast, over all else and through changes of screen.
func ShowToast(ui *chicle.UI, text string, seconds float64) {
	for _, n := range ui.OverlayRoot().Children() {
		if t, ok := n.Control().(*Toast); ok {
			t.Show(text, seconds)
			return
		}
	}
	element, _ := ui.Project().ComponentFor("ToastBehavior", "")
	n, err := ui.Build(element)
	if err != nil {
		ui.Report(errors.New("no toast can be shown: the project has no usable component with ToastBehavior"))
		return
	}
	ToastOf(n).Show(text, seconds)
}

// Show shows a message after those that are waiting, and hides the toast after the last. A toast with no parent is
// in the UI's OverlayRoot meanwhile.
func (t *Toast) Show(text string, seconds float64) {
	if !t.live {
		return
	}
	if t.queue = append(t.queue, toastMessage{text, seconds}); len(t.queue) > 1 {
		return
	}
	textOf(t.node).SetText(text)
	t.node.SetVisible(true)
	if t.floated = t.node.Parent() == nil; t.floated {
		t.node.UI().OverlayRoot().AddChild(t.node)
	}
	t.timing.everyUpdate(t.node, t.tick)
}

// Hide hides the toast, and drops the messages that are waiting.
func (t *Toast) Hide() {
	t.timing.run()
	if t.queue = nil; t.floated {
		t.floated = false
		t.node.Remove()
	} else if t.live {
		t.node.SetVisible(false)
	}
}

func (t *Toast) detach() {
	if len(t.queue) > 0 {
		t.Hide()
	}
}

func (t *Toast) tick(seconds float64) {
	switch t.queue[0].seconds -= seconds; {
	case t.queue[0].seconds > 0 && t.node.Attached():
	case len(t.queue) == 1 || !t.node.Attached():
		t.Hide()
	default:
		t.queue = t.queue[1:]
		textOf(t.node).SetText(t.queue[0].text)
	}
}
