package text

import (
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Spec asks for a font.
type Spec struct {
	Name         string // a family, or a file
	Size         float32
	Outline      int32
	Blur         float32 // of the shadow, and 0 without one
	Custom       bool    // Name is a file, whatever it ends in
	Bold, Italic bool
	Aliased      bool
	Shadow       bool
}

// SpecOf returns the font that a text's variables ask for.
func SpecOf(values *schema.Values) Spec {
	t := values.Text
	spec := Spec{
		Name: t.Font, Size: t.FontSize, Outline: t.OutlineThickness,
		Bold: t.IsBold, Italic: t.IsItalic, Aliased: !t.UseFontSmoothing,
	}
	if t.UseCustomFont && t.CustomFontFile != "" {
		spec.Name, spec.Custom = t.CustomFontFile, true
	}
	if values.Finish.HasDropshadow {
		spec.Shadow, spec.Blur = true, values.Finish.DropshadowBlur
	}
	spec.Size = min(max(spec.Size, 0), limits.FontSize)
	return spec
}
