package text_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

// marked sets a text in a font of size 10, which is 20 in bold and an outline font in italic.
func marked(source string, room float32) *text.Block {
	setter := new(text.Typesetter)
	regular, bold := blockFont(setter, 10), blockFont(setter, 20)
	b := new(text.Block)
	b.SetMarkup(source, text.Markup{
		Spec: text.Spec{Size: 10}, Scale: 1,
		Font: func(spec text.Spec) *text.Font {
			switch {
			case spec.Italic:
				return goFont(setter, spec)
			case spec.Bold:
				return bold
			}
			return regular
		},
		State: func(string) []text.Setting { return []text.Setting{{Var: schema.VarGreen, Value: schema.Int(7)}} },
	})
	b.Wrap(text.Limits{Room: room, MaxLines: text.AnyLines})
	return b
}

func TestOnlyMatchedKnownTagsAreMarkup(t *testing.T) {
	for source, want := range map[string]string{
		"a[Color=Red]b[/Color]c":                "abc",
		"[[Color=Red]a[/Color]]":                "[a]",
		"[color=red]a[/color]":                  "a",
		"[color=red]a[/COLOR]":                  "[color=red]a[/COLOR]",
		"[b]a[/b] [] ]":                         "[b]a[/b] [] ]",
		"[Red=1]a[IsBold=true]b[/IsBold]":       "[Red=1]ab",
		"[Red=1][IsBold=true]a[/Red]b[/IsBold]": "ab",
		"[Red=many]a[/Red][/Red][":              "a[/Red][",
	} {
		if got := marked(source, endless).Text(); got != want {
			t.Errorf("%q shows %q, want %q", source, got, want)
		}
	}
}

func TestColoursNestAndFadeWithTheText(t *testing.T) {
	look := plainLook
	look.Color.A = 128
	b := marked("[Color=Orange]a[Red=1]b[/Color]c[/Red][Color=0x80010203]d[/Color][State=S]e[/State][Color=None]f[/Color]", endless)
	var got []color.NRGBA
	for _, q := range b.AppendQuads(nil, look, everything) {
		got = append(got, q.Color)
	}
	if want := []color.NRGBA{{255, 165, 0, 128}, {1, 165, 0, 128}, {1, 255, 255, 128}, {1, 2, 3, 64}, {255, 7, 255, 128}, look.Color}; !slices.Equal(got, want) {
		t.Errorf("colours %v, want %v", got, want)
	}
}

func TestRunsShareABaseline(t *testing.T) {
	b := marked("a[IsBold=true]b[/IsBold] [FontScale=0.5]cccccc[/FontScale]", 40)
	if width, height := b.Size(1); width != 31 || height != 60 {
		t.Errorf("lines %q measure %v by %v", b.Lines(), width, height)
	}
	if quads := b.AppendQuads(nil, plainLook, everything); quads[0].Bottom != 30 || quads[1].Bottom != 30 || quads[2].Bottom != 55 {
		t.Errorf("corners %v", corners(quads))
	}
}

func FuzzMarkup(f *testing.F) {
	f.Add("a[IsItalic=true]b אב 1[FontScale=2]世界[/IsItalic]\r\n[/FontScale][Color=#102030]c[/Color]", uint8(40))
	f.Fuzz(func(t *testing.T, source string, room uint8) {
		b := marked(source, float32(room))
		b.AppendQuads(nil, plainLook, text.View{Scale: 1, Visible: text.Rect{Right: 300, Bottom: 300}})
		b.AppendSelection(nil, 0, len(source), plainLook)
		caret := b.Caret(len(source)/2, plainLook)
		if offset := b.OffsetAt(caret.Left, caret.Top, plainLook); offset < 0 || offset > len(b.Text()) || len(b.Text()) > len(source) {
			t.Errorf("offset %d in %q", offset, b.Text())
		}
	})
}
