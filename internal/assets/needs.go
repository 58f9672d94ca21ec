package assets

import (
	"maps"
	"slices"

	"github.com/chicle-ui/chicle/internal/assets/chain"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

// ShowsImage reports whether a standard element's SourceFile is an image or a file of chains.
func ShowsImage(standard schema.Standard) bool {
	return standard == schema.StandardSprite || standard == schema.StandardNineSlice || standard == schema.StandardSvg
}

// Needs returns the sorted names of the files that a node with these values is drawn from, in any language and at
// any time: its image, its chains and their images, or its fonts and their pages. A file that is missing or cannot be
// read is reported and left out.
func (s *Store) Needs(standard schema.Standard, values *schema.Values) []string {
	var names []string
	switch {
	case standard == schema.StandardText:
		names = s.textNeeds(values)
	case ShowsImage(standard) && values.Image.SourceFile != "":
		names = s.pictureNeeds(standard, values.Image)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// DecodeAll decodes the pixels of every image asked for so far, and so reports those that are corrupt past the header.
func (s *Store) DecodeAll() {
	for _, name := range slices.Sorted(maps.Keys(s.images.slots)) {
		if picture := s.images.slots[name].value; picture != nil {
			picture.Texture.Pixels()
		}
	}
}

func (s *Store) appendImage(names []string, saved string) []string {
	if saved == "" || s.Image(saved) == nil {
		return names
	}
	return append(names, s.images.find(s, saved).name)
}

func (s *Store) pictureNeeds(standard schema.Standard, values *schema.Image) (names []string) {
	file := values.SourceFile
	if !chain.IsFile(file) {
		if standard == schema.StandardNineSlice {
			for _, name := range sliceFiles(file) {
				if part := s.images.find(s, name); part.value != nil {
					names = append(names, part.name)
				}
			}
		}
		return s.appendImage(names, file)
	}
	s.Chain(file, values.CurrentChainName)
	list := s.chains.find(s, file)
	if list.value == nil {
		return nil
	}
	for _, c := range list.value.Chains {
		for _, frame := range c.Frames {
			names = s.appendImage(names, frame.Texture)
		}
	}
	return append(names, list.name)
}

func (s *Store) textNeeds(values *schema.Values) (names []string) {
	markup, seen := text.MarkupOf(values), map[*resolvedFont]bool{}
	markup.Font = func(spec text.Spec) *text.Font {
		resolved := s.resolvedFont(spec)
		if !seen[resolved] {
			seen[resolved] = true
			names = append(names, resolved.files...)
			for _, page := range resolved.pages {
				names = s.appendImage(names, page)
			}
		}
		return resolved.font
	}
	markup.Font(markup.Spec)
	if values.Text.IsPlainText {
		return names
	}
	var block text.Block
	for language := range len(s.Translations().Languages) + 1 {
		block.SetMarkup(s.Shown(values.Text, language), markup)
	}
	return names
}

// Shown returns a node's text as it reads in a language, with any markup.
func (s *Store) Shown(values *schema.Text, language int) string {
	if values.IsPlainText || !values.LocalizeText {
		return values.Text
	}
	return s.languages.merged.Translate(values.Text, language)
}

// Untranslated returns the languages that lack a translation of a node's text.
func (s *Store) Untranslated(values *schema.Text) []string {
	if values.IsPlainText || !values.LocalizeText {
		return nil
	}
	return s.languages.merged.Lacking(values.Text)
}
