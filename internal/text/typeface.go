package text

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
)

// A Typeface is a parsed TrueType or OpenType font.
type Typeface struct {
	Bold, Italic bool

	face            *font.Face
	ascent, descent float32 // in ems
}

// ParseTypeface reads a TTF or OTF file, or the first font of a collection.
func ParseTypeface(data []byte) (typeface *Typeface, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			typeface, err = nil, fmt.Errorf("its tables are corrupt: %v", cause)
		}
	}()
	faces, err := font.ParseTTC(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if len(faces) == 0 {
		return nil, errors.New("the collection is empty")
	}
	face := faces[0]
	aspect := face.Describe().Aspect
	typeface = &Typeface{
		Bold: aspect.Weight >= font.WeightSemibold, Italic: aspect.Style == font.StyleItalic,
		face: face, ascent: 0.8, descent: 0.2,
	}
	if extents, ok := face.FontHExtents(); ok && extents.Ascender > 0 {
		em := float32(face.Upem())
		typeface.ascent, typeface.descent = extents.Ascender/em, max(extents.Descender, -extents.Descender)/em
	}
	return typeface, nil
}

// GoTypeface returns one of the Go fonts, which are built in.
func (t *Typesetter) GoTypeface(bold, italic bool) *Typeface {
	return t.shaper.goTypeface(bold, italic)
}

func (s *shaper) goTypeface(bold, italic bool) *Typeface {
	index := 0
	if bold {
		index++
	}
	if italic {
		index += 2
	}
	if s.goFaces[index] == nil {
		face, err := ParseTypeface([...][]byte{goregular.TTF, gobold.TTF, goitalic.TTF, gobolditalic.TTF}[index])
		if err != nil {
			panic("text: a built-in font does not parse: " + err.Error())
		}
		face.Bold, face.Italic = bold, italic
		s.goFaces[index] = face
	}
	return s.goFaces[index]
}
