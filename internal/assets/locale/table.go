// Package locale reads translations, from CSV and RESX files.
package locale

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// untranslatedMark follows a text that is not in the table, as it does in Gum, so that it stands out on screen.
const untranslatedMark = "(loc)"

// A Table holds the texts of string IDs. Language 0 is the IDs themselves, and Languages[0] is language 1.
type Table struct {
	Languages []string
	rows      map[string][]entry // only the texts that are given, so that memory follows the size of the files
}

type entry struct {
	column int // in Languages
	text   string
}

// textIn prefers the later of two entries.
func textIn(row []entry, column int) (text string, given bool) {
	for _, e := range slices.Backward(row) {
		if e.column == column {
			return e.text, true
		}
	}
	return "", false
}

// Add merges another table into t. Languages are matched by name, and the other's texts win.
func (t *Table) Add(other *Table) {
	if t.rows == nil {
		t.rows = make(map[string][]entry, len(other.rows))
	}
	before, columns := t.Languages, make([]int, len(other.Languages))
	for i, name := range other.Languages {
		if columns[i] = slices.Index(before, name); columns[i] < 0 {
			columns[i], t.Languages = len(t.Languages), append(t.Languages, name)
		}
	}
	for id, entries := range other.rows {
		row := t.rows[id]
		for _, e := range entries {
			row = append(row, entry{columns[e.column], e.text})
		}
		t.rows[id] = row
	}
}

// Translate returns what a text shows as in a language. An ID with no text in that language shows as itself.
func (t *Table) Translate(text string, language int) string {
	if len(t.rows) == 0 {
		return text
	}
	row, known := t.rows[text]
	switch translated, given := textIn(row, language-1); {
	case given:
		return translated
	case known || !looksTranslatable(text):
		return text
	}
	return text + untranslatedMark
}

// looksTranslatable is false for numbers, signs and whatever may be markup.
func looksTranslatable(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && !strings.Contains(text, "[")
}

// Has reports whether a text is one of the string IDs.
func (t *Table) Has(id string) bool {
	_, known := t.rows[id]
	return known
}

// IDs returns the string IDs, sorted.
func (t *Table) IDs() []string { return slices.Sorted(maps.Keys(t.rows)) }

// Lacking returns the languages that have no text, or an empty one, for an ID. For a text that is not in the table,
// that is all of them, unless it needs no translation.
func (t *Table) Lacking(id string) (languages []string) {
	row, known := t.rows[id]
	if !known && (len(t.rows) == 0 || !looksTranslatable(id)) {
		return nil
	}
	for i, language := range t.Languages {
		if text, _ := textIn(row, i); text == "" {
			languages = append(languages, language)
		}
	}
	return languages
}
