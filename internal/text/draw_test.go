package text_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

var (
	white      = color.NRGBA{255, 255, 255, 255}
	plainLook  = text.Look{Scale: 1, LineSpacing: 1, Color: white}
	everything = text.View{Scale: 1, Visible: text.Rect{Left: -endless, Top: -endless, Right: endless, Bottom: endless}}
)

func corners(quads []text.Quad) (xy []float32) {
	for _, q := range quads {
		xy = append(xy, q.Left, q.Top)
	}
	return xy
}

func TestPlacesOfBitmapGlyphs(t *testing.T) {
	b := wrapped(blockFont(new(text.Typesetter), 10), "a b\ni", endless)
	for name, c := range map[string]struct {
		change func(*text.Look)
		want   []float32
	}{
		"left":    {func(*text.Look) {}, []float32{1, 5, 16, 5, 1, 25}},
		"centred": {func(l *text.Look) { l.Align = schema.HorizontalCenter }, []float32{1, 5, 16, 5, 11, 25}},
		"right":   {func(l *text.Look) { l.Align = schema.HorizontalRight }, []float32{1, 5, 16, 5, 21, 25}},
		"scaled":  {func(l *text.Look) { l.Scale, l.LineSpacing = 2, 1.5 }, []float32{2, 10, 32, 10, 2, 70}},
		"typing":  {func(l *text.Look) { l.Letters = schema.Optional[int32]{Value: 4, Valid: true} }, []float32{1, 5, 16, 5}},
	} {
		look := plainLook
		c.change(&look)
		if got := corners(b.AppendQuads(nil, look, everything)); !slices.Equal(got, c.want) {
			t.Errorf("%s: corners %v, want %v", name, got, c.want)
		}
	}
}

func TestAViewShowsThePartOfTheWhole(t *testing.T) {
	fonts := anyFont()
	rapid.Check(t, func(t *rapid.T) {
		b := wrapped(fonts.Draw(t, "font"), anyText().Draw(t, "text"), float32(rapid.IntRange(0, 300).Draw(t, "room")))
		look := plainLook
		look.LineSpacing = rapid.SampledFrom([]float32{1, 0.3, 2, 0, -1}).Draw(t, "spacing")
		x, y := rapid.Float32Range(0, 200).Draw(t, "x"), rapid.Float32Range(0, 200).Draw(t, "y")
		v := text.Rect{Right: 30, Bottom: 30}.Moved(x, y)
		want := slices.DeleteFunc(b.AppendQuads(nil, look, everything), func(q text.Quad) bool {
			return q.Right <= v.Left || q.Left >= v.Right || q.Bottom <= v.Top || q.Top >= v.Bottom
		})
		if got := b.AppendQuads(nil, look, text.View{Scale: 1, Visible: v}); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", corners(got), corners(want))
		}
	})
}

func TestOutlineGlyphsLieOnPixelsAtAnyScale(t *testing.T) {
	b := wrapped(goFont(new(text.Typesetter), text.Spec{Size: 20}), "Hi", endless)
	for _, scale := range []float32{0.5, 1, 4, 32} {
		view := everything
		view.Scale = scale
		h := b.AppendQuads(nil, plainLook, view)[0]
		if (h.Right-h.Left)*scale != float32(h.Source.Dx()) || h.Left*scale != float32(int(h.Left*scale)) {
			t.Errorf("at %v, %v is drawn over %v", scale, h.Source, h.Rect)
		}
		if height := h.Bottom - h.Top; height < 14 || height > 16 || h.Bottom != b.Font().Base && scale >= 1 {
			t.Errorf("at %v, an H covers %v", scale, h.Rect)
		}
	}
}

func TestShadowsAndOutlinesLieUnderAllLetters(t *testing.T) {
	look := plainLook
	look.ShadowColor, look.ShadowX = color.NRGBA{B: 255, A: 255}, 50
	quads := wrapped(goFont(new(text.Typesetter), text.Spec{Size: 20, Outline: 2, Shadow: true, Blur: 2}), "ll", endless).AppendQuads(nil, look, everything)
	var colors []color.NRGBA
	for _, q := range quads {
		colors = append(colors, q.Color)
	}
	black := color.NRGBA{A: 255}
	if !slices.Equal(colors, []color.NRGBA{look.ShadowColor, look.ShadowColor, black, black, white, white}) {
		t.Fatalf("colours %v", colors)
	}
	if shadow, outline, fill := quads[0], quads[2], quads[4]; outline.Left != fill.Left-2 || outline.Bottom != fill.Bottom+2 || shadow.Left != outline.Left+48 {
		t.Errorf("shadow %v, outline %v, fill %v", shadow.Rect, outline.Rect, fill.Rect)
	}
}

func TestTheAtlasLetsGoOfOldPages(t *testing.T) {
	b := wrapped(goFont(new(text.Typesetter), text.Spec{Size: 900}), "H", endless)
	textureAt := func(scale float32) *drawlist.Texture {
		return b.AppendQuads(nil, plainLook, text.View{Scale: scale, Visible: everything.Visible})[0].Texture
	}
	first := textureAt(1)
	if textureAt(1) != first {
		t.Error("a glyph was rasterised twice")
	}
	for i := range 24 {
		textureAt(1.001 + float32(i)/1000)
	}
	if textureAt(1) == first {
		t.Error("the atlas grows without bound")
	}
}

func TestDirections(t *testing.T) {
	font := goFont(new(text.Typesetter), text.Spec{Size: 20})
	for s, want := range map[string]string{
		"ab אבג cd":   "ab גבא cd",
		"אב 12 cd ג":  "ג cd 12 בא", // the first letter gives the paragraph its direction
		"a אב 12 cd":  "a 12 בא cd",
		"אב\u2029גד!": "!דג\u2029בא",
	} {
		b := wrapped(font, s, endless)
		type placed struct {
			r rune
			x float32
		}
		var letters []placed
		for offset, r := range s {
			letters = append(letters, placed{r, b.AppendSelection(nil, offset, offset+1, plainLook)[0].Left})
		}
		slices.SortStableFunc(letters, func(a, b placed) int { return int(a.x*64 - b.x*64) })
		var seen strings.Builder
		for _, l := range letters {
			seen.WriteRune(l.r)
		}
		if seen.String() != want {
			t.Errorf("%+q is seen as %+q, want %+q", s, seen.String(), want)
		}
	}
}

func TestCaret(t *testing.T) {
	b := wrapped(blockFont(new(text.Typesetter), 10), "aé bb\r\n\nc", 30)
	for offset, want := range map[int][2]float32{0: {0, 0}, 1: {10, 0}, 3: {20, 0}, 4: {0, 20}, 6: {20, 20}, 8: {0, 40}, 10: {10, 60}} {
		if got := b.Caret(offset, plainLook); got != (text.Rect{Bottom: 20}.Moved(want[0], want[1])) {
			t.Errorf("caret %d is at %v, want %v", offset, got, want)
		}
		if got := b.OffsetAt(want[0]+4, want[1]+10, plainLook); got != offset {
			t.Errorf("the offset near %v is %d, want %d", want, got, offset)
		}
	}
	for at, want := range map[[2]float32]int{{999, -9}: 3, {-9, 999}: 9} {
		if got := b.OffsetAt(at[0], at[1], plainLook); got != want {
			t.Errorf("the offset nearest %v is %d, want %d", at, got, want)
		}
	}
	if got, want := b.AppendSelection(nil, 1, 5, plainLook), []text.Rect{{10, 0, 25, 20}, {0, 20, 10, 40}}; !slices.Equal(got, want) {
		t.Errorf("selection %v, want %v", got, want)
	}
}

func BenchmarkDrawingAScreenOfAMegabyte(b *testing.B) {
	setter := new(text.Typesetter)
	for name, font := range map[string]*text.Font{"bitmap": blockFont(setter, 10), "outline": goFont(setter, text.Spec{Size: 18})} {
		block := wrapped(font, strings.Repeat("The quick brown fox jumps over a lazy dog. ", 24000), 800)
		b.Run(name, func(b *testing.B) {
			var quads []text.Quad
			for b.Loop() {
				quads = block.AppendQuads(quads[:0], plainLook, text.View{Scale: 1, Visible: text.Rect{Right: 800, Bottom: 600}.Moved(0, 1e5)})
			}
			b.ReportMetric(float64(len(quads)), "glyphs")
		})
	}
}
