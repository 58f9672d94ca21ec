package assets

import (
	"fmt"
	"hash/fnv"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets/bmfont"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/text"
)

// cacheName returns the file that Gum's editor renders a font to. From format version 6, the name for a font
// file has a hash of its path.
func cacheName(spec text.Spec, hashed bool) string {
	number := func(x float32) string { return strconv.FormatFloat(math.Round(float64(x)*1000)/1000, 'f', -1, 32) }
	family := spec.Name
	if isOutlineFile(family) {
		family = strings.TrimSuffix(path.Base(files.Clean(family)), path.Ext(family)) + "_ttf"
		if hashed {
			hash := fnv.New32a()
			hash.Write([]byte(strings.ReplaceAll(strings.TrimSpace(spec.Name), `\`, "/")))
			family += fmt.Sprintf("_%08x", hash.Sum32())
		}
	}
	name := "FontCache/Font" + number(spec.Size) + strings.ReplaceAll(family, " ", "_")
	if spec.Outline != 0 {
		name += "_o" + strconv.Itoa(int(spec.Outline))
	}
	if spec.Aliased {
		name += "_noSmooth"
	}
	if spec.Italic {
		name += "_Italic"
	}
	if spec.Bold {
		name += "_Bold"
	}
	if spec.Shadow {
		name += "_ds" + number(spec.Blur)
	}
	return name + ".fnt"
}

func hasFraction(spec text.Spec) bool {
	return spec.Size != float32(int(spec.Size)) || spec.Blur != float32(int(spec.Blur))
}

// findCached looks for a font in the font cache, and failing that for the same font without its shadow.
// It returns nil if it did not look.
func (s *Store) findCached(spec text.Spec) (found *slot[bmfont.Font]) {
	found = s.findCacheFile(spec, true)
	if isOutlineFile(spec.Name) && (found == nil || found.value == nil) {
		found = s.findCacheFile(spec, false)
	}
	if spec.Shadow && (found == nil || found.value == nil) {
		spec.Shadow, spec.Blur = false, 0
		return s.findCached(spec)
	}
	return found
}

func (s *Store) findCacheFile(spec text.Spec, hashed bool) (found *slot[bmfont.Font]) {
	name, f := cacheName(spec, hashed), &s.fonts
	if found = s.bitmaps.slots[name]; found == nil && (!hasFraction(spec) || f.fractionalMisses < mostFractionalMisses) {
		if found = s.bitmaps.find(s, name); found.value == nil && hasFraction(spec) {
			f.fractionalMisses++
		}
	}
	return found
}

func (s *Store) reportUncached(spec text.Spec, cached *slot[bmfont.Font]) {
	var p *problem.Problem
	switch {
	case cached != nil && cached.missing == nil: // it is there but broken, which has been reported
		return
	case strings.EqualFold(spec.Name, builtInFamily): // nothing stands in: this is the font that was asked for
		return
	case cached == nil || hasFraction(spec):
		p = problem.New(problem.MissingFont, problem.Place{File: "FontCache"},
			"the font %s is not cached for a size with a fraction, so a Go font stands in", spec.Name)
	default:
		p = problem.New(problem.MissingFont, problem.Place{File: cached.name},
			"the font %s at size %g has no file %s, so a Go font stands in", spec.Name, spec.Size, cached.name)
	}
	p.Hint = "have Gum's editor generate it, name a .ttf file as the Font, or register the family"
	s.Report(p)
}
