package text

import (
	"strings"

	"github.com/chicle-ui/chicle/internal/schema"
)

// Markup is what a text's tags start from and draw on.
type Markup struct {
	Spec  Spec    // of the text outside any tag
	Scale float32 // the text's own FontScale, which a FontScale tag replaces
	Blur  float32 // of a shadow that a tag turns on
	Font  func(Spec) *Font
	// State returns what a State tag stands for. It may be nil.
	State func(name string) []Setting
}

// MarkupOf returns what the tags in a text with these values start from. The caller adds Font and State.
func MarkupOf(values *schema.Values) Markup {
	return Markup{Spec: SpecOf(values), Scale: values.Text.FontScale, Blur: values.Finish.DropshadowBlur}
}

// A Setting gives a variable a value for the length of a tag.
type Setting struct {
	Var   schema.Var
	Value schema.Value
}

// A tag is something in brackets that has a known name.
type tag struct {
	start, end     int
	name, argument string
	closing        bool
	partner        int // the index of the tag that it pairs with, or -1
}

// MayHaveMarkup is a quick test, which is false for most texts that have none.
func MayHaveMarkup(text string) bool {
	i := strings.IndexByte(text, '[')
	return i >= 0 && strings.Contains(text[i:], "[/")
}

// SetMarkup gives the block a text with BBCode tags. Only a known tag with a matching end is markup.
func (b *Block) SetMarkup(source string, markup Markup) {
	b.reset(markup.Font(markup.Spec), "")
	d, tags := b.needDetail(), findTags(source)
	styles := styleStack{Markup: markup, tags: tags}
	var text strings.Builder
	text.Grow(len(source))
	addRun := func(piece string) {
		if piece != "" {
			text.WriteString(piece)
			r := styles.run(text.Len())
			d.runs, d.layers = append(d.runs, r), d.layers|r.font.layers
		}
	}
	from := 0
	for i, t := range tags {
		if t.partner >= 0 {
			addRun(source[from:t.start])
			styles.pass(i)
			from = t.end
		}
	}
	addRun(source[from:])
	b.text = text.String()
}

// findTags pairs each end with the latest open tag that is spelt the same.
func findTags(source string) []tag {
	var tags []tag
	open := map[string][]int{}
	for start := 0; ; start++ {
		skip := strings.IndexByte(source[start:], '[')
		if skip < 0 {
			return tags
		}
		start += skip
		t, ok := tagAt(source, start)
		if !ok {
			continue
		}
		if waiting := open[t.name]; !t.closing {
			open[t.name] = append(waiting, len(tags))
		} else if last := len(waiting) - 1; last >= 0 {
			t.partner, tags[waiting[last]].partner = waiting[last], len(tags)
			open[t.name] = waiting[:last]
		}
		tags = append(tags, t)
	}
}

func tagAt(source string, start int) (t tag, ok bool) {
	length := strings.IndexAny(source[start+1:], "[]")
	if length < 0 || source[start+1+length] != ']' {
		return t, false
	}
	t = tag{start: start, end: start + length + 2, partner: -1}
	t.name, t.closing = strings.CutPrefix(source[start+1:t.end-1], "/")
	t.name, t.argument, _ = strings.Cut(t.name, "=")
	return t, isTagName(t.name)
}

func isTagName(name string) bool {
	for _, known := range [...]string{
		"Color", "Red", "Green", "Blue", "Alpha", "IsBold", "IsItalic", "Font", "FontSize", "FontScale",
		"OutlineThickness", "HasDropshadow", "State", "UseFontSmoothing", "LineHeightMultiplier", "Custom",
	} {
		if strings.EqualFold(name, known) {
			return true
		}
	}
	return false
}
