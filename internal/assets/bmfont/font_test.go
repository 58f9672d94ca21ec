package bmfont_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/assets/bmfont"
)

const (
	textForm = `info face="Two Tone" size=-16 charset="" outline=1
common lineHeight=16 base=14
page id=1 file="Two & b.png"
page id=0 file="Two a.png"
chars count=3
char id=19990 x=1 y=2 width=3 height=4 xoffset=-5 yoffset=6 xadvance=7.0 page=1 letter="世"
char id=-1 x=0
	char id=65	x=9 xadvance=10
`
	xmlForm = `<?xml version="1.0" encoding="utf-16"?>
<font><info face="Two Tone" size="-16" outline="1"/><common lineHeight="16" base="14"/>
<pages><page id="0" file="Two a.png"/><page id="1" file="Two &amp; b.png"/></pages>
<chars><char id="65" x="9" xadvance="10"/>
<char id="19990" x="1" y="2" width="3" height="4" xoffset="-5" yoffset="6" xadvance="7" page="1"/></chars></font>`
)

func TestFormsAgree(t *testing.T) {
	for _, text := range []string{textForm, strings.ReplaceAll(textForm, "\n", "\r\n"), strings.TrimSpace(textForm), xmlForm} {
		font, p := bmfont.Parse("a.fnt", text)
		if p != nil {
			t.Fatal(p)
		}
		if font.Size != 16 || font.Outline != 1 || font.LineHeight != 16 || font.Base != 14 || !slices.Equal(font.Pages, []string{"Two a.png", "Two & b.png"}) {
			t.Errorf("font is %+v", font)
		}
		for _, want := range []bmfont.Char{{ID: 'A', X: 9, Advance: 10}, {'世', 1, 2, 3, 4, -5, 6, 7, 1}} {
			if got := font.Char(want.ID); got == nil || *got != want {
				t.Errorf("char is %v, want %v", got, want)
			}
		}
		if font.Char('B') != nil || font.Char('界') != nil || font.Char(-1) != nil {
			t.Error("found a character that the font lacks")
		}
	}
}

func TestBadFiles(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "lineHeight",
		"BMF\x03":                    "binary",
		"common lineHeight=3\n":      "no characters",
		xmlForm[:len(xmlForm)-5]:     "a.fnt:5",
		textForm + "char id=66 x=no": `a.fnt:9:1: malformed-file cannot read the font a.fnt: x cannot be "no"`,
		textForm + "page id=99999":   "id cannot be",
		string(assettest.Font(10, "a.png")[:1000]): "of its 191 characters",
	} {
		if _, p := bmfont.Parse("a.fnt", text); p == nil || !strings.Contains(p.Error(), want) {
			t.Errorf("%.40q: problem %v, want %q in it", text, p, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(textForm)
	f.Add(xmlForm)
	f.Fuzz(func(t *testing.T, text string) {
		font, p := bmfont.Parse("a.fnt", text)
		if (font == nil) == (p == nil) {
			t.Fatalf("font %v with problem %v", font, p)
		}
		for r := rune(0); font != nil && r < 300; r++ {
			if c := font.Char(r); c != nil && c.ID != r {
				t.Fatalf("asked for %d, got %d", r, c.ID)
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	text := string(assettest.Font(18, "a.png"))
	for b.Loop() {
		if _, p := bmfont.Parse("a.fnt", text); p != nil {
			b.Fatal(p)
		}
	}
}
