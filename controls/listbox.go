package controls

import (
	"maps"
	"slices"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/event"
)

// A SelectionMode says how many of a list box's items can be selected.
type SelectionMode string

// The modes.
const (
	SelectSingle   SelectionMode = "Single"
	SelectMultiple SelectionMode = "Multiple" // each click selects an item or lets it go
	SelectExtended SelectionMode = "Extended" // as Single, but Ctrl adds an item and Shift a range
)

// A ListBox drives a component with ListBoxBehavior: an items control whose items can be selected.
//
// As in Gum, the directions pass over a focused list until Accept goes into it. Then they move the selection, until
// Accept or Cancel comes out again.
type ListBox struct {
	ItemsControl
	choice      choice
	others      map[int]struct{} // selected besides the choice
	entered     bool             // the directions move the cursor
	cursor      int
	combo       *ComboBox // if it is a part of one
	activations event.List[int]
}

// ListBoxOf returns a node's list box.
func ListBoxOf(n *chicle.Node) *ListBox { return chicle.ControlOf(n, create[ListBox]) }

func listBoxType() chicle.ControlType {
	return scrollingType("ListBoxBehavior", create[ListBox], choiceProperties(orientationProperty(Vertical),
		enum("SelectionMode", SelectSingle, SelectSingle, SelectMultiple, SelectExtended))...)
}

// SelectedIndex returns the index of the selected item, or -1. Of several, it is the one that was selected first.
func (l *ListBox) SelectedIndex() int { return l.choice.index() }

// SelectedIndices returns the indices of all selected items, in order.
func (l *ListBox) SelectedIndices() []int {
	indices := slices.Collect(maps.Keys(l.others))
	if index := l.choice.index(); index >= 0 {
		indices = append(indices, index)
	}
	slices.Sort(indices)
	return indices
}

// Select selects one item alone and brings it into view. -1 selects none.
func (l *ListBox) Select(index int) {
	if index < -1 || index >= l.Len() {
		reportNoItem(l, index)
	} else {
		l.selectAlone(index)
	}
}

// SetSelectionMode sets how many items can be selected.
func (l *ListBox) SetSelectionMode(mode SelectionMode) { l.set("SelectionMode", mode) }

// OnSelect calls f with the SelectedIndex when the selection has changed, by whatever means.
func (l *ListBox) OnSelect(f func(index int)) (stop func()) { return l.choice.changes.Add(f) }

// OnActivate calls f when an item is double-clicked, or Accept is pressed on it.
func (l *ListBox) OnActivate(f func(index int)) (stop func()) { return l.activations.Add(f) }

func (l *ListBox) mode() SelectionMode { return SelectionMode(l.text("SelectionMode")) }

func (l *ListBox) isSelected(index int) bool {
	_, other := l.others[index]
	return other || index == l.choice.index()
}

func (l *ListBox) setItems(items source, keep bool) {
	index, before := l.choice.after(items, keep), len(l.others)
	maps.DeleteFunc(l.others, func(i int, _ struct{}) bool { return index < 0 || i >= items.len() })
	changed := len(l.others) != before
	l.node.UI().Batch(func() {
		l.replaceItems(items, keep)
		changed = l.choice.write(l, index) || changed
		l.cursor = index
	})
	if l.arrange(true); changed {
		l.announce()
	}
}

func (l *ListBox) update() {
	index := l.choice.asked(l)
	if index != l.choice.index() || len(l.others) > 0 && l.mode() == SelectSingle {
		l.selectAlone(index)
	} else if l.choice.write(l, index); l.rebinding {
		l.markRows()
	}
	l.ItemsControl.update()
}

func (l *ListBox) selectAlone(index int) {
	hadOthers := len(l.others) > 0
	clear(l.others)
	l.settle(index, index, hadOthers)
}

// settle finishes a change of the selection.
func (l *ListBox) settle(index, cursor int, othersChanged bool) {
	l.cursor = cursor
	changed := l.choice.write(l, index) || othersChanged
	if l.markRows(); l.rebinding {
		l.itemRows.revealing, l.itemRows.revealed = cursor >= 0, cursor
	} else {
		l.ScrollToItem(cursor)
	}
	if changed {
		l.announce()
	}
}

func (l *ListBox) announce() {
	if l.combo != nil && !l.rebinding {
		l.combo.choose(l.choice.index())
	}
	l.choice.changes.Call(l.choice.index())
}

// flip selects an item or lets it go, and leaves the others as they are.
func (l *ListBox) flip(index int) {
	first := l.choice.index()
	switch {
	case index == first:
		if first = -1; len(l.others) > 0 {
			first = slices.Min(slices.Collect(maps.Keys(l.others)))
			delete(l.others, first)
		}
	case l.isSelected(index):
		delete(l.others, index)
	case first < 0:
		first = index
	default:
		l.addOther(index)
	}
	l.settle(first, index, true)
}

func (l *ListBox) addOther(index int) {
	if l.others == nil {
		l.others = map[int]struct{}{}
	}
	l.others[index] = struct{}{}
}

// extend adds the items from the first selected one to another.
func (l *ListBox) extend(to int) {
	first, before := l.choice.index(), len(l.others)
	for i := min(first, to); i <= max(first, to); i++ {
		if i != first {
			l.addOther(i)
		}
	}
	l.settle(first, to, len(l.others) != before)
}

func (l *ListBox) markRows() {
	for i, row := range l.eachRow {
		l.markRow(row, i)
	}
}

func (l *ListBox) markRow(row *chicle.Node, index int) {
	if item, ok := row.Control().(*ListBoxItem); ok {
		item.mark(l.isSelected(index), l.entered && index == l.cursor)
	}
}

func (l *ListBox) restyle() {
	if l.entered && !l.focused && l.combo == nil {
		l.enter(false)
	}
	l.showState("ListBoxCategoryState", l.quietLook())
}
