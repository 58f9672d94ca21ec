package controls

import "github.com/chicle-ui/chicle"

// An ItemsControl drives a component with ItemsControlBehavior: a scroll viewer with a row for each item, of which
// none is selected. Give it items with [NewItems]. Until then its items are the ListBoxItems in its content.
type ItemsControl struct {
	ScrollViewer
	itemRows rows
	stacking stacking
}

// ItemsControlOf returns a node's items control.
func ItemsControlOf(n *chicle.Node) *ItemsControl { return chicle.ControlOf(n, create[ItemsControl]) }

func itemsControlType() chicle.ControlType {
	return scrollingType("ItemsControlBehavior", create[ItemsControl], orientationProperty(Vertical))
}

// Len returns the number of items.
func (l *ItemsControl) Len() int {
	if items := l.itemRows.items; items != nil {
		return items.len()
	}
	count := 0
	for range l.eachRow {
		count++
	}
	return count
}

// Row returns the node that shows an item now, or nil if it is out of view.
func (l *ItemsControl) Row(index int) *chicle.Node {
	l.node.UI().Layout()
	for i, n := range l.eachRow {
		if i == index {
			return n
		}
	}
	return nil
}

// IndexOf returns the index of the item whose row is or holds a node, or -1.
func (l *ItemsControl) IndexOf(n *chicle.Node) int {
	for i, row := range l.eachRow {
		if n != nil && row.Contains(n) {
			return i
		}
	}
	return -1
}

// ScrollToItem scrolls as little as it takes to show an item, now or once the list is shown.
func (l *ItemsControl) ScrollToItem(index int) {
	if index >= 0 && index < l.Len() {
		l.itemRows.revealing, l.itemRows.revealed = true, index
		l.touch.gliding.run()
		l.arrange(false)
	}
}

// SetOrientation sets the direction in which the rows are stacked.
func (l *ItemsControl) SetOrientation(o Orientation) { l.set("Orientation", o) }

// eachRow yields the rows that exist, with the indices of their items.
func (l *ItemsControl) eachRow(yield func(int, *chicle.Node) bool) {
	if r := &l.itemRows; r.items != nil {
		for i := 0; i < len(r.shown) && yield(r.first+i, r.shown[i].node); i++ {
		}
		return
	}
	for i, index := 0, 0; l.panel != nil && i < l.panel.ChildCount(); i++ {
		if child := l.panel.Child(i); isListBoxItem(child) {
			if !yield(index, child) {
				return
			}
			index++
		}
	}
}

func (l *ItemsControl) label(index int) string {
	if items := l.itemRows.items; items != nil {
		return items.label(index)
	}
	for i, n := range l.eachRow {
		if i == index {
			return textOf(n).Text()
		}
	}
	return ""
}

func (l *ItemsControl) setItems(items source, keep bool) {
	l.replaceItems(items, keep)
	l.arrange(true)
}

func (l *ItemsControl) replaceItems(items source, keep bool) {
	l.itemRows.list = l
	l.node.UI().Batch(func() { l.itemRows.setItems(items, keep) })
}

// filled is told of a row that has a new item.
func (l *ItemsControl) filled(row *chicle.Node, index int) {
	if box, ok := l.self.(*ListBox); ok {
		box.markRow(row, index)
	}
}

// growsWithRows reports whether the view is only as large as the rows that it shows.
func (l *ItemsControl) growsWithRows(a axis) bool {
	return on(a, l.clip.WidthUnits(), l.clip.HeightUnits()) == chicle.SizeRelativeToChildren &&
		l.axes[a].view >= a.size(l.panel)
}

func (l *ItemsControl) bind() {
	l.rows, l.itemRows.list = &l.itemRows, l
	l.ScrollViewer.bind()
	l.itemRows.adopt()
}

func (l *ItemsControl) detach() {
	l.ScrollViewer.detach()
	l.itemRows.drop()
	l.panel = nil
}

func (l *ItemsControl) update() {
	if l.stacking.follow(&l.Base, l.panel) && !l.rebinding {
		l.arrange(true)
	}
	l.ScrollViewer.update()
}

func (l *ItemsControl) restyle() { l.showState("ItemsControlCategoryState", l.quietLook()) }
