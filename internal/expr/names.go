package expr

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chicle-ui/chicle/internal/schema"
)

// asciiWord marks the bytes that are a whole character of a word.
var asciiWord = func() (table [256]bool) {
	for c := range utf8.RuneSelf {
		table[c] = inWord(rune(c))
	}
	return table
}()

func inWord(r rune) bool {
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Nd, unicode.Pc, unicode.Mn, unicode.Mc, unicode.Cf)
}

// wordEnd returns the end of the letters, digits and underscores at i, in any script.
func (s *scanner) wordEnd(i int) int {
	for text := s.text; ; {
		for i < len(text) && asciiWord[text[i]] {
			i++
		}
		if i >= len(text) || text[i] < utf8.RuneSelf {
			return i
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if !inWord(r) {
			return i
		}
		i += size
	}
}

// name scans what starts with a word or with @: a path, or a keyword.
func (s *scanner) name() {
	s.kind, s.ref = tokenName, Ref{Offset: s.start}
	from := s.start
	switch rest := s.text[from:]; {
	case rest[0] == '@':
		s.ref.Kind = Owner
		from++
	case strings.HasPrefix(rest, "global::"):
		s.ref.Kind, s.end = Language, from+len(languageName)
		if !strings.HasPrefix(rest, languageName) || s.wordEnd(s.end) > s.end {
			s.fail(from, "the only global name is %s", languageName)
		}
		return
	case strings.HasPrefix(rest, "Components/") || strings.HasPrefix(rest, "Screens/") || strings.HasPrefix(rest, "Standards/"):
		if from = s.element(); s.err != nil {
			return
		}
	}
	s.path(from)
	if s.ref.Kind != Local {
		return
	}
	switch s.ref.Path {
	case "true", "false":
		s.kind, s.value = tokenLiteral, schema.Bool(s.ref.Path == "true")
	case "null":
		s.kind, s.value = tokenLiteral, schema.Value{}
	}
}

// element scans an element's name and its dot, and returns the offset after them.
// The name is also a file's, so it may have spaces and hyphens.
func (s *scanner) element() int {
	end, backslash := s.wordEnd(s.start), false
	for c := s.byteAt(end); c == '/' || c == '\\' || c == ' ' || c == '-'; c = s.byteAt(end) {
		end, backslash = s.wordEnd(end+1), backslash || c == '\\'
	}
	s.ref.Kind, s.ref.Element = Foreign, s.text[s.start:end]
	if backslash {
		s.ref.Element = strings.ReplaceAll(s.ref.Element, `\`, "/")
	}
	if s.byteAt(end) != '.' {
		s.fail(end, "expected a dot and a variable after %s", quote(strings.TrimSpace(s.ref.Element)))
	}
	return end + 1
}

// path scans names with dots between them. An instance's name may have spaces, and so may
// the old name of a built-in variable ("X Units"). Any other space ends the path.
func (s *scanner) path(from int) {
	for start := from; ; {
		firstWordEnd := s.wordEnd(start)
		if firstWordEnd == start {
			s.fail(start, "expected a name after %s", quote(s.text[s.start:start]))
			return
		}
		end := firstWordEnd
		for s.byteAt(end) == ' ' {
			next := s.wordEnd(end + 1)
			if next == end+1 {
				break
			}
			end = next
		}
		if s.byteAt(end) == '.' && (end == firstWordEnd || !isDigit(s.byteAt(end+1))) {
			start = end + 1
			continue
		}
		s.ref.Path, s.end = s.text[from:firstWordEnd], firstWordEnd
		if end > firstWordEnd {
			if v, ok := schema.Lookup(s.text[start:end]); ok {
				s.ref.Path, s.end = s.text[from:start]+v.String(), end
			}
		}
		return
	}
}
