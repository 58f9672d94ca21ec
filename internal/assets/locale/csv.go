package locale

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// ParseCSV reads the text of the named file: a header that names the languages, then a row for each string ID.
// With a row that is in doubt it returns both the table and a problem.
func ParseCSV(name, text string) (*Table, *problem.Problem) {
	fault := func(line int, hint, format string, args ...any) *problem.Problem {
		p := problem.New(problem.MalformedFile, problem.Place{File: name, Line: line}, format, args...)
		p.Hint = hint
		return p
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if offset := notUTF8(text); offset >= 0 {
		return nil, fault(problem.At(name, text, offset).Line, `save it as "CSV UTF-8"`, "%s is not in UTF-8", name)
	}
	records, line, err := readRecords(text, dialectOf(text))
	if err != nil {
		return nil, fault(line, "double each quote inside a quoted cell", "cannot read %s: %v", name, err)
	}
	first := headerIndex(records)
	if first < 0 {
		return nil, fault(1, "start it with a row like: String ID,English,Spanish", "%s names no language", name)
	}
	header := records[first]
	if header.used-1 > limits.Languages {
		return nil, problem.New(problem.OverLimit, problem.Place{File: name, Line: header.line}, "%s has more than the limit of %d languages", name, limits.Languages)
	}
	table := &Table{rows: make(map[string][]entry, len(records))}
	for _, language := range header.cells[1:header.used] {
		table.Languages = append(table.Languages, strings.TrimSpace(language))
	}
	var doubt *problem.Problem
	if i := slices.IndexFunc(table.Languages, isIDHeading); i >= 0 && !isIDHeading(header.cells[0]) {
		doubt = fault(header.line, "move them to the first", "the string IDs seem to be in column %d", i+2)
	}
	for _, r := range records[first+1:] {
		if cause, hint := table.addRecord(r, header); cause != "" && doubt == nil {
			doubt = fault(r.line, hint, "%s", cause)
		}
	}
	if len(table.rows) == 0 && len(records) > first+1 {
		doubt = fault(records[first+1].line, "they belong in the first column", "no row of %s has a string ID", name)
	}
	return table, doubt
}

// isIDHeading is false for a bare "id", which is also Indonesian.
func isIDHeading(cell string) bool {
	return slices.Contains([]string{"stringid", "key"}, strings.ToLower(strings.ReplaceAll(cell, " ", "")))
}

func (t *Table) addRecord(r, header record) (doubt, hint string) {
	id := strings.TrimSpace(r.cells[0])
	if id == "" {
		return "", ""
	}
	var row []entry
	for column, cell := range r.cells[1:min(len(r.cells), header.used)] {
		row = append(row, entry{column, cell})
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
