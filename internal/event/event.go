// Package event keeps lists of handlers.
package event

import "slices"

// A List calls its handlers in the order in which they were added. A handler may add and stop handlers:
// one that is added waits for the next call, and one that is stopped is not called again. The zero List is empty.
type List[T any] struct{ handlers []*func(T) }

// Add adds a handler, and returns a function that removes it and is safe to repeat.
func (l *List[T]) Add(f func(T)) (stop func()) {
	l.handlers = append(l.handlers, &f)
	return func() {
		f = nil
		l.handlers = slices.DeleteFunc(slices.Clone(l.handlers), func(h *func(T)) bool { return h == &f })
	}
}

// Empty reports whether the list has no handlers.
func (l *List[T]) Empty() bool { return len(l.handlers) == 0 }

// Call calls each handler.
func (l *List[T]) Call(value T) {
	for _, h := range l.handlers {
		if *h != nil {
			(*h)(value)
		}
	}
}
