package assets_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"golang.org/x/image/bmp"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

var red, green = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}

type fixture struct {
	*assets.Store
	t        *testing.T
	fsys     fstest.MapFS
	dir      *files.Dir
	problems []string
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t, fsys: fstest.MapFS{}}
	f.dir = files.NewDir(f.fsys, ".")
	f.Store = assets.NewStore(f.dir, func(p *problem.Problem) { f.problems = append(f.problems, p.Error()) })
	return f
}

func (f *fixture) write(name string, data []byte) { f.fsys[name] = &fstest.MapFile{Data: data} }

func (f *fixture) reload(want ...string) {
	f.t.Helper()
	update := f.Prepare(f.dir)
	if got := update.Files(); !slices.Equal(got, want) {
		f.t.Errorf("changed %q, want %q", got, want)
	}
	f.Apply(update)
}

// wantProblems checks that one problem has come for each word.
func (f *fixture) wantProblems(words ...string) {
	f.t.Helper()
	if !slices.EqualFunc(f.problems, words, strings.Contains) {
		f.t.Errorf("problems %q, want %q", f.problems, words)
	}
	f.problems = nil
}

func (f *fixture) wantImage(name string, width int, want color.RGBA) {
	f.t.Helper()
	pixels := f.Image(name).Texture.Pixels()
	if got := pixels.RGBAAt(width-1, 0); pixels.Rect.Dx() != width || got.R>>4 != want.R>>4 || got.G>>4 != want.G>>4 || got.A != want.A {
		f.t.Errorf("%s is %d wide and %v, want %d and %v", name, pixels.Rect.Dx(), got, width, want)
	}
}

func TestImageFormats(t *testing.T) {
	f := newFixture(t)
	palette := color.Palette{red}
	picture := image.NewPaletted(image.Rect(0, 0, 3, 2), palette)
	var asJPEG, asBMP, asGIF bytes.Buffer
	_ = jpeg.Encode(&asJPEG, picture, nil)
	_ = bmp.Encode(&asBMP, picture)
	_ = gif.EncodeAll(&asGIF, &gif.GIF{
		Image: []*image.Paletted{image.NewPaletted(image.Rect(2, 0, 3, 1), palette)}, Delay: []int{0},
		Config: image.Config{ColorModel: palette, Width: 3, Height: 2},
	})
	for name, data := range map[string][]byte{
		"a.png": assettest.PNG(3, 2, red), "a.jpg": asJPEG.Bytes(), "a.bmp": asBMP.Bytes(), "a.gif": asGIF.Bytes(),
		"misnamed.png": asJPEG.Bytes(), "a.TGA": {0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 2, 0, 24, 0, 0x85, 0, 0, 255},
	} {
		f.write(name, data)
		f.wantImage(name, 3, red)
	}
	f.wantProblems()
}

func TestBadImagesAreReportedOnce(t *testing.T) {
	f := newFixture(t)
	f.write("Art/cut.png", assettest.PNG(9, 9, red)[:50])
	f.write("text.png", []byte("version 1"))
	f.write("wide.png", assettest.PNG(9000, 1, red))
	f.write("a.svg", []byte("<svg/>"))
	for range 2 {
		for _, name := range []string{"none.png", `.\none.png`, "text.png", "wide.png", "a.svg"} {
			if f.Image(name) != nil {
				t.Errorf("%s has an image", name)
			}
		}
		f.wantImage(`Art\cut.png`, 9, color.RGBA{})
		f.reload()
	}
	f.wantProblems("missing-file none.png", "text.png is not a PNG", "over-limit", "decoder for SVG", "Art/cut.png")
}

func TestReload(t *testing.T) {
	f := newFixture(t)
	f.write("a.png", assettest.PNG(2, 2, red))
	f.wantImage("a.png", 2, red)
	f.Image("late.png")
	f.wantProblems("late.png")

	f.write("a.png", assettest.PNG(4, 2, green))
	f.reload("a.png")
	f.wantImage("a.png", 4, green)

	f.write("a.png", assettest.PNG(9, 9, red)[:50])
	f.write("late.png", assettest.PNG(5, 5, red))
	f.reload("a.png", "late.png")
	f.reload()
	f.wantImage("a.png", 4, green)
	f.wantImage("late.png", 5, red)
	f.wantProblems("a.png")

	delete(f.fsys, "a.png")
	f.reload("a.png")
	f.wantImage("a.png", 4, green)
	f.wantProblems("a.png does not exist")
}

func TestAnOlderUpdateDoesNotUndoANewer(t *testing.T) {
	f := newFixture(t)
	f.Image("a.png")
	f.write("a.png", assettest.PNG(1, 1, red))
	older := f.Prepare(f.dir)
	f.write("a.png", assettest.PNG(2, 1, green))
	f.reload("a.png")
	f.Apply(older)
	f.wantImage("a.png", 2, green)
}

func TestPrepareBesideTheGame(t *testing.T) {
	f := newFixture(t)
	f.write("a.png", assettest.PNG(1, 1, red))
	f.wantImage("a.png", 1, red)
	saved := files.NewDir(fstest.MapFS{"a.png": {Data: assettest.PNG(2, 1, green)}}, ".")
	updates := make(chan *assets.Update)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		defer close(updates)
		for range 20 {
			f.Files()
			updates <- f.Prepare(saved)
		}
	})
	size := float32(1)
	for update := range updates {
		f.Apply(update)
		f.Font(text.Spec{Name: "Any", Size: size})
		size++
	}
	watcher.Wait()
	f.wantImage("a.png", 2, green)
}

func TestFontsAreFoundByTheirCacheNames(t *testing.T) {
	for name, spec := range map[string]text.Spec{
		"FontCache/Font18Arial.fnt":                                     {Size: 18},
		"FontCache/Font12.5Times_New_Roman_o2_noSmooth_Italic_Bold.fnt": {Name: "Times New Roman", Size: 12.5, Outline: 2, Aliased: true, Italic: true, Bold: true},
		"FontCache/Font14My_Font_ttf_Bold.fnt":                          {Name: `Fonts\My Font.TTF`, Size: 14, Bold: true, Custom: true},
		"FontCache/Font14Nunito-Bold_ttf_be304f91_Bold.fnt":             {Name: `Fonts\Nunito-Bold.ttf`, Size: 14, Bold: true},
		"FontCache/Font9A_ds3.fnt":                                      {Name: "A", Size: 9, Shadow: true, Blur: 3},
		"FontCache/Font9A.fnt":                                          {Name: "A", Size: 9, Shadow: true, Blur: 3},
		"Fonts/Own.fnt":                                                 {Name: `fonts\own`, Size: 5, Custom: true},
	} {
		f := newFixture(t)
		f.write(name, assettest.Font(50, "p.png"))
		if got := f.Font(spec).LineHeight; got != 100 {
			t.Errorf("%s was not used; looked for %q", name, f.Files())
		}
		f.wantProblems()
	}
}

func TestAFontWithoutACachedFile(t *testing.T) {
	f := newFixture(t)
	f.write("Mono.ttf", gomono.TTF)
	f.write("Bad.ttf", []byte("not a font"))
	if err := f.RegisterFont("Given", gomono.TTF); err != nil {
		t.Fatal(err)
	}
	if f.RegisterFont("Given", []byte("not a font")) == nil {
		t.Error("registered what is no font")
	}
	isMono := func(name string) bool {
		width := func(s string) float32 {
			var b text.Block
			b.Set(f.Font(text.Spec{Name: name, Size: 20}), s)
			b.Wrap(text.Limits{Room: 999, MaxLines: 1})
			w, _ := b.Size(1)
			return w
		}
		return width("iii") == width("WWW")
	}
	for range 2 {
		if !isMono("Mono.ttf") || !isMono("given") || isMono("Nowhere") || isMono("Bad.ttf") {
			t.Error("a name led to the wrong typeface")
		}
	}
	f.wantProblems("FontCache/Font20Nowhere.fnt: missing-font", "Bad.ttf")

	f.write("FontCache/Font20Nowhere.fnt", assettest.Font(50, "p.png"))
	f.reload("FontCache/Font20Nowhere.fnt")
	if got := f.Font(text.Spec{Name: "Nowhere", Size: 20}).LineHeight; got != 100 {
		t.Errorf("a late file was not picked up: line height %v", got)
	}
}

func TestTheGoFamilyNeedsNoFile(t *testing.T) {
	f := newFixture(t)
	for _, spec := range []text.Spec{{Name: "Go", Size: 20}, {Name: "go", Size: 20.5, Bold: true}} {
		if got := f.Font(spec).LineHeight; got < 20 || got > 30 {
			t.Errorf("%+v has a line height of %v", spec, got)
		}
	}
	f.wantProblems()
}

func TestAnAnimatedFontSizeCostsNoMoreWithTime(t *testing.T) {
	f := newFixture(t)
	for i := range 3000 {
		f.Font(text.Spec{Name: "A", Size: 10.0001 + float32(i)/4000})
	}
	if len(f.Files()) > 100 {
		t.Errorf("watching %d files", len(f.Files()))
	}
	f.wantProblems("fraction")
}

func TestRESXSatellites(t *testing.T) {
	f := newFixture(t)
	resx := func(value string) []byte {
		return []byte(`<root><data name="Hi"><value>` + value + `</value></data></root>`)
	}
	f.write("Text/S.resx", resx("Hello"))
	f.write("Text/S.fr.resx", resx("Salut"))
	f.write("Text/Other.de.resx", resx("Nein"))
	f.SetLocalization([]string{`Text\S.resx`})
	f.write("Text/notes.txt", nil)
	f.reload()
	f.write("Text/S.es.resx", resx("Hola"))
	f.reload("Text")
	table := f.Translations()
	got := append(slices.Clone(table.Languages), table.Translate("Hi", 1), table.Translate("Hi", 2), table.Translate("Hi", 3))
	if want := []string{"Default", "es", "fr", "Hello", "Hola", "Salut"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	f.wantProblems()
}

func TestNeeds(t *testing.T) {
	f := newFixture(t)
	for _, name := range []string{"FontCache/p.png", "Art/a.png", "F_left.png", "F_topLeft.png"} {
		f.write(name, assettest.PNG(1, 1, red))
	}
	f.write("FontCache/Font18Arial.fnt", assettest.Font(10, "p.png"))
	f.write("FontCache/Font18Arial_Bold.fnt", assettest.Font(10, "gone.png"))
	f.write("Art/c.achj", []byte(`{"animationChains":[{"name":"A"},{"name":"B","frames":[{"textureName":"a.png"}]}]}`))
	f.write("t.csv", []byte("ID,en,es\nHello,,[IsBold=true]Hola[/IsBold]"))
	f.SetLocalization([]string{"t.csv"})
	for _, c := range []struct {
		standard   schema.Standard
		file, want string
	}{
		{schema.StandardText, "", "FontCache/Font18Arial.fnt FontCache/Font18Arial_Bold.fnt FontCache/p.png"},
		{schema.StandardSprite, `Art\c.achj`, "Art/a.png Art/c.achj"},
		{schema.StandardNineSlice, "F_left.png", "F_left.png F_topLeft.png"},
		{schema.StandardContainer, "", ""},
	} {
		values := c.standard.Defaults()
		values.Set(schema.VarSourceFile, schema.String(c.file))
		if got := strings.Join(f.Needs(c.standard, &values), " "); got != c.want {
			t.Errorf("%v needs %q, want %q", c.standard, got, c.want)
		}
	}
	f.wantProblems("gone.png")
	if got := f.Untranslated(schema.StandardText.Defaults().Text); !slices.Equal(got, []string{"en"}) {
		t.Errorf("untranslated in %q", got)
	}
}
