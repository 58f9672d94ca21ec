package edit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/segmenter"
	"pgregory.net/rapid"

	"github.com/chicle-ui/chicle/controls/internal/edit"
)

func texts() *rapid.Generator[string] {
	pieces := rapid.SampledFrom([]string{"a", "bc", " ", "\n", "\r\n", "é", "\u0301", "👩‍👩‍👧", "🇸🇪", "🇸", "한", "字", ","})
	return rapid.Map(rapid.SliceOfN(pieces, 0, 12), func(all []string) string { return strings.Join(all, "") })
}

// boundaries segments the whole text at once.
func boundaries(text string) []int {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	all := []int{0}
	for each := s.GraphemeIterator(); each.Next(); {
		all = append(all, edit.Offset(text, each.Grapheme().Offset+len(each.Grapheme().Text)))
	}
	return all
}

func TestGraphemesMatchSegmentingTheWholeText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := texts().Draw(t, "text")
		all := boundaries(text)
		for i := 1; i < len(all); i++ {
			start, end := all[i-1], all[i]
			if got := edit.PreviousGrapheme(text, end); got != start {
				t.Fatalf("before %d is %d, want %d", end, got, start)
			}
			for inside := start; inside < end; inside++ {
				if from, to := edit.Snap(text, inside), edit.NextGrapheme(text, inside); from != start || to != end {
					t.Fatalf("%d lies in %d to %d, want %d to %d", inside, from, to, start, end)
				}
			}
		}
	})
}

func TestUndoAndRedoRetraceEveryEdit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b edit.Buffer
		b.Reset(texts().Draw(t, "text"))
		seen := []string{b.Text()}
		for range 10 {
			if rapid.Bool().Draw(t, "moves") {
				offsets := rapid.IntRange(-1, len(b.Text())+1)
				b.Select(offsets.Draw(t, "anchor"), offsets.Draw(t, "caret"))
			}
			switch start, end := b.Selection(); rapid.IntRange(0, 2).Draw(t, "edit") {
			case 0:
				b.Replace(start, end, texts().Draw(t, "typed"), edit.Typing)
			case 1:
				b.Replace(edit.PreviousGrapheme(b.Text(), start), end, "", edit.Erasing)
			default:
				b.Replace(start, edit.NextWord(b.Text(), end), "", edit.Erasing)
			}
			if seen = append(seen, b.Text()); !slices.Contains(boundaries(b.Text()), b.Caret()) {
				t.Fatalf("the caret is at %d, inside a grapheme of %q", b.Caret(), b.Text())
			}
			if got, want := b.Index(b.Caret()), edit.Index(b.Text(), b.Caret()); got != want {
				t.Fatalf("the caret's index in %q is %d, want %d", b.Text(), got, want)
			}
		}
		for range 10 {
			if b.Undo(); !slices.Contains(seen, b.Text()) {
				t.Fatalf("undoing gave %q, which never was", b.Text())
			}
		}
		first := b.Text()
		for range 10 {
			b.Redo()
		}
		if first != seen[0] || b.Text() != seen[10] {
			t.Fatalf("went from %q to %q, want %q to %q", first, b.Text(), seen[0], seen[10])
		}
	})
}

func TestTypingIsUndoneAWordAtATime(t *testing.T) {
	var b edit.Buffer
	for _, r := range "red fox" {
		b.Replace(b.Caret(), b.Caret(), string(r), edit.Typing)
	}
	if b.Undo(); b.Text() != "red " {
		t.Errorf("got %q", b.Text())
	}
}

func TestWordAt(t *testing.T) {
	const text = "it's  a café, ok"
	for offset, want := range map[int]string{0: "it's", 4: "it's", 5: " ", 6: "a", 8: "café", 13: "café", len(text): "ok"} {
		if start, end := edit.WordAt(text, offset); text[start:end] != want {
			t.Errorf("at %d is %q, want %q", offset, text[start:end], want)
		}
	}
}

func TestClean(t *testing.T) {
	const pasted = "a\r\nb\rc\x00\t\xff\n"
	if got := edit.Clean(pasted, true); got != "a\nb\nc\t\uFFFD\n" {
		t.Errorf("for many lines, got %q", got)
	}
	if got := edit.Clean(pasted, false); got != "a b c\t\uFFFD" {
		t.Errorf("for one line, got %q", got)
	}
}
