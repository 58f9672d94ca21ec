package expr

import (
	"slices"
	"strings"
)

// A composite is a word that stands for several channels in a variable's name: FillColor for FillRed and its kin.
type composite struct {
	word     string
	channels []string
}

var composites = [...]composite{
	{"Color", []string{"Red", "Green", "Blue"}},
	{"CornerRadius", []string{
		"CornerRadius", "CustomRadiusTopLeft", "CustomRadiusTopRight", "CustomRadiusBottomLeft", "CustomRadiusBottomRight",
	}},
}

// in reports whether the path ends in a name of this composite. ColorCategoryState names a state, not a colour.
func (c *composite) in(path string) bool {
	return strings.Contains(lastName(path), c.word) && !strings.HasSuffix(path, "State")
}

// rename returns the path of one channel of a composite path.
func (c *composite) rename(path, channel string) string {
	if path == c.word {
		return channel
	}
	name := lastName(path)
	at := len(path) - len(name) + strings.Index(name, c.word)
	return path[:at] + channel + path[at+len(c.word):]
}

// Channels returns one row for each channel if the target and every branch of the right side name the same composite,
// as in "Color = On ? A.FillColor : B.Color", and otherwise nil. They are made once, and are for reading only.
//
// It goes by names alone. Where the row's owner lacks one of the channels' targets, the name is
// an ordinary variable's, and the row stands for itself.
func (r *Row) Channels() []*Row {
	if made := r.channels.Load(); made != nil {
		return *made
	}
	for i := range composites {
		if c := &composites[i]; c.in(r.Target) {
			rows := r.expand(c)
			r.channels.CompareAndSwap(nil, &rows)
			return *r.channels.Load()
		}
	}
	return nil
}

func (r *Row) expand(c *composite) []*Row {
	uses, whole := r.compositeUses(c, r.code, 0)
	if r.IsCopy() {
		whole = c.in(r.Reads[0].Path)
	}
	if !whole {
		return nil
	}
	slab := make([]Row, len(c.channels))
	rows := make([]*Row, len(slab))
	none := new([]*Row) // the channel CornerRadius has no channels of its own
	for i, channel := range c.channels {
		row := &slab[i]
		rows[i] = row
		row.Target = c.rename(r.Target, channel)
		row.channels.Store(none)
		row.code = slices.Clone(r.code)
		var index map[Ref]int32
		read := func(input int32, renamed bool) int32 {
			ref := r.Reads[input]
			if renamed {
				ref.Path = c.rename(ref.Path, channel)
			}
			return row.addRead(ref, &index)
		}
		if r.IsCopy() {
			read(0, true)
		}
		for at, s := range r.code {
			if s.source == fromInput {
				_, renamed := slices.BinarySearch(uses, at)
				row.code[at].index = read(s.index, renamed)
			}
		}
	}
	return rows
}

// compositeUses lists, in order and counted from offset, the steps that read the composite other than for a condition.
// It also reports whether every branch of the code has one.
func (r *Row) compositeUses(c *composite, code []step, offset int) (uses []int, whole bool) {
	for i := 0; i < len(code); i += 1 + len(block(code, i)) {
		s := code[i]
		inner, has := r.compositeUses(c, block(code, i), offset+i+1)
		if s.source == fromInput && c.in(r.Reads[s.index].Path) {
			inner, has = []int{offset + i}, true
		}
		switch s.op {
		case opThen:
			uses, whole = inner, has
		case opElse:
			uses, whole = append(uses, inner...), whole && has
		default:
			uses, whole = append(uses, inner...), whole || has
		}
	}
	return uses, whole
}
