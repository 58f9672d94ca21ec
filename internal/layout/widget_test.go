package layout_test

import (
	"math"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle/internal/layout"
	"github.com/chicle-ui/chicle/internal/schema"
)

const (
	letterWidth = 10
	lineHeight  = 20
	descent     = 4
)

// A widget is a node with made-up content: a picture, or a text of equal letters that breaks anywhere.
type widget struct {
	layout.Node
	values schema.Values
	content
	name  string
	calls calls
}

type content struct {
	letters               int
	fileWidth, fileHeight float32
	fontScale, zoom       float32
}

// calls counts what layout asked of a widget, and told it.
type calls struct{ measured, moved, resized int }

func (w *widget) FileSize() (width, height float32, ok bool) {
	return w.fileWidth, w.fileHeight, w.fileWidth > 0
}

func (w *widget) TextWidth() float32 {
	w.calls.measured++
	return float32(w.letters * letterWidth)
}

func (w *widget) TextHeight(width float32) float32 {
	w.calls.measured++
	if w.letters == 0 {
		return 0
	}
	perLine := 1
	if width > letterWidth {
		perLine = int(min(width, math.MaxInt16)) / letterWidth
	}
	return float32((w.letters + perLine - 1) / perLine * lineHeight)
}

func (w *widget) Descent() (float32, bool) { return descent, w.letters > 0 }

func (w *widget) Scales() (font, zoom float32) { return w.fontScale, w.zoom }

func (w *widget) BoxChanged(resized bool) {
	w.calls.moved++
	if resized {
		w.calls.resized++
	}
}

// node makes a widget from words such as "Width=5", and gives it children. See apply for the words.
func node(words string, children ...*widget) *widget {
	w := &widget{values: schema.StandardContainer.Defaults(), fontScale: 1, zoom: 1}
	w.Values, w.Content = &w.values, w
	w.apply(words)
	w.adopt(children)
	return w
}

func (w *widget) adopt(children []*widget) {
	nodes := make([]*layout.Node, len(children))
	for i, child := range children {
		nodes[i] = &child.Node
	}
	w.SetChildren(nodes)
}

// apply takes a name, Variable=value, Width=value:Unit (and so for Height, X and Y), letters=N, file=WxH,
// fontScale=N and zoom=N. In a string, a semicolon stands for a space.
func (w *widget) apply(words string) {
	for word := range strings.FieldsSeq(words) {
		name, text, ok := strings.Cut(word, "=")
		switch {
		case !ok:
			w.name = word
		case w.setContent(name, text):
			w.ContentChanged()
		default:
			text, unit, hasUnit := strings.Cut(text, ":")
			w.setNamed(name, text)
			if hasUnit {
				w.setNamed(name+"Units", unit)
			}
		}
	}
}

func (w *widget) setContent(name, text string) bool {
	switch name {
	case "letters":
		w.letters = int(number(text))
	case "file":
		width, height, _ := strings.Cut(text, "x")
		w.fileWidth, w.fileHeight = number(width), number(height)
	case "fontScale":
		w.fontScale = number(text)
	case "zoom":
		w.zoom = number(text)
	default:
		return false
	}
	return true
}

func (w *widget) setNamed(name, text string) {
	v, ok := schema.Lookup(name)
	var value schema.Value
	switch typ := v.Type(); typ.Kind {
	case schema.KindEnum:
		value, ok = typ.Enum.Named(text)
	case schema.KindBool:
		value = schema.Bool(text == "true")
	case schema.KindString:
		value = schema.String(strings.ReplaceAll(text, ";", " "))
	default:
		value = schema.Float(number(text))
	}
	if !ok {
		panic("cannot set " + name + " to " + text)
	}
	w.set(v, value)
}

func (w *widget) set(v schema.Var, value schema.Value) {
	if w.values.Set(v, value) {
		w.Changed(v)
	}
}

func number(text string) float32 {
	f, err := strconv.ParseFloat(text, 32)
	if err != nil {
		panic(err)
	}
	return float32(f)
}

func widgetOf(n *layout.Node) *widget { return n.Content.(*widget) }

func (w *widget) children() []*widget {
	var children []*widget
	for _, child := range w.Children() {
		children = append(children, widgetOf(child))
	}
	return children
}

// all returns the widget and its descendants, depth first.
func (w *widget) all() []*widget { return w.appendAll(nil) }

func (w *widget) appendAll(list []*widget) []*widget {
	list = append(list, w)
	for _, child := range w.Children() {
		list = widgetOf(child).appendAll(list)
	}
	return list
}

func (w *widget) find(name string) *widget {
	for _, found := range w.all() {
		if found.name == name {
			return found
		}
	}
	panic("no widget named " + name)
}

// takeCalls returns the calls on the whole tree since the last time.
func (w *widget) takeCalls() (sum calls) {
	for _, each := range w.all() {
		sum.measured += each.calls.measured
		sum.moved += each.calls.moved
		sum.resized += each.calls.resized
		each.calls = calls{}
	}
	return sum
}

// A box is left, top, width, height and rotation, on the canvas.
type box [5]float32

func (w *widget) box() box {
	left, top, rotation := w.Absolute()
	width, height := w.Size()
	return box{left, top, width, height, rotation}
}
