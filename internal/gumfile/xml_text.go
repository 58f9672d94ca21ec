package gumfile

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// decodeXML resolves references and line ends, as XML defines them for text, CDATA or an attribute.
// It returns the offset of a reference that it cannot resolve, or -1.
func decodeXML(saved string, in xmlEvent) (text string, bad int) {
	plain := 0
	for plain < len(saved) && saved[plain] != '&' && saved[plain] >= ' ' {
		plain++
	}
	if plain == len(saved) {
		return saved, -1
	}
	var decoded strings.Builder
	decoded.Grow(len(saved))
	for i := 0; i < len(saved); i++ {
		switch c := saved[i]; {
		case c == '&' && in != xmlCDATA:
			name, _, closed := strings.Cut(saved[i+1:], ";")
			r, known := referencedRune(name)
			if !closed || !known {
				return "", i
			}
			decoded.WriteRune(r)
			i += len(name) + 1
		case strings.HasPrefix(saved[i:], "\r\n"):
		case in == xmlAttribute && (c == '\r' || c == '\n' || c == '\t'):
			decoded.WriteByte(' ')
		case c == '\r':
			decoded.WriteByte('\n')
		default:
			decoded.WriteByte(c)
		}
	}
	return decoded.String(), -1
}

func referencedRune(name string) (rune, bool) {
	switch name {
	case "amp":
		return '&', true
	case "lt":
		return '<', true
	case "gt":
		return '>', true
	case "quot":
		return '"', true
	case "apos":
		return '\'', true
	}
	digits, numeric := strings.CutPrefix(name, "#")
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	number, err := strconv.ParseUint(digits, base, 31)
	return rune(number), numeric && err == nil && utf8.ValidRune(rune(number))
}
