package text_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/assets/bmfont"
	"github.com/chicle-ui/chicle/internal/text"
)

// blockFont returns a font whose letters advance by size, and a space by half that.
func blockFont(setter *text.Typesetter, size int) *text.Font {
	description, _ := bmfont.Parse("a.fnt", string(assettest.Font(size, "a.png")))
	page := drawlist.NewTexture(image.NewRGBA(image.Rect(0, 0, 64, 64)))
	return setter.BitmapFont(&text.Bitmap{Font: description, Load: func(string) *drawlist.Texture { return page }}, nil)
}

func goFont(setter *text.Typesetter, spec text.Spec) *text.Font {
	return setter.OutlineFont(setter.GoTypeface(false, false), spec)
}

func wrapped(font *text.Font, s string, room float32) *text.Block {
	b := new(text.Block)
	b.Set(font, s)
	b.Wrap(text.Limits{Room: room, MaxLines: text.AnyLines})
	return b
}

var endless = float32(math.Inf(1))

func TestSize(t *testing.T) {
	font := blockFont(new(text.Typesetter), 10)
	for s, want := range map[string][2]float32{
		"":          {0, 0},
		"AV":        {19, 30}, // no kerning, and the last letter counts only as far as it is drawn
		"aW":        {23, 30},
		"a ":        {11, 30},
		"a\tb":      {39, 30},
		"a世é":       {24, 30},
		"a\r\nbb\n": {19, 90},
	} {
		if width, height := wrapped(font, s, endless).Size(1.5); [2]float32{width, height} != want {
			t.Errorf("%q measures %v by %v, want %v", s, width, height, want)
		}
	}
}

func TestWrap(t *testing.T) {
	font := blockFont(new(text.Typesetter), 10)
	for _, c := range []struct {
		text   string
		limits text.Limits
		want   string
	}{
		{"aa bb cc", text.Limits{Room: 44, MaxLines: 9}, "aa bb |cc"},
		{"aa bb cc", text.Limits{Room: 43, MaxLines: 9}, "aa |bb |cc"},
		{"a-a-a b", text.Limits{Room: 30, MaxLines: 9}, "a-a|-a |b"},
		{"a bbbbb", text.Limits{Room: 30, MaxLines: 9}, "a |bbb|bb"},
		{"a\u200bbbbb", text.Limits{Room: 40, MaxLines: 9}, "a|bbbb"},
		{"ab c", text.Limits{Room: 0, MaxLines: 9}, "a|b |c|"},
		{" a\n\nb\n", text.Limits{Room: 99, MaxLines: 9}, " a||b|"},
		{"aaaaaaaaa", text.Limits{Room: 30, MaxLines: 2}, "aaa|aaa"},
		{"aa", text.Limits{Room: 30}, ""},
		{"aa bbbbb cc", text.Limits{Room: 80, MaxLines: 1, Ellipsis: true}, "aa bb..."},
		{"aa bbbbb cc", text.Limits{Room: 60, MaxLines: 1, Ellipsis: true}, "aa..."},
		{"aaaa bb", text.Limits{Room: 64, MaxLines: 1, Ellipsis: true}, "aaaa bb"},
		{"aa\nb ccccc", text.Limits{Room: 64, MaxLines: 2, Ellipsis: true}, "aa|b ccccc"},
	} {
		var b text.Block
		b.Set(font, c.text)
		b.Wrap(c.limits)
		if got := strings.Join(b.Lines(), "|"); got != c.want {
			t.Errorf("%q in %+v: %q, want %q", c.text, c.limits, got, c.want)
		}
	}
}

func TestChineseAndJapaneseBreakBetweenLetters(t *testing.T) {
	font := goFont(new(text.Typesetter), text.Spec{Size: 20})
	letter, _ := wrapped(font, "世", endless).Size(1)
	// No line starts with a full stop, and a Latin word stays whole.
	if got, want := strings.Join(wrapped(font, "ひらが。世界中の「本」世ii-ii", 3*letter).Lines(), "|"), "ひら|が。世|界中の|「本」|世|ii-ii"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func anyText() *rapid.Generator[string] {
	pieces := rapid.SampledFrom([]string{"a", "i", "W", "word", " ", " ", "\n", "é", "世", "。", "אב", "1", "e\u0301", "\xff", "\t"})
	return rapid.Map(rapid.SliceOfN(pieces, 0, 30), func(p []string) string { return strings.Join(p, "") })
}

func anyFont() *rapid.Generator[*text.Font] {
	setter := new(text.Typesetter)
	fonts := []*text.Font{blockFont(setter, 10), goFont(setter, text.Spec{Size: 13})}
	return rapid.Map(rapid.IntRange(0, 1), func(i int) *text.Font { return fonts[i] })
}

func TestKeptLinesEqualFreshOnes(t *testing.T) {
	fonts := anyFont()
	rapid.Check(t, func(t *rapid.T) {
		font, s := fonts.Draw(t, "font"), anyText().Draw(t, "text")
		var kept text.Block
		kept.Set(font, s)
		limits := text.Limits{Room: float32(rapid.IntRange(0, 150).Draw(t, "room")), MaxLines: text.AnyLines}
		for range 40 {
			limits.Room = max(limits.Room+float32(rapid.IntRange(-6, 6).Draw(t, "resize")), 0)
			if rapid.IntRange(0, 5).Draw(t, "cut") == 5 {
				limits.MaxLines, limits.Ellipsis = rapid.IntRange(0, 6).Draw(t, "lines"), rapid.Bool().Draw(t, "ellipsis")
			}
			var fresh text.Block
			fresh.Set(font, s)
			fresh.Wrap(limits)
			if kept.Wrap(limits); !slices.Equal(kept.Lines(), fresh.Lines()) {
				t.Fatalf("in %+v kept %q, want %q", limits, kept.Lines(), fresh.Lines())
			}
		}
	})
}

func TestEditedLinesEqualFreshOnes(t *testing.T) {
	fonts := anyFont()
	rapid.Check(t, func(t *rapid.T) {
		font, s := fonts.Draw(t, "font"), strings.Join(rapid.SliceOfN(anyText(), 10, 30).Draw(t, "text"), "")
		if gone := rapid.SampledFrom([]string{"", "\n", " \n"}).Draw(t, "without"); gone != "" {
			s = strings.NewReplacer(gone[:1], "", "\n", "").Replace(s)
		}
		limits := text.Limits{Room: float32(rapid.IntRange(0, 90).Draw(t, "room")), MaxLines: text.AnyLines}
		edited, look := wrapped(font, s, limits.Room), text.Look{Scale: 1, LineSpacing: 1}
		for range 10 {
			start := rapid.IntRange(0, len(s)).Draw(t, "start")
			s = s[:start] + anyText().Draw(t, "added") + s[start+rapid.IntRange(0, len(s)-start).Draw(t, "removed")/4:]
			limits.Room += float32(rapid.IntRange(0, 5).Draw(t, "resize") / 5)
			edited.Edit(s)
			edited.Wrap(limits)
			fresh := wrapped(font, s, limits.Room)
			if !slices.Equal(edited.Lines(), fresh.Lines()) {
				t.Fatalf("got %q, want %q", edited.Lines(), fresh.Lines())
			}
			width, height := edited.Size(1)
			if w, h := fresh.Size(1); w != width || h != height ||
				!slices.Equal(edited.AppendSelection(nil, 0, start, look), fresh.AppendSelection(nil, 0, start, look)) ||
				edited.Caret(len(s), look) != fresh.Caret(len(s), look) {
				t.Fatalf("the lines %q lie elsewhere than fresh ones", edited.Lines())
			}
		}
	})
}

func TestWrappingLosesNothing(t *testing.T) {
	fonts := anyFont()
	rapid.Check(t, func(t *rapid.T) {
		s := anyText().Draw(t, "text")
		b := wrapped(fonts.Draw(t, "font"), s, float32(rapid.IntRange(0, 150).Draw(t, "room")))
		if got := strings.Join(b.Lines(), ""); got != strings.ReplaceAll(s, "\n", "") {
			t.Fatalf("lines %q", b.Lines())
		}
	})
}

func BenchmarkTypingInto100KB(b *testing.B) {
	setter := new(text.Typesetter)
	latin := strings.Repeat(strings.Repeat("The quick brown fox jumps over a lazy dog. ", 12)+"\n", 200)
	for name, c := range map[string]struct {
		font *text.Font
		text string
	}{
		"bitmap":   {blockFont(setter, 10), latin},
		"outline":  {goFont(setter, text.Spec{Size: 18}), latin},
		"japanese": {goFont(setter, text.Spec{Size: 18}), strings.Repeat(strings.Repeat("吾輩は猫である。名前はまだ無い。", 11)+"\n", 200)},
	} {
		b.Run(name, func(b *testing.B) {
			block, middle := wrapped(c.font, c.text, 600), len(c.text)/2+3
			texts := [2]string{c.text[:middle] + "W" + c.text[middle:], c.text}
			for i := 0; b.Loop(); i++ {
				block.Edit(texts[i%2])
				block.Wrap(text.Limits{Room: 600, MaxLines: text.AnyLines})
			}
		})
	}
}
