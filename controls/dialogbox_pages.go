package controls

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// unshown returns the part of a text that comes after its shown lines, with the tags that are open there put in
// front. It returns "" if that has no letters, or if no letter was shown at all.
func unshown(text string, lines []string) string {
	shown := strings.Join(strings.Fields(strings.Join(lines, " ")), "")
	var open []string
	progress := false
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		tag := leadingTag(text)
		switch {
		case unicode.IsSpace(r):
		case tag != "" && !strings.HasPrefix(shown, strings.ReplaceAll(tag, " ", "")): // or else it showed as letters
			open, size = afterTag(open, tag), len(tag)
		case strings.HasPrefix(shown, text[:size]):
			shown, progress = shown[size:], true
		case progress:
			return strings.Join(open, "") + text
		default:
			return ""
		}
		text = text[size:]
	}
	return ""
}

func leadingTag(text string) string {
	if text[0] != '[' {
		return ""
	}
	return text[:strings.IndexByte(text, ']')+1]
}

// afterTag returns the tags that are open after one more.
func afterTag(open []string, tag string) []string {
	name, closes := strings.CutPrefix(tag[1:len(tag)-1], "/")
	if !closes {
		return append(open, tag)
	}
	for i, opener := range slices.Backward(open) {
		if opened, _, _ := strings.Cut(opener[1:len(opener)-1], "="); strings.EqualFold(opened, name) {
			return slices.Delete(open, i, i+1)
		}
	}
	return open
}
