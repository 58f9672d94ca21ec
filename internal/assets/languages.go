package assets

import (
	"path"
	"slices"
	"sync/atomic"

	"github.com/chicle-ui/chicle/internal/assets/locale"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
)

// The language of a RESX file that has no culture in its name.
const neutralLanguage = "Default"

// languages holds the translations that the project names, and their sum.
type languages struct {
	named      []string
	tables     shelf[locale.Table]
	satellites map[string]*atomic.Pointer[[]string] // the files beside each named RESX file
	merged     locale.Table
	files      []string
}

// SetLocalization loads the project's CSV or RESX files, in place of any before. Every node needs a Refresh afterwards.
func (s *Store) SetLocalization(names []string) {
	s.languages.named = slices.Clone(names)
	s.mergeTranslations()
}

// Translations returns the table of all localization files. The pointer stays the same as they change.
func (s *Store) Translations() *locale.Table { return &s.languages.merged }

// LocalizationFiles returns the files that the translations come from.
func (s *Store) LocalizationFiles() []string { return slices.Clone(s.languages.files) }

func (s *Store) mergeTranslations() {
	l := &s.languages
	l.merged, l.files = locale.Table{}, nil
	add := func(name string, parse func(name, text string) (*locale.Table, *problem.Problem)) {
		if table := l.tables.findWith(s, name, fromText(parse)).need(s); table != nil {
			l.merged.Add(table)
			l.files = append(l.files, name)
		}
	}
	for _, name := range l.named {
		switch name = files.Clean(name); {
		case name == "":
		case !locale.IsRESX(name):
			add(name, locale.ParseCSV)
		default:
			add(name, resxOf(neutralLanguage))
			for _, satellite := range s.satellitesOf(name) {
				add(path.Join(path.Dir(name), satellite), resxOf(locale.Culture(name, satellite)))
			}
		}
	}
}

func resxOf(language string) func(name, text string) (*locale.Table, *problem.Problem) {
	return func(name, text string) (*locale.Table, *problem.Problem) {
		return locale.ParseRESX(name, text, language)
	}
}

// satellitesOf returns the names of the files for other languages that lie beside a RESX file.
func (s *Store) satellitesOf(base string) []string {
	l := &s.languages
	if known := l.satellites[base]; known != nil {
		return *known.Load()
	}
	folder, known := path.Dir(base), new(atomic.Pointer[[]string])
	list := func(dir *files.Dir) ([]string, files.Stamp) {
		names, stamp := dir.List(folder)
		return slices.DeleteFunc(names, func(name string) bool { return locale.Culture(base, name) == "" }), stamp
	}
	names, stamp := list(s.currentDir())
	known.Store(&names)
	s.watch(&source{name: folder, stamp: stamp, reread: func(dir *files.Dir) (files.Stamp, func(), bool) {
		now, stamp := list(dir)
		if slices.Equal(now, *known.Load()) {
			return stamp, nil, false
		}
		return stamp, func() { known.Store(&now) }, false
	}})
	if l.satellites == nil {
		l.satellites = map[string]*atomic.Pointer[[]string]{}
	}
	l.satellites[base] = known
	return names
}
