package gumfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// The versions of the format that change how a project is read.
const (
	TextEffectsVersion      = 9
	listedAnimationsVersion = 11 // from which an element names its file of animations
	lastVersion             = 12
)

// A manifest is what a project file says.
type manifest struct {
	settings Settings
	listed   []listing // elements and behaviors
	folders  []string  // of the elements, where their animations lie
}

// A listing is an element or a behavior that a project names.
type listing struct {
	source
	fallback string // the file to read if a linked one is missing
	at       Pos
}

func (d *decoder) manifest(file *File) (*manifest, *problem.Problem) {
	m := &manifest{settings: Settings{CanvasWidth: 800, CanvasHeight: 600, Version: 1}}
	fault := d.decode(file, "GumProjectSave", func(field string) bool {
		tag, plural := strings.CutSuffix(field, "s")
		for role := range listedRoles {
			if tag != roles[role].listedAs {
				continue
			}
			if plural {
				d.array(func() { d.listing(m, role) })
			} else {
				d.listing(m, role)
			}
			return true
		}
		return d.setting(&m.settings, field)
	})
	if fault != nil {
		return nil, fault
	}
	m.complete()
	return m, nil
}

func (d *decoder) setting(s *Settings, field string) (known bool) {
	switch field {
	case "Version":
		if s.Version = d.integer(field); s.Version > lastVersion {
			d.unsupported(s, "the project has format version %d, and whatever Gum added after version %d is ignored", s.Version, lastVersion)
		}
	case "SnapLayoutToWholePixels":
		if d.flag(field) {
			d.unsupported(s, "%s is not supported: boxes keep their fractions, and are rounded only when drawn", field)
		}
	case "DefaultCanvasWidth":
		s.CanvasWidth = d.integer(field)
	case "DefaultCanvasHeight":
		s.CanvasHeight = d.integer(field)
	case "CurrentLanguageIndex":
		s.Language = d.integer(field)
	case "TextureFilter":
		s.LinearFilter = strings.TrimSpace(d.text()) == "Linear"
	case "LocalizationFile": // Gum writes the first of the list here too, for older versions of itself
		if s.LocalizationFiles == nil {
			s.LocalizationFiles = []string{d.text()}
		}
	case "LocalizationFiles":
		if list := d.texts(); list != nil {
			s.LocalizationFiles = list
		}
	default:
		return false
	}
	return true
}

func (d *decoder) unsupported(s *Settings, format string, args ...any) {
	s.Unsupported = append(s.Unsupported, problem.New(problem.Unsupported, d.file.Place(d.at), format, args...))
}

func (d *decoder) listing(m *manifest, r role) {
	if len(m.listed) == limits.ProjectFiles {
		d.failWith(problem.OverLimit, int(d.at), fmt.Sprintf("the project lists more than the limit of %d files", limits.ProjectFiles))
	}
	l, link := listing{role: r, at: d.at}, ""
	for field := range d.fields {
		switch field {
		case "Name":
			l.name = d.name()
		case "Link", "SourcePath":
			link = files.Clean(d.name())
		case "DefaultImplementationOverride":
			l.implementation = d.name()
		}
	}
	if l.name == "" {
		return
	}
	qualified := roles[r].folder + l.name
	own := files.Clean(qualified + roles[r].extension + formatLetter(d.file.Name))
	l.file = cmp.Or(link, own)
	if r != behaviorRole {
		l.name = qualified
		if l.file != own {
			l.fallback = own
		}
	}
	m.listed = append(m.listed, l)
}

// formatLetter returns what ends the extensions of a project's files.
func formatLetter(projectFile string) string {
	if isJSON(projectFile) {
		return "j"
	}
	return "x"
}

// complete works out what needs the whole file.
func (m *manifest) complete() {
	s := &m.settings
	for i, file := range s.LocalizationFiles {
		s.LocalizationFiles[i] = files.Clean(strings.TrimSpace(file))
	}
	s.LocalizationFiles = slices.DeleteFunc(s.LocalizationFiles, func(file string) bool { return file == "" })

	seen := make(map[source]bool, len(m.listed))
	m.listed = slices.DeleteFunc(m.listed, func(l listing) bool {
		key := source{role: l.role, name: l.name}
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
	for i := range m.listed {
		if l := &m.listed[i]; l.role != behaviorRole {
			l.beforeSetsValue = s.Version < 1
			m.folders = append(m.folders, l.name[:strings.LastIndexByte(l.name, '/')])
		}
	}
	slices.Sort(m.folders)
	m.folders = slices.Compact(m.folders)
}
