// Package bmfont reads the text and XML forms of AngelCode's BMFont format.
package bmfont

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/problem"
)

// A Font describes the characters on a bitmap font's pages, in whole pixels.
type Font struct {
	Size, Outline    int
	LineHeight, Base int
	Pages            []string // image files, relative to the font's own

	chars []Char      // by ID
	latin [256]uint16 // one more than the index in chars
}

// A Char is one character's picture and spacing.
type Char struct {
	ID                        rune
	X, Y, Width, Height       int16
	XOffset, YOffset, Advance int16
	Page                      int16
}

// Char returns nil for a character that the font lacks.
func (f *Font) Char(r rune) *Char {
	if uint32(r) < uint32(len(f.latin)) {
		if i := f.latin[r]; i != 0 {
			return &f.chars[i-1]
		}
		return nil
	}
	if i, ok := slices.BinarySearchFunc(f.chars, r, func(c Char, r rune) int { return cmp.Compare(c.ID, r) }); ok {
		return &f.chars[i]
	}
	return nil
}

// Parse reads the text of the named file. Kerning pairs are skipped, as Gum never applies them.
func Parse(name, text string) (*Font, *problem.Problem) {
	parse := parseText
	switch {
	case strings.HasPrefix(text, "BMF"):
		p := problem.New(problem.Unsupported, problem.Place{File: name}, "%s is in BMFont's binary form", name)
		p.Hint = "export it as text or XML"
		return nil, p
	case strings.HasPrefix(strings.TrimSpace(text), "<"):
		parse = parseXML
	}
	var b builder
	if p := parse(&b, name, text); p != nil {
		return nil, p
	}
	font, fault := b.finish()
	if fault != "" {
		return nil, malformed(problem.At(name, text, len(text)), fault)
	}
	return font, nil
}

func malformed(at problem.Place, fault string) *problem.Problem {
	return problem.New(problem.MalformedFile, at, "cannot read the font %s: %s", at.File, fault)
}
