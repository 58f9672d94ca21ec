// Package expr parses and evaluates rows, such as "Width = Title.Width + 10".
//
// The language is a subset of C#. A row knows only the names that it reads: the caller finds their values,
// and converts the result to the type of the target.
package expr

import (
	"strings"
	"sync/atomic"
)

// A Row is a parsed row. It never changes, and is safe for concurrent use.
type Row struct {
	code []step // nil for a copy

	Target string // the left side, which may have dots
	Reads  []Ref  // each distinct name on the right side, in written order

	firstRead [1]Ref // backs Reads, so that most rows are one allocation
	channels  atomic.Pointer[[]*Row]
}

// IsCopy reports whether the right side is one plain path.
func (r *Row) IsCopy() bool { return r.code == nil }

// A RefKind says where a Ref's path starts.
type RefKind uint8

// The kinds of Ref.
const (
	Local    RefKind = iota // at the row's element: Inst.Width
	Owner                   // at the instance that owns the row: @Width
	Foreign                 // at a named element: Components/Styles.Primary.Red
	Language                // the current language, which has no path
)

const languageName = "global::Localization.CurrentLanguage"

// A Ref is a variable that a row reads.
type Ref struct {
	Kind    RefKind
	Element string // "Components/Ui/Styles", if Foreign
	Path    string // "Inst.Child.Red"
	Offset  int    // of its first use in the row's text, in bytes
}

// String returns the name as a row spells it.
func (r Ref) String() string {
	switch r.Kind {
	case Owner:
		return "@" + r.Path
	case Foreign:
		return r.Element + "." + r.Path
	case Language:
		return languageName
	}
	return r.Path
}

// A SyntaxError says why a row cannot be read.
type SyntaxError struct {
	Offset  int // in the row's text, in bytes
	Message string
}

func (e *SyntaxError) Error() string { return e.Message }

// lastName returns the variable at the end of a path.
func lastName(path string) string { return path[strings.LastIndexByte(path, '.')+1:] }

// addRead returns the index of ref in Reads, adding it if it is new. The index is made only for a row of many names.
func (r *Row) addRead(ref Ref, index *map[Ref]int32) int32 {
	const fewReads = 16
	key := Ref{Kind: ref.Kind, Element: ref.Element, Path: ref.Path}
	for i, read := range r.Reads[:min(len(r.Reads), fewReads)] {
		if read.Offset = 0; read == key {
			return int32(i)
		}
	}
	next := int32(len(r.Reads))
	if next >= fewReads {
		if i, ok := (*index)[key]; ok {
			return i
		}
		if *index == nil {
			*index = map[Ref]int32{}
		}
		(*index)[key] = next
	}
	if next == 0 {
		r.Reads = r.firstRead[:0]
	}
	r.Reads = append(r.Reads, ref)
	return next
}
