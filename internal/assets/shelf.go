package assets

import (
	"cmp"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A decodeFunc returns an asset, a problem, or both if the asset is usable all the same. Any goroutine may call it.
// Unless thorough is set, it may put off work and the faults that the work would find.
type decodeFunc[T any] func(name string, data []byte, thorough bool) (*T, *problem.Problem)

func fromText[T any](parse func(name, text string) (*T, *problem.Problem)) decodeFunc[T] {
	return func(name string, data []byte, _ bool) (*T, *problem.Problem) { return parse(name, files.Text(data)) }
}

// A shelf holds the assets of one kind.
type shelf[T any] struct {
	decode decodeFunc[T]
	limit  int64               // on a file's size, if not the usual one
	slots  map[string]*slot[T] // by clean name, and by each other spelling that was asked for
}

// A slot is one file's last good contents.
type slot[T any] struct {
	name    string
	value   *T               // nil if it has never been good
	missing *problem.Problem // why the file could not be read, until that is reported
}

// need returns an asset, or nil. Whatever is wrong with it is reported.
func (h *shelf[T]) need(s *Store, saved string) *T { return h.find(s, saved).need(s) }

func (o *slot[T]) need(s *Store) *T {
	if p := o.missing; p != nil {
		o.missing = nil
		s.report(p)
	}
	return o.value
}

// find is for a file that may well not exist: only faults in its contents are reported.
func (h *shelf[T]) find(s *Store, saved string) *slot[T] { return h.findWith(s, saved, h.decode) }

func (h *shelf[T]) findWith(s *Store, saved string, decode decodeFunc[T]) *slot[T] {
	if found, ok := h.slots[saved]; ok {
		return found
	}
	if h.slots == nil {
		h.slots = map[string]*slot[T]{}
	}
	name := files.Clean(saved)
	found := h.slots[name]
	if found == nil {
		found = load(s, name, cmp.Or(h.limit, limits.FileBytes), decode)
	}
	h.slots[name], h.slots[saved] = found, found
	return found
}

// load reads a file into a new slot, which reloads keep up to date.
func load[T any](s *Store, name string, limit int64, decode decodeFunc[T]) *slot[T] {
	filled := &slot[T]{name: name}
	read := func(dir *files.Dir, thorough bool) (files.Stamp, func(), bool) {
		var value *T
		data, stamp, p := dir.ReadUpTo(name, limit)
		if p == nil {
			value, p = decode(name, data, thorough)
		}
		return stamp, func() { filled.take(s, value, p) }, p != nil
	}
	stamp, commit, _ := read(s.currentDir(), false)
	s.watch(&source{name: name, stamp: stamp, reread: func(dir *files.Dir) (files.Stamp, func(), bool) { return read(dir, true) }})
	commit()
	return filled
}

func (o *slot[T]) take(s *Store, value *T, p *problem.Problem) {
	o.missing = nil
	if value != nil {
		o.value = value
	}
	switch {
	case p == nil:
	case p.Code == problem.MissingFile && o.value == nil:
		o.missing = p
	default:
		s.report(p)
	}
}
