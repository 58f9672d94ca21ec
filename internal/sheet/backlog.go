package sheet

// The backlog is what a change of authored data still has to reach. Working it off never recurses from one
// element into another, so elements may read each other freely.
type backlog struct {
	molds    []*mold
	bindings []*binding
	next     int // in bindings, which are taken in order so that a diamond is not walked once for each path
	elements []*foreignElement
	restyled []string // elements whose prototypes are among molds
	round    int32
	changed  bool
}

// work brings all bindings up to date, and drops the prototypes that cannot be patched.
func (w *World) work() {
	b := &w.backlog
	b.round++
	b.restyled = b.restyled[:0]
	for {
		switch {
		case len(b.molds) > 0:
			w.drop(pop(&b.molds))
		case b.next < len(b.bindings):
			b.next++
			w.update(b.bindings[b.next-1])
		case len(b.elements) > 0:
			w.read(b.elements[len(b.elements)-1])
		default:
			clear(b.bindings)
			b.bindings, b.next = b.bindings[:0], 0
			if b.changed {
				b.changed = false
				w.revision++
				w.epoch++
			}
			return
		}
	}
}

func pop[T any](stack *[]*T) *T {
	last := len(*stack) - 1
	top := (*stack)[last]
	(*stack)[last], *stack = nil, (*stack)[:last]
	return top
}
