package hotreload_test

import (
	"fmt"
	"image/color"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// Each case saves a file back and forth, and the picture must follow.
func TestEveryKindOfFileArrives(t *testing.T) {
	red, blue := assettest.PNG(32, 32, color.NRGBA{255, 0, 0, 255}), assettest.PNG(32, 32, color.NRGBA{0, 0, 255, 255})
	two := func(format, a, b string) [2][]byte {
		return [2][]byte{fmt.Appendf(nil, format, a), fmt.Appendf(nil, format, b)}
	}
	sprite := func(file string) func(*game) {
		return func(g *game) { g.main().Instance("Art", "Sprite").Set("Art.SourceFile", file) }
	}
	text := func(g *game) *projecttest.Element { return g.main().Instance("Hi", "Text").Set("Hi.Text", "Hi") }
	bitmap := func(file string) func(*game) {
		return func(g *game) { text(g).Set("Hi.UseCustomFont", true).Set("Hi.CustomFontFile", file) }
	}
	localized := func(file string, language int) func(*game) {
		return func(g *game) {
			text(g)
			g.Write("Text/S.resx", "<root/>")
			g.Settings = fmt.Sprintf("<LocalizationFile>%s</LocalizationFile><CurrentLanguageIndex>%d</CurrentLanguageIndex>", file, language)
		}
	}
	resx := two(`<root><data name="Hi"><value>%s</value></data></root>`, "One", "Another")
	for name, c := range map[string]struct {
		file     string
		versions [2][]byte
		design   func(*game)
	}{
		"a texture":             {"Art/a.png", [2][]byte{red, blue}, sprite("Art/a.png")},
		"above the project":     {"../Shared/Art/a.png", [2][]byte{red, blue}, sprite(`..\Shared\Art\a.png`)},
		"in other letter case":  {"art/deep/a.png", [2][]byte{red, blue}, sprite("Art/Deep/A.PNG")},
		"a bitmap font":         {"F/f.fnt", [2][]byte{assettest.Font(8, "../red.png"), assettest.Font(12, "../red.png")}, bitmap("F/f.fnt")},
		"a bitmap font's page":  {"F/page.png", [2][]byte{red, blue}, bitmap("paged.fnt")},
		"an outline font":       {"F/f.ttf", [2][]byte{goregular.TTF, gomono.TTF}, func(g *game) { text(g).Set("Hi.Font", "F/f.ttf") }},
		"translations in CSV":   {"Text/S.csv", two("ID,English\nHi,%s\n", "One", "Another"), localized("Text/S.csv", 1)},
		"translations in RESX":  {"Text/T.resx", resx, localized("Text/T.resx", 1)},
		"a language beside one": {"Text/S.fr.resx", resx, localized("Text/S.resx", 2)},
		"a sprite's animation": {"Art/Walk.achx", two("<AnimationChainArraySave><AnimationChain><Name>Go</Name><Frame><TextureName>../%s.png</TextureName>"+
			"<FrameLength>1</FrameLength></Frame></AnimationChain></AnimationChainArraySave>", "red", "blue"), sprite("Art/Walk.achx")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t)
			g.write("red.png", red)
			g.write("blue.png", blue)
			g.write("paged.fnt", assettest.Font(8, "F/page.png"))
			g.main().DropInstance("Card")
			c.design(g)
			g.open()
			g.ui.SetSize(64, 64)
			g.watch(eventsOnly())
			for i := range 3 { // at first the file is missing
				g.idle()
				g.write(c.file, c.versions[i%2])
				want, before := g.restarted(), g.picture()
				if want == before && i > 0 {
					t.Fatal("the versions look alike")
				}
				g.until("the picture of a restart", func() bool { return g.picture() == want })
			}
		})
	}
}

func TestABehaviorAboveTheProjectArrives(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	saveBehavior := func(volume int) {
		g.write("../Shared/Loud.behx", fmt.Appendf(nil, `<BehaviorSave xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"><Name>Loud</Name>
			<FormsProperty Type="int" Name="Volume"><Value xsi:type="xsd:int">%d</Value></FormsProperty></BehaviorSave>`, volume))
	}
	saveBehavior(1)
	g.Settings = `<BehaviorReference Name="Loud" SourcePath="../Shared/Loud.behx" />`
	g.Component("Card").Behavior("Loud")
	g.open()
	g.watch(eventsOnly())
	for _, volume := range []int{2, 3} {
		g.idle()
		saveBehavior(volume)
		g.until("the property's default", func() bool { return g.screen.Variable("Card.Volume").Get().Int() == volume })
	}
}

// restarted returns the picture of a new UI on the files as they are.
func (g *game) restarted() string {
	project, err := chicle.Open(g.path(projecttest.File))
	g.must(err)
	other := &game{t: g.t}
	other.show(project)
	other.ui.SetSize(g.ui.Size())
	return other.picture()
}
