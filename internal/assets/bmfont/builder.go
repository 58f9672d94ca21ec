package bmfont

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
)

// A record is a kind of line in the text form, and of element in XML.
type record uint8

const (
	otherRecord record = iota
	infoRecord
	commonRecord
	pageRecord
	countRecord
	charRecord
)

const mostPages = 1024

// A builder gathers the fields of either form.
type builder struct {
	font     Font
	char     Char
	page     int
	pageFile string
	declared int // the number of characters that the file announces
}

// set stores a field of the record being read, and reports whether its value is valid.
func (b *builder) set(kind record, key, value string) bool {
	if kind == charRecord {
		return b.setChar(key, value)
	}
	var target *int
	switch {
	case kind == pageRecord && key == "file":
		b.pageFile = strings.Clone(value)
		return true
	case kind == pageRecord && key == "id":
		target = &b.page
	case kind == infoRecord && key == "size":
		target = &b.font.Size
	case kind == infoRecord && key == "outline":
		target = &b.font.Outline
	case kind == commonRecord && key == "lineHeight":
		target = &b.font.LineHeight
	case kind == commonRecord && key == "base":
		target = &b.font.Base
	case kind == countRecord && key == "count":
		target = &b.declared
	default:
		return true
	}
	n, ok := wholeNumber(value)
	*target = n
	return ok && uint(b.page) < mostPages
}

func (b *builder) setChar(key, value string) bool {
	n, ok := wholeNumber(value)
	c := &b.char
	switch key {
	case "id":
		c.ID = rune(n)
		return ok && n <= unicode.MaxRune
	case "x":
		c.X = int16(n)
	case "y":
		c.Y = int16(n)
	case "width":
		c.Width = int16(n)
	case "height":
		c.Height = int16(n)
	case "xoffset":
		c.XOffset = int16(n)
	case "yoffset":
		c.YOffset = int16(n)
	case "xadvance":
		c.Advance = int16(n)
	case "page":
		c.Page = int16(n)
	default:
		return true
	}
	return ok && n >= math.MinInt16 && n <= math.MaxInt16
}

// wholeNumber drops a fraction, which some exporters write.
func wholeNumber(text string) (n int, ok bool) {
	const mostDigits = 9
	sign := 1
	if text != "" && text[0] == '-' {
		sign, text = -1, text[1:]
	}
	for i := range len(text) {
		digit := text[i] - '0'
		if digit > 9 || i == mostDigits {
			return sign * n, i > 0 && text[i] == '.'
		}
		n = n*10 + int(digit)
	}
	return sign * n, text != ""
}

// end completes a record.
func (b *builder) end(kind record) {
	f := &b.font
	switch kind {
	case countRecord:
		f.chars = slices.Grow(f.chars, min(max(b.declared, 0), math.MaxUint16))
	case pageRecord:
		for len(f.Pages) <= b.page {
			f.Pages = append(f.Pages, "")
		}
		f.Pages[b.page] = b.pageFile
	case charRecord:
		if b.char.ID >= 0 { // -1 is BMFont's picture for unknown characters, which Gum leaves out
			f.chars = append(f.chars, b.char)
		}
		b.char = Char{}
	}
}

// finish returns the font, or what it lacks.
func (b *builder) finish() (font *Font, fault string) {
	f := &b.font
	switch {
	case f.LineHeight <= 0:
		return nil, "it gives no lineHeight"
	case len(f.chars) == 0:
		return nil, "it has no characters"
	case len(f.Pages) == 0:
		return nil, "it names no page"
	}
	f.Size = max(f.Size, -f.Size) // the sign only says what BMFont matched the size to
	byID := func(a, b Char) int { return cmp.Compare(a.ID, b.ID) }
	if !slices.IsSortedFunc(f.chars, byID) {
		slices.SortStableFunc(f.chars, byID)
	}
	f.chars = slices.CompactFunc(f.chars, func(a, b Char) bool { return a.ID == b.ID })
	for i, c := range f.chars {
		if int(c.ID) >= len(f.latin) {
			break
		}
		f.latin[c.ID] = uint16(i + 1)
	}
	return f, ""
}
