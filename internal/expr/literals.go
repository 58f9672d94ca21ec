package expr

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/chicle-ui/chicle/internal/schema"
)

func (s *scanner) digitsEnd(i int) int {
	for isDigit(s.byteAt(i)) {
		i++
	}
	return i
}

// number scans what starts with a digit or a decimal point. A whole number too large for an int is a double.
func (s *scanner) number() {
	end := s.digitsEnd(s.start)
	if s.byteAt(end) == '.' && isDigit(s.byteAt(end+1)) {
		end = s.digitsEnd(end + 1)
	}
	if s.byteAt(end)|0x20 == 'e' {
		exponent := end + 1
		if c := s.byteAt(exponent); c == '+' || c == '-' {
			exponent++
		}
		if isDigit(s.byteAt(exponent)) {
			end = s.digitsEnd(exponent)
		}
	}
	s.kind, s.end = tokenLiteral, s.wordEnd(end)
	if s.byteAt(s.end) == '.' && s.wordEnd(s.start) == s.end && s.wordEnd(s.end+1) > s.end+1 && s.end > end {
		s.name() // an instance such as 2ndRow
		return
	}
	var err error
	if s.value, err = parseNumber(s.text[s.start:end], s.text[end:s.end]); err != nil {
		s.fail(s.start, "%s %v", quote(s.text[s.start:s.end]), err)
	}
}

func parseNumber(digits, suffix string) (schema.Value, error) {
	kind, bits := schema.KindDouble, 64
	switch suffix {
	case "":
		if n, err := strconv.ParseInt(digits, 10, 32); err == nil {
			return schema.Int(int32(n)), nil
		}
	case "f", "F":
		kind, bits = schema.KindFloat, 32
	case "d", "D":
	default:
		return schema.Value{}, errors.New("is not a number; write one like 12, 1.5, 1.5f or 1e3")
	}
	x, err := strconv.ParseFloat(digits, bits)
	if err != nil {
		return schema.Value{}, errors.New("is too large a number")
	}
	return number(kind, x), nil
}

func (s *scanner) quotedText() {
	var units []uint16 // as in C#, where two escapes can make one character
	for i := s.start + 1; i < len(s.text); {
		r, size := utf8.DecodeRuneInString(s.text[i:])
		switch r {
		case '"':
			s.kind, s.end, s.value = tokenLiteral, i+1, schema.String(string(utf16.Decode(units)))
			return
		case '\\':
			if r, size = unescape(s.text[i:]); size == 0 {
				s.fail(i, `this \ starts no escape; for a backslash, write \\`)
				return
			}
		}
		if utf16.IsSurrogate(r) {
			units = append(units, uint16(r))
		} else {
			units = utf16.AppendRune(units, r)
		}
		i += size
	}
	s.fail(s.start, "this text has no closing quote")
}

// unescape reads the C# escape at the start of text. Its size is 0 if there is none.
func unescape(text string) (r rune, size int) {
	if len(text) < 2 {
		return 0, 0
	}
	if i := strings.IndexByte(`'"\0abefnrtv`, text[1]); i >= 0 {
		return rune("'\"\\\x00\a\b\x1b\f\n\r\t\v"[i]), 2
	}
	var least, most int
	switch text[1] {
	case 'x':
		least, most = 1, 4
	case 'u':
		least, most = 4, 4
	case 'U':
		least, most = 8, 8
	}
	digits := text[2:min(len(text), 2+most)]
	digits = digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789abcdefABCDEF"))]
	code, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) < least || code > unicode.MaxRune {
		return 0, 0
	}
	return rune(code), 2 + len(digits)
}
