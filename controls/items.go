package controls

import (
	"fmt"

	"github.com/chicle-ui/chicle"
)

// A List is a control that shows items: an [ItemsControl], a [ListBox] or a [ComboBox].
type List interface {
	// Len returns the number of items.
	Len() int
	// IndexOf returns the index of the item whose row is or holds a node, or -1.
	IndexOf(*chicle.Node) int
	setItems(items source, keep bool)
}

// A source is a list's items, whatever their type.
type source interface {
	len() int
	label(index int) string
	element() string
	// reuses reports whether rows that showed another source's items can show these.
	reuses(other source) bool
	plain() bool
	setUp(row *chicle.Node)
	fill(row *chicle.Node, index int)
}

// Rows says how a list shows items of type T. The zero value shows each item as text.
type Rows[T any] struct {
	// Element is what each row is built from, such as "Components/SaveSlot". By default it is the project's
	// ListBoxItem, or for an ItemsControl its Label.
	Element string
	// Label gives an item's text, for a row with no Fill, a closed combo box and the property SelectedObject.
	// By default it is what fmt.Sprint gives. It is shown as it is: neither translated nor read as markup.
	Label func(item T) string
	// SetUp is called once for each row that is built. Add handlers here; [Items.Of] tells them their item.
	SetUp func(row *chicle.Node)
	// Fill makes a row show an item. A row serves many items in turn, so Fill sets all that it ever sets.
	Fill func(row *chicle.Node, item T)
}

// Items gives a list its items, and finds them again. Only the rows in view exist, so any number is cheap.
type Items[T any] struct {
	list  List
	rows  Rows[T]
	items []T
}

// NewItems returns the means to give a list items of type T. rows may be nil.
func NewItems[T any](list List, rows *Rows[T]) *Items[T] {
	s := &Items[T]{list: list}
	if rows != nil {
		s.rows = *rows
	}
	return s
}

// SetItems is short for [NewItems] with no Rows, and then [Items.Set].
func SetItems[T any](list List, items []T) *Items[T] {
	s := NewItems[T](list, nil)
	s.Set(items)
	return s
}

// Set replaces the list's items, and clears the selection. The list keeps the slice and reads it as it scrolls, so
// after changing the slice call Set or Update again.
func (s *Items[T]) Set(items []T) {
	s.items = items
	s.list.setItems(s, false)
}

// Update is [Items.Set] for items that were edited or appended to: the selection stays at its index.
func (s *Items[T]) Update(items []T) {
	s.items = items
	s.list.setItems(s, true)
}

// At returns the item at an index, and false if there is none.
func (s *Items[T]) At(index int) (item T, ok bool) {
	if index < 0 || index >= len(s.items) {
		return item, false
	}
	return s.items[index], true
}

// Of returns the item whose row is or holds a node now, and false if there is none.
func (s *Items[T]) Of(n *chicle.Node) (item T, ok bool) { return s.At(s.list.IndexOf(n)) }

// Selected returns the selected item, and false if there is none.
func (s *Items[T]) Selected() (item T, ok bool) {
	if list, selects := s.list.(interface{ SelectedIndex() int }); selects {
		return s.At(list.SelectedIndex())
	}
	return item, false
}

func (s *Items[T]) len() int { return len(s.items) }

func (s *Items[T]) element() string { return s.rows.Element }

func (s *Items[T]) plain() bool {
	return s.rows.Element == "" && s.rows.SetUp == nil && s.rows.Fill == nil
}

func (s *Items[T]) reuses(other source) bool { return other == source(s) || s.plain() && other.plain() }

func (s *Items[T]) label(index int) string {
	if s.rows.Label != nil {
		return s.rows.Label(s.items[index])
	}
	if text, ok := any(&s.items[index]).(*string); ok {
		return *text
	}
	return fmt.Sprint(s.items[index])
}

func (s *Items[T]) setUp(row *chicle.Node) {
	if s.rows.SetUp != nil {
		s.rows.SetUp(row)
	}
}

func (s *Items[T]) fill(row *chicle.Node, index int) {
	if s.rows.Fill != nil {
		s.rows.Fill(row, s.items[index])
	} else {
		showItem(textOf(row), s.label(index), true)
	}
}
