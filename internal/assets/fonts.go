package assets

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets/bmfont"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/text"
)

const (
	defaultFamily = "Arial"
	builtInFamily = "Go"
	// An animated FontSize asks for a new font in every frame. So fonts are forgotten when there are this many,
	mostFonts = 1024
	// and after this many misses the font cache is no longer searched for sizes with a fraction.
	mostFractionalMisses = 32
)

// fonts remembers which font each request came to.
type fonts struct {
	setter     text.Typesetter
	bySpec     map[text.Spec]*resolvedFont
	recent     [32]*resolvedFont // spares most lookups the hashing of a name
	registered []registeredFont

	fractionalMisses int
}

type resolvedFont struct {
	spec  text.Spec
	font  *text.Font
	files []string // that describe it
	pages []string
}

type registeredFont struct {
	family string
	face   *text.Typeface
}

func (f *fonts) forget() {
	f.bySpec = nil
	clear(f.recent[:])
}

// Font returns the font that a spec asks for or, after reporting why not, one of the Go fonts in its place.
func (s *Store) Font(spec text.Spec) *text.Font { return s.resolvedFont(spec).font }

func (s *Store) resolvedFont(spec text.Spec) *resolvedFont {
	f := &s.fonts
	slot := uint(int(spec.Size) + len(spec.Name))
	if spec.Bold {
		slot += uint(len(f.recent))/2 + 1
	}
	recent := &f.recent[slot%uint(len(f.recent))]
	if *recent != nil && (*recent).spec == spec {
		return *recent
	}
	resolved := f.bySpec[spec]
	if resolved == nil {
		if f.bySpec == nil || len(f.bySpec) >= mostFonts {
			f.bySpec = map[text.Spec]*resolvedFont{}
		}
		resolved = &resolvedFont{spec: spec}
		resolved.font = s.resolve(spec, resolved)
		f.bySpec[spec] = resolved
	}
	*recent = resolved
	return resolved
}

// RegisterFont makes a TTF or OTF font answer to a family name, ahead of the font cache. A family may be registered
// once for each of its plain, bold and italic files. Each also supplies the characters that other outline fonts lack.
// Every node needs a Refresh afterwards.
func (s *Store) RegisterFont(family string, data []byte) error {
	if family == "" {
		return errors.New("a font needs a family name")
	}
	face, err := text.ParseTypeface(slices.Clone(data))
	if err != nil {
		return fmt.Errorf("the font for %q is not a TTF or OTF font: %w", family, err)
	}
	f := &s.fonts
	f.registered = slices.DeleteFunc(f.registered, func(r registeredFont) bool {
		return strings.EqualFold(r.family, family) && r.face.Bold == face.Bold && r.face.Italic == face.Italic
	})
	f.registered = append(f.registered, registeredFont{family, face})
	var plain, styled []*text.Typeface
	for _, r := range f.registered {
		if r.face.Bold || r.face.Italic {
			styled = append(styled, r.face)
		} else {
			plain = append(plain, r.face)
		}
	}
	f.setter.SetFallbacks(append(plain, styled...))
	f.forget()
	return nil
}

// registeredFace prefers a face that lacks a style, which can be made up, to one that has too much.
func (f *fonts) registeredFace(spec text.Spec) (best *text.Typeface) {
	cost := func(has, wanted bool) int {
		switch {
		case has == wanted:
			return 0
		case wanted:
			return 1
		}
		return 3
	}
	least := math.MaxInt
	for _, r := range f.registered {
		if c := cost(r.face.Bold, spec.Bold) + cost(r.face.Italic, spec.Italic); c < least && strings.EqualFold(r.family, spec.Name) {
			best, least = r.face, c
		}
	}
	return best
}

func (s *Store) resolve(spec text.Spec, made *resolvedFont) *text.Font {
	setter := &s.fonts.setter
	if spec.Name == "" {
		spec.Name = defaultFamily
	}
	if face := s.fonts.registeredFace(spec); face != nil {
		return setter.OutlineFont(face, spec)
	}
	switch {
	case !isOutlineFile(spec.Name) && (spec.Custom || extensionOf(spec.Name) == ".fnt"):
		if path.Ext(spec.Name) == "" { // as a Font tag may name it
			spec.Name += ".fnt"
		}
		if file := s.bitmaps.find(s, spec.Name); file.need(s) != nil {
			return s.bitmapFont(file, spec, made)
		}
	case spec.Size == 0:
	default:
		cached := s.findCached(spec)
		if cached != nil && cached.value != nil {
			return s.bitmapFont(cached, spec, made)
		}
		if !isOutlineFile(spec.Name) {
			s.reportUncached(spec, cached)
		} else if face := s.typefaces.need(s, spec.Name); face != nil {
			made.files = []string{files.Clean(spec.Name)}
			return setter.OutlineFont(face, spec)
		}
	}
	return setter.OutlineFont(setter.GoTypeface(spec.Bold, spec.Italic), spec)
}

func isOutlineFile(name string) bool {
	extension := extensionOf(name)
	return extension == ".ttf" || extension == ".otf" || extension == ".ttc"
}

func decodeTypeface(name string, data []byte, _ bool) (*text.Typeface, *problem.Problem) {
	face, err := text.ParseTypeface(data)
	if err != nil {
		return nil, problem.New(problem.MalformedFile, problem.Place{File: name}, "cannot read the font %s: %v", name, err)
	}
	return face, nil
}

func (s *Store) bitmapFont(file *slot[bmfont.Font], spec text.Spec, made *resolvedFont) *text.Font {
	bitmap := s.bitmap(file, made)
	var shadow *text.Bitmap
	if spec.Shadow {
		shadow = bitmap
		if blurred := s.bitmaps.find(s, strings.TrimSuffix(file.name, path.Ext(file.name))+"-shadow.fnt"); blurred.value != nil {
			shadow = s.bitmap(blurred, made)
		}
	}
	return s.fonts.setter.BitmapFont(bitmap, shadow)
}

func (s *Store) bitmap(file *slot[bmfont.Font], made *resolvedFont) *text.Bitmap {
	inProject := func(page string) string { return path.Join(path.Dir(file.name), files.Clean(page)) }
	made.files = append(made.files, file.name)
	for _, page := range file.value.Pages {
		if page != "" {
			made.pages = append(made.pages, inProject(page))
		}
	}
	return &text.Bitmap{Font: file.value, Load: func(page string) *drawlist.Texture {
		if page == "" {
			return nil
		}
		if picture := s.Image(inProject(page)); picture != nil {
			return picture.Texture
		}
		return nil
	}}
}
