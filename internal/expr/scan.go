package expr

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A tokenKind is one of these, or one of the characters ( ) , ? : =.
type tokenKind byte

const (
	tokenEnd tokenKind = iota
	tokenName
	tokenLiteral
	tokenOperator
)

// A scanner holds one token of a row. After the first error it holds only the end, which unwinds the parser.
type scanner struct {
	text   string
	tokens int
	err    *SyntaxError

	kind       tokenKind
	start, end int
	ref        Ref          // of a name
	value      schema.Value // of a literal
	op         operator     // of an operator
}

func (s *scanner) fail(offset int, format string, args ...any) {
	if s.err == nil {
		s.err = &SyntaxError{offset, fmt.Sprintf(format, args...)}
	}
	s.kind, s.start, s.end = tokenEnd, len(s.text), len(s.text)
}

// quote shows a piece of a row in a message.
func quote(text string) string { return fmt.Sprintf("%.60q", text) }

// byteAt returns 0 past the end.
func (s *scanner) byteAt(i int) byte {
	if i < len(s.text) {
		return s.text[i]
	}
	return 0
}

func (s *scanner) skipSpace(i int) int {
	for s.byteAt(i) == ' ' {
		i++
	}
	if c := s.byteAt(i); ' ' < c && c < utf8.RuneSelf || i == len(s.text) {
		return i
	}
	return len(s.text) - len(strings.TrimLeftFunc(s.text[i:], unicode.IsSpace))
}

// atEnd reports whether this token is the last.
func (s *scanner) atEnd() bool { return s.skipSpace(s.end) == len(s.text) }

func (s *scanner) next() {
	s.start = s.skipSpace(s.end)
	if s.start == len(s.text) {
		s.kind, s.end = tokenEnd, s.start
		return
	}
	if s.tokens++; s.tokens > limits.RowTokens {
		s.fail(s.start, "the row has more than %d names, values and operators, which is the limit", limits.RowTokens)
		return
	}
	switch c := s.text[s.start]; {
	case isDigit(c) || c == '.' && isDigit(s.byteAt(s.start+1)):
		s.number()
	case c == '"':
		s.quotedText()
	case c == '@' || asciiWord[c] || s.wordEnd(s.start) > s.start:
		s.name()
	case strings.IndexByte("(),?:", c) >= 0 || c == '=' && s.byteAt(s.start+1) != '=':
		s.kind, s.end = tokenKind(c), s.start+1
	default:
		s.operator()
	}
}

func (s *scanner) operator() {
	rest := s.text[s.start:]
	if strings.HasPrefix(rest, "//") {
		s.fail(s.start, "a comment needs a line of its own")
		return
	}
	s.kind, s.end = tokenOperator, s.start
	for op := opAdd; op <= opNot; op++ {
		if end := s.start + len(spellings[op]); end > s.end && strings.HasPrefix(rest, spellings[op]) {
			s.op, s.end = op, end
		}
	}
	if s.end > s.start {
		return
	}
	switch r, _ := utf8.DecodeRuneInString(rest); r {
	case '\'', '‘', '“', '”':
		s.fail(s.start, `text goes between straight double quotes ("), not %c`, r)
	case '&', '|':
		s.fail(s.start, "write %c%c, not %c", r, r, r)
	default:
		s.fail(s.start, "%q has no meaning here", r)
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
