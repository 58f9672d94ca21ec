package gumfile

import (
	"slices"
	"strings"
	"sync"

	"github.com/chicle-ui/chicle/internal/problem"
)

// A File is the text that something was parsed from.
type File struct {
	Name string // relative to the project's folder
	text string

	indexed sync.Once
	starts  []Pos // of the lines
}

// A Pos is a byte offset in a File's text.
type Pos int32

// enoughOfALine is more than a Place quotes. It keeps a file that is all one line from being scanned each time.
const enoughOfALine = 256

// Place works out the line and column of a position. The first call scans the file.
func (f *File) Place(at Pos) problem.Place {
	f.indexed.Do(f.indexLines)
	at = min(max(at, 0), Pos(len(f.text)))
	line, _ := slices.BinarySearch(f.starts, at+1)
	start := int(f.starts[line-1])
	place := problem.At(f.Name, f.text[start:min(start+enoughOfALine, len(f.text))], 0)
	place.Line, place.Column = line, int(at)-start+1
	return place
}

func (f *File) indexLines() {
	f.starts = []Pos{0}
	for line := range strings.Lines(f.text) {
		if strings.HasSuffix(line, "\n") {
			f.starts = append(f.starts, f.starts[len(f.starts)-1]+Pos(len(line)))
		}
	}
}

// Within returns the position of a byte of a row's text, or of the whole row if the file has an escape before that byte.
func (f *File) Within(row *Row, offset int) Pos {
	if int(row.At) <= len(f.text) && offset <= len(row.Text) && strings.HasPrefix(f.text[row.At:], row.Text[:offset]) {
		return row.At + Pos(offset)
	}
	return row.At
}

// Mention returns where a text last ends a saved value, for the few things that are parsed without a position.
// If none does, it returns the start of the file.
func (f *File) Mention(text string) Pos {
	return Pos(max(strings.LastIndex(f.text, text+"<"), strings.LastIndex(f.text, text+`"`), 0))
}
