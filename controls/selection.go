package controls

import (
	"fmt"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A chooser is a control with the properties SelectedIndex and SelectedObject.
type chooser interface {
	core() *Base
	Len() int
	label(index int) string
}

// A choice keeps those two properties in step.
type choice struct {
	place   int          // the index, from 1 so that the zero value is no choice
	object  chicle.Value // as last written
	changes event.List[int]
}

func choiceProperties(more ...chicle.Property) []chicle.Property {
	return append(more, property("SelectedIndex", -1), nullable("SelectedObject", ""))
}

func (ch *choice) index() int { return ch.place - 1 }

// asked returns the index that the properties call for.
func (ch *choice) asked(list chooser) int {
	c := list.core()
	index, object := c.node.Property("SelectedIndex").Int(), c.node.Property("SelectedObject")
	switch {
	case index >= list.Len() || index < -1:
		if c.rebinding {
			return -1
		}
		if index != ch.index() {
			reportNoItem(list, index)
			return min(ch.index(), list.Len()-1)
		}
		return -1
	case index != ch.index() || object == ch.object || c.rebinding:
		return index
	}
	for i := 0; i < list.Len() && !object.IsNull(); i++ {
		if list.label(i) == object.String() {
			return i
		}
	}
	return -1
}

func reportNoItem(list chooser, index int) {
	if c := list.core(); c.live {
		c.node.UI().Report(fmt.Errorf("%q cannot select index %d: it has %d items", c.node.Path(), index, list.Len()))
	}
}

// write makes an index the choice, and reports whether it is a new one.
func (ch *choice) write(list chooser, index int) (changed bool) {
	c := list.core()
	changed = index != ch.index()
	if ch.place, ch.object = index+1, chicle.ValueOf(nil); index >= 0 {
		ch.object = chicle.ValueOf(list.label(index))
	}
	c.node.UI().Batch(func() {
		if c.node.Property("SelectedIndex").Int() != index {
			c.correct("SelectedIndex", index)
		}
		if c.node.Property("SelectedObject") != ch.object {
			c.correct("SelectedObject", ch.object)
		}
	})
	return changed
}

// after returns the index that stays chosen when a list gets new items.
func (ch *choice) after(items source, keep bool) int {
	if keep && ch.index() < items.len() {
		return ch.index()
	}
	return -1
}
