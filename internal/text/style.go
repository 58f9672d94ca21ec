package text

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A tint is the channels of the text's colour that markup replaces.
type tint struct {
	red, green, blue, alpha channel
}

type channel struct {
	value uint8
	set   bool
}

func (c channel) or(value uint8) uint8 {
	if c.set {
		return c.value
	}
	return value
}

// over keeps the text's own alpha as a factor, so that a text fades as a whole.
func (t tint) over(c color.NRGBA) color.NRGBA {
	return color.NRGBA{t.red.or(c.R), t.green.or(c.G), t.blue.or(c.B), fade(t.alpha.or(0xff), c.A)}
}

func fade(a, b uint8) uint8 { return uint8((int(a)*int(b) + 0x7f) / 0xff) }

// A styleStack follows the tags of a text from first to last. Each variable has its own stack, since tags of
// different names may overlap.
type styleStack struct {
	Markup
	tags      []tag
	passed    int
	variables []variableStack
}

type variableStack struct {
	variable schema.Var
	values   []taggedValue
}

type taggedValue struct {
	value schema.Value
	until int // the index of the tag that ends it
}

func (s *styleStack) pass(index int) {
	s.passed = index
	t := s.tags[index]
	if t.closing {
		return
	}
	for _, setting := range s.settingsOf(t) {
		i := slices.IndexFunc(s.variables, func(v variableStack) bool { return v.variable == setting.Var })
		if i < 0 {
			i, s.variables = len(s.variables), append(s.variables, variableStack{variable: setting.Var})
		}
		s.variables[i].values = append(s.variables[i].values, taggedValue{setting.Value, t.partner})
	}
}

// run returns a run in the style of the tags that are open.
func (s *styleStack) run(end int) run {
	r, spec := run{end: end, scale: 1}, s.Spec
	for i := range s.variables {
		v := &s.variables[i]
		for len(v.values) > 0 && v.values[len(v.values)-1].until <= s.passed {
			v.values = v.values[:len(v.values)-1]
		}
		if len(v.values) > 0 {
			s.apply(&r, &spec, v.variable, v.values[len(v.values)-1].value)
		}
	}
	r.font = s.Font(spec)
	return r
}

func (s *styleStack) apply(r *run, spec *Spec, variable schema.Var, value schema.Value) {
	asChannel := channel{uint8(min(max(value.Float(), 0), 0xff)), true}
	switch variable {
	case schema.VarRed:
		r.tint.red = asChannel
	case schema.VarGreen:
		r.tint.green = asChannel
	case schema.VarBlue:
		r.tint.blue = asChannel
	case schema.VarAlpha:
		r.tint.alpha = asChannel
	case schema.VarFontScale:
		if s.Scale > 0 {
			r.scale = min(max(value.Float()/s.Scale, 0), limits.FontSize)
		}
	case schema.VarFont:
		spec.Name = value.Text()
	case schema.VarFontSize:
		spec.Size = min(max(value.Float(), 0), limits.FontSize)
	case schema.VarOutlineThickness:
		spec.Outline = int32(min(max(value.Float(), 0), limits.FontSize))
	case schema.VarIsBold:
		spec.Bold = value.Bool()
	case schema.VarIsItalic:
		spec.Italic = value.Bool()
	case schema.VarHasDropshadow:
		if spec.Shadow, spec.Blur = value.Bool(), 0; spec.Shadow {
			spec.Blur = s.Blur
		}
	}
}

// settingsOf returns nothing for a tag whose argument cannot be read. As in Gum, a name in another letter case is
// taken out of the text but has no effect.
func (s *styleStack) settingsOf(t tag) []Setting {
	argument := strings.TrimSpace(t.argument)
	variable, isVariable := schema.Lookup(t.name)
	switch {
	case argument == "":
	case t.name == "State" && s.State != nil:
		return s.State(argument)
	case t.name == "Color":
		if c, ok := parseColor(argument); ok {
			value := func(channel uint8) schema.Value { return schema.Int(int32(channel)) }
			return []Setting{{schema.VarRed, value(c.R)}, {schema.VarGreen, value(c.G)}, {schema.VarBlue, value(c.B)}, {schema.VarAlpha, value(c.A)}}
		}
	case isVariable:
		if value, ok := parseValue(variable.Type().Kind, argument); ok {
			return []Setting{{variable, value}}
		}
	}
	return nil
}

func parseValue(kind schema.Kind, argument string) (value schema.Value, ok bool) {
	switch kind {
	case schema.KindString:
		return schema.String(strings.Clone(argument)), true // a font's name outlives the text
	case schema.KindBool:
		on, err := strconv.ParseBool(argument)
		return schema.Bool(on), err == nil
	}
	number, err := strconv.ParseFloat(argument, 32)
	return schema.Float(float32(number)), err == nil && !math.IsNaN(number)
}

// parseColor reads a web colour's name, or RRGGBB or AARRGGBB after 0x or #.
func parseColor(argument string) (c color.NRGBA, ok bool) {
	argument = strings.ToLower(argument)
	if named, ok := colornames.Map[argument]; ok || argument == "transparent" {
		return color.NRGBA(named), true
	}
	digits := strings.TrimPrefix(strings.TrimPrefix(argument, "0x"), "#")
	n, err := strconv.ParseUint(digits, 16, 32)
	if len(digits) == len("RRGGBB") {
		n |= 0xff << 24
	}
	return color.NRGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), uint8(n >> 24)}, err == nil && digits != argument
}
