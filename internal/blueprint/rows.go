package blueprint

import (
	"errors"
	"slices"

	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
)

func (c *compiler) compileRow(s *State, saved *gumfile.Row) {
	parsed, err := saved.Parsed()
	if err != nil {
		c.report(Unreadable(s.Source, saved, err))
		return
	}
	owner := c.Self.Find(saved.Owner)
	if owner == nil {
		return
	}
	for _, channel := range Channels(owner, parsed) {
		t := owner.Resolve(channel.Target)
		if !t.Exists() || t.Slot.IsAmbient() {
			continue
		}
		row := &Row{Target: t, Type: t.Type(), Expr: channel, State: s, Saved: saved}
		row.Reads = slices.Grow(row.firstRead[:0], len(channel.Reads))
		for i, ref := range channel.Reads {
			row.Reads = append(row.Reads, c.ResolveRead(s.Source.Name, owner, ref))
			row.IsLive = row.IsLive || row.Reads[i].Exists()
		}
		s.Rows = append(s.Rows, row)
	}
}

// Unreadable describes a row that does not parse.
func Unreadable(source *gumfile.Element, saved *gumfile.Row, err error) *problem.Problem {
	at := saved.At
	if syntax, ok := errors.AsType[*expr.SyntaxError](err); ok {
		at = source.File.Within(saved, syntax.Offset)
	}
	return problem.New(problem.RowSyntax, source.File.Place(at), "the row `%s` of %s cannot be read: %v", Excerpt(saved.Text), source.Name, err)
}

// Channels returns the rows that a parsed row stands for on its owner: itself, or one for each channel of a
// composite. A custom variable that happens to have a composite's name is one variable.
func Channels(owner *Route, parsed *expr.Row) []*expr.Row {
	channels := parsed.Channels()
	if channels == nil || owner.Resolve(parsed.Target).Slot >= FirstCustom {
		return []*expr.Row{parsed}
	}
	return channels
}

// ResolveRead finds what a name means in a row that is saved in the element declarer and belongs to owner.
func (e *Element) ResolveRead(declarer string, owner *Route, ref expr.Ref) Read {
	switch {
	case ref.Kind == expr.Language:
		return Read{Target: Target{e.Self, Language}}
	case ref.Kind == expr.Owner:
		return Read{Target: owner.Resolve(ref.Path)}
	case ref.Kind == expr.Local || ref.Element == declarer:
		return Read{Target: e.Resolve(ref.Path)}
	}
	return Read{Foreign: Address{ref.Element, ref.Path}}
}

// mostKeptRows bounds a scratch map, which takes as long to clear as it has ever been large.
const mostKeptRows = 128

// foldStoredValues moves the value that was saved beside a row into the row, so that a stale one is never
// applied. Of two rows for one variable, the later stands.
func (l *Library) foldStoredValues(s *State) {
	if len(s.Rows) == 0 {
		return
	}
	if l.rowOf == nil {
		l.rowOf = map[Target]*Row{}
	}
	rows := l.rowOf
	for _, row := range s.Rows {
		rows[row.Target] = row
	}
	s.Rows = slices.DeleteFunc(s.Rows, func(row *Row) bool { return rows[row.Target] != row })
	s.Assignments = slices.DeleteFunc(s.Assignments, func(a Assignment) bool {
		row := rows[a.Target]
		if row != nil {
			row.Stored = a.Value
		}
		return row != nil
	})
	if clear(rows); len(s.Rows) > mostKeptRows {
		l.rowOf = nil
	}
}

// dropReplacedRows leaves out each default row of a base for which a derived element has a row of its own.
func (c *compiler) dropReplacedRows() {
	isLive := func(row *Row) bool { return row.IsLive }
	first := slices.IndexFunc(c.Layers, func(layer *State) bool { return slices.ContainsFunc(layer.Rows, isLive) })
	if first < 0 {
		return
	}
	replaced := map[Target]bool{}
	for _, layer := range slices.Backward(c.Layers) {
		layer.Rows = slices.DeleteFunc(layer.Rows, func(row *Row) bool { return replaced[row.Target] && row.IsLive })
		if layer.Layer > first {
			for _, row := range layer.Rows {
				replaced[row.Target] = true
			}
		}
	}
}

// Excerpt shortens a row's text for a message.
func Excerpt(text string) string {
	const longest = 160
	count := 0
	for i := range text {
		if count++; count > longest {
			return text[:i] + "…"
		}
	}
	return text
}
