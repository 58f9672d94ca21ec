package locale

import (
	"bufio"
	"encoding/csv"
	"errors"
	"slices"
	"strings"
)

// Spreadsheets save with any of these, by region and by choice.
const separators = ",;\t|"

// The separator is chosen by this many bytes at the start.
const sampleLength = 4096

// A record is a row that is neither empty nor a comment.
type record struct {
	line  int
	cells []string
	used  int // the number of cells up to the last that is not blank
}

// headerIndex skips titles, which have nothing beyond their first cell.
func headerIndex(records []record) int {
	return slices.IndexFunc(records, func(r record) bool { return r.used > 1 })
}

// A dialect is how a file parts its cells.
type dialect struct {
	separator rune
	spaced    bool // a space follows each separator, and is no part of the text
}

// dialectOf picks the separator that makes the most rows as long as the header.
func dialectOf(text string) dialect {
	best, bestCount := dialect{separator: ','}, 0
	for _, separator := range separators {
		records, _, _ := readRecords(text[:min(len(text), sampleLength)], dialect{separator: separator}) // the sample may end inside quotes
		first, count := headerIndex(records), 0
		if first < 0 {
			continue
		}
		header := records[first].cells
		for _, r := range records[first:] {
			if len(r.cells) == len(header) {
				count++
			}
		}
		if count > bestCount {
			best, bestCount = dialect{separator, separator != '\t' && strings.HasPrefix(header[1], " ")}, count
		}
	}
	return best
}

// readRecords returns the records up to any fault, and the line where the one at fault starts.
func readRecords(text string, d dialect) (records []record, line int, err error) {
	input, buffer := strings.NewReader(""), bufio.NewReader(nil)
	read := func(lazyQuotes bool) (cells []string, length int, err error) {
		input.Reset(text)
		buffer.Reset(input)
		reader := csv.NewReader(buffer)
		reader.Comma, reader.TrimLeadingSpace, reader.LazyQuotes = d.separator, d.spaced, lazyQuotes
		cells, err = reader.Read()
		return cells, int(reader.InputOffset()), err
	}
	for line = 1; ; {
		blank := len(text) - len(strings.TrimLeft(text, "\n"))
		line, text = line+blank, text[blank:]
		if text == "" {
			return records, 0, nil
		}
		cells, length, err := read(false)
		// People type quotes inside plain cells. Only that row is read laxly, so a quote left open is still found.
		if errors.Is(err, csv.ErrBareQuote) {
			cells, length, err = read(true)
		}
		if err != nil {
			return records, line, errors.Unwrap(err)
		}
		if r := newRecord(line, cells); r.used > 0 && !r.isNote() {
			records = append(records, r)
		}
		line, text = line+strings.Count(text[:length], "\n"), text[length:]
	}
}

func newRecord(line int, cells []string) record {
	used := len(cells)
	for used > 0 && strings.TrimSpace(cells[used-1]) == "" {
		used--
	}
	return record{line, cells, used}
}

// isNote reports whether a row is a comment, or the line with which Excel names the separator.
func (r record) isNote() bool {
	first := strings.TrimSpace(r.cells[0])
	return strings.HasPrefix(first, "//") || r.line == 1 && strings.HasPrefix(first, "sep=")
}
