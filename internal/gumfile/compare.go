package gumfile

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/schema"
)

// Digest adds the names and the bytes of the project's files to a hash.
func (p *Project) Digest(h *maphash.Hash) {
	for _, doc := range p.documents {
		if stamp := doc.stamp.Load(); doc.role != folderRole && stamp != nil {
			stamp.Digest(h, doc.file)
		}
	}
}

// DiffersOnlyInValues reports whether all that has changed since an earlier revision is plain values in readable
// elements. Those stand alone, so they are right even if the other files of the same save are yet to come.
func (p *Project) DiffersOnlyInValues(last *Project) bool {
	return slices.EqualFunc(p.documents, last.documents, func(now, before *document) bool {
		if now == before || now.role == folderRole && before.role == folderRole {
			return true
		}
		return now.source == before.source && now.parse(p.decoders) == nil && before.parse(p.decoders) == nil &&
			now.element != nil && sameStructure(now.element, before.element)
	})
}

func sameStructure(a, b *Element) bool {
	sameInstance := func(a, b Instance) bool {
		return a.Name == b.Name && a.BaseType == b.BaseType && a.DefinedByBase == b.DefinedByBase
	}
	sameCategory := func(a, b *Category) bool { return a.Name == b.Name && slices.EqualFunc(a.States, b.States, sameState) }
	return a.BaseType == b.BaseType && slices.Equal(a.Behaviors, b.Behaviors) &&
		slices.EqualFunc(a.Instances, b.Instances, sameInstance) && sameState(a.Default, b.Default) &&
		slices.EqualFunc(a.States, b.States, sameState) && slices.EqualFunc(a.Categories, b.Categories, sameCategory)
}

func sameState(a, b *State) bool {
	sameRow := func(a, b Row) bool { return a.Owner == b.Owner && a.Text == b.Text }
	return a.Name == b.Name && slices.EqualFunc(a.Rows, b.Rows, sameRow) && slices.Equal(skeleton(a), skeleton(b))
}

// skeleton returns a state's variables with no plain values: what they declare, and the names that they hold.
func skeleton(s *State) (kept []Variable) {
	for _, v := range s.Variables {
		// Any other string may name a parent, a type, a state or a file.
		isPlain := v.Value.Kind() != schema.KindString || v.Custom || strings.HasSuffix(v.Name, "Text")
		if isPlain {
			v.Value = schema.Value{}
		}
		if !isPlain || v.Custom || v.ExposedAs != "" || v.Unreadable != "" {
			v.At = 0
			kept = append(kept, v)
		}
	}
	return kept
}
