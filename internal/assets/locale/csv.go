package locale

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/chicle-ui/chicle/internal/problem"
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

// ParseCSV reads the text of the named file: a header that names the languages, then a row for each string ID.
// With a row that is in doubt it returns both the table and a problem.
func ParseCSV(name, text string) (*Table, *problem.Problem) {
	fault := func(line int, hint, format string, args ...any) *problem.Problem {
		p := problem.New(problem.MalformedFile, problem.Place{File: name, Line: line}, format, args...)
		p.Hint = hint
		return p
	}
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if offset := notUTF8(text); offset >= 0 {
		return nil, fault(problem.At(name, text, offset).Line, `save it as "CSV UTF-8"`, "%s is not in UTF-8", name)
	}
	records, err := readRecords(text, separatorOf(text))
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, fault(broken.StartLine, "double each quote inside a quoted cell", "cannot read %s: %v", name, broken.Err)
	}
	first := headerIndex(records)
	if first < 0 {
		return nil, fault(1, "start it with a row like: String ID,English,Spanish", "%s names no language", name)
	}
	header := records[first]
	table := &Table{rows: make(map[string][]entry, len(records))}
	for _, language := range header.cells[1:header.used] {
		table.Languages = append(table.Languages, strings.TrimSpace(language))
	}
	var doubt *problem.Problem
	for _, r := range records[first+1:] {
		if cause, hint := table.addRecord(r, header); cause != "" && doubt == nil {
			doubt = fault(r.line, hint, "%s", cause)
		}
	}
	return table, doubt
}

func (t *Table) addRecord(r, header record) (doubt, hint string) {
	id := strings.TrimSpace(r.cells[0])
	if id == "" {
		return "", ""
	}
	var row []entry
	for _, cell := range r.cells[1:min(len(r.cells), header.used)] {
		row = append(row, entry{cell, true})
	}
	earlier, repeated := t.rows[id]
	t.rows[id] = row
	switch {
	case r.used > len(header.cells):
		return fmt.Sprintf("the row of %q has %d cells, and the header has %d", id, r.used, len(header.cells)), "put quotes around a text that holds the separator"
	case repeated && !slices.Equal(earlier, row):
		return fmt.Sprintf("%q has two different rows", id), "the last one is used"
	}
	return "", ""
}

// notUTF8 returns the offset of the first byte that is not UTF-8 text, or -1.
func notUTF8(text string) int {
	for offset, r := range text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(text[offset:], string(utf8.RuneError)) {
			return offset
		}
	}
	return -1
}

// headerIndex skips titles, which have nothing beyond their first cell.
func headerIndex(records []record) int {
	return slices.IndexFunc(records, func(r record) bool { return r.used > 1 })
}

// separatorOf picks the separator that makes the most rows as long as the header.
func separatorOf(text string) (best rune) {
	best, bestCount := ',', 0
	for _, separator := range separators {
		records, _ := readRecords(text[:min(len(text), sampleLength)], separator) // the sample may end inside quotes
		count := 0
		if first := headerIndex(records); first >= 0 {
			for _, r := range records[first:] {
				if len(r.cells) == len(records[first].cells) {
					count++
				}
			}
		}
		if count > bestCount {
			best, bestCount = separator, count
		}
	}
	return best
}

// readRecords allows a quote inside a cell that does not start with one, as people type it.
func readRecords(text string, separator rune) (records []record, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		var line int
		if bare, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrBareQuote) {
			lenient := csv.NewReader(strings.NewReader(text[start:reader.InputOffset()]))
			lenient.Comma, lenient.LazyQuotes, line = separator, true, bare.StartLine
			cells, err = lenient.Read()
		} else if err == nil {
			line, _ = reader.FieldPos(0)
		}
		if err != nil {
			return records, err
		}
		r := record{line, cells, len(cells)}
		for r.used > 0 && strings.TrimSpace(cells[r.used-1]) == "" {
			r.used--
		}
		isExcelsNote := line == 1 && strings.HasPrefix(cells[0], "sep=")
		if r.used > 0 && !isExcelsNote && !strings.HasPrefix(strings.TrimSpace(cells[0]), "//") {
			records = append(records, r)
		}
	}
}
