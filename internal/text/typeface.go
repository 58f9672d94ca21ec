package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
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
	if err := checkTables(data); err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	first, err := font.NewFont(loaders[0])
	if err != nil {
		return nil, err
	}
	face := font.NewFace(first)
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

// checkTables refuses a table that is longer than its file, since the parser allocates whatever length it is told.
func checkTables(data []byte) error {
	const headerLength, recordLength = 12, 16
	directory := data
	if len(data) >= headerLength+4 && string(data[:4]) == "ttcf" {
		directory = data[min(int64(binary.BigEndian.Uint32(data[headerLength:])), int64(len(data))):]
	}
	if len(directory) < headerLength || !slices.Contains([]string{"\x00\x01\x00\x00", "OTTO", "true"}, string(directory[:4])) {
		return errors.New("it does not start like a TTF or OTF file")
	}
	records := directory[headerLength:]
	for range binary.BigEndian.Uint16(directory[4:]) {
		if len(records) < recordLength || int64(binary.BigEndian.Uint32(records[recordLength-4:])) > int64(len(data)) {
			return errors.New("it is cut short or damaged")
		}
		records = records[recordLength:]
	}
	return nil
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
