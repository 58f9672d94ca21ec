package pack_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/clitest"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/pack"
	"github.com/chicle-ui/chicle/internal/assets/assettest"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func run(args ...string) (code int, stdout, stderr string) {
	return clitest.Run(pack.Command(), args...)
}

// packed packs a project into Out.gumpkg beside its folder, and returns the names in it.
func packed(t testing.TB, dir string, args ...string) []string {
	t.Helper()
	code, stdout, stderr := run(append(args, dir, "--json", "-o", filepath.Join(dir, "../Out.gumpkg"))...)
	var result struct{ Files []string }
	if err := json.Unmarshal([]byte(stdout), &result); code != 0 || err != nil {
		t.Fatalf("exit code %d, %v: %s", code, err, stderr)
	}
	return result.Files
}

func addAssets(p *projecttest.Project, names ...string) {
	for _, name := range names {
		if stem, isFont := strings.CutSuffix(name, ".fnt"); isFont {
			p.Write(name, string(assettest.Font(8, filepath.Base(stem)+"_0.png")))
			name = stem + "_0.png"
		}
		p.Write(name, string(assettest.PNG(16, 16, color.White)))
	}
}

func TestPacksJustWhatIsUsed(t *testing.T) {
	const defaultFont = "FontCache/Font18Arial.fnt"
	tests := map[string]struct {
		build func(p *projecttest.Project, screen *projecttest.Element)
		args  []string
		want  string
	}{
		"any state": {want: "a.png b.png", build: func(_ *projecttest.Project, s *projecttest.Element) {
			s.Instance("S", "Sprite").Set("S.SourceFile", "a.png").State("Look/Hot").Set("S.SourceFile", "b.png")
		}},
		"as it is spelled": {want: "ICONS/x.png", build: func(_ *projecttest.Project, s *projecttest.Element) {
			s.Instance("S", "Sprite").Set("S.SourceFile", `.\ICONS\x.png`)
		}},
		"both branches of a row": {want: "a.png b.png", build: func(_ *projecttest.Project, s *projecttest.Element) {
			s.Var("On", "bool", true).Instance("S", "Sprite").Row("S", `SourceFile = On ? "a.png" : "b.png"`)
		}},
		"not a stale value beside a row": {want: "b.png", build: func(p *projecttest.Project, s *projecttest.Element) {
			p.Component("Styles").Var("Art", "string", "b.png")
			s.Instance("S", "Sprite").Set("S.SourceFile", "a.png").Row("S", "SourceFile = Components/Styles.Art")
		}},
		"any theme": {want: "a.png b.png", build: func(p *projecttest.Project, s *projecttest.Element) {
			p.Component("Styles").Var("Art", "string", "a").State("Theme/Dark").Set("Art", "b")
			s.Instance("S", "Sprite").Row("S", `SourceFile = Components/Styles.Art + ".png"`)
		}},
		"through a component's variable": {want: "a.png b.png", build: func(p *projecttest.Project, s *projecttest.Element) {
			p.Component("Card").Var("Art", "string", "a.png").Instance("S", "Sprite").Row("S", "SourceFile = Art")
			p.Component("Hand").Instance("Card", "Card").Expose("Card.Art", "Top")
			s.Instance("Hand", "Hand").Set("Hand.Top", "b.png")
		}},
		"rows of two states in a circle": {want: "a.png b.png c.png", build: func(_ *projecttest.Project, s *projecttest.Element) {
			s.Var("A", "string", "a.png").Var("B", "string", "b.png").Var("C", "string", "c.png").Instance("S", "Sprite").Row("S", "SourceFile = A").
				State("X/One").Row("", "A = B").State("X/Two").Row("", "B = A").State("X/Three").Row("", "B = C")
		}},
		"a name that the game completes": {want: "Icons/x.png Icons/y.png", build: func(_ *projecttest.Project, s *projecttest.Element) {
			s.Var("Level", "int", 0).Instance("S", "Sprite").Row("S", `SourceFile = "Icons/" + (Level + 1) + ".png"`)
		}},
		"the frames of a chain": {want: "Walk.achx a.png", build: func(_ *projecttest.Project, s *projecttest.Element) {
			s.Instance("S", "Sprite").Set("S.SourceFile", "Walk.achx")
		}},
		"states of two categories at once": {
			want: "FontCache/Font18Arial_Bold.fnt FontCache/Font20Arial.fnt FontCache/Font20Arial_Bold.fnt " + defaultFont,
			build: func(_ *projecttest.Project, s *projecttest.Element) {
				s.Instance("T", "Text").State("Size/Big").Set("T.FontSize", 20).State("Weight/Bold").Set("T.IsBold", true)
			}},
		"not what no states make": {want: "FontCache/Font20Arial_Bold.fnt " + defaultFont, build: func(_ *projecttest.Project, s *projecttest.Element) {
			s.Instance("T", "Text").State("Style/Title").Set("T.FontSize", 20).Set("T.IsBold", true).
				State("Style/Plain").Set("T.FontSize", 18).Set("T.IsBold", false)
		}},
		"markup in a translation": {want: "FontCache/Font18Arial_Bold.fnt Words.csv " + defaultFont, build: func(p *projecttest.Project, s *projecttest.Element) {
			p.Settings = "<LocalizationFile>Words.csv</LocalizationFile>"
			s.Instance("T", "Text").Set("T.Text", "Hi")
		}},
		"the sizes that an animation passes": {
			want: "FontCache/Font18Arial_Bold.fnt FontCache/Font19Arial.fnt FontCache/Font20Arial.fnt FontCache/Font20Arial_Bold.fnt " + defaultFont,
			build: func(_ *projecttest.Project, s *projecttest.Element) {
				s.Instance("T", "Text").State("Size/Small").Set("T.FontSize", 18).State("Size/Big").Set("T.FontSize", 20).
					Animate(projecttest.Animation{Name: "Grow", Keys: []projecttest.Key{{Name: "Size/Small"}, {Time: 1, Name: "Size/Big"}}})
			}},
		"included": {
			args: []string{"--include", "Icons", "--include", "*.achx"}, want: "Icons/x.png Icons/y.png Walk.achx a.png",
			build: func(*projecttest.Project, *projecttest.Element) {},
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			p := projecttest.New()
			addAssets(p, "a.png", "b.png", "c.png", "Icons/x.png", "Icons/y.png", "FontCache/Font18Arial_Bold.fnt",
				"FontCache/Font19Arial.fnt", "FontCache/Font20Arial.fnt", "FontCache/Font20Arial_Bold.fnt")
			p.Write("Words.csv", "ID,English,French\nHi,Hi,[IsBold=true]Salut[/IsBold]\n")
			p.Write("Walk.achx", "<AnimationChainArraySave><AnimationChain><Name>Go</Name><Frame><TextureName>a.png</TextureName>"+
				"<FrameLength>1</FrameLength></Frame></AnimationChain></AnimationChainArraySave>")
			test.build(p, p.Screen("Title"))

			want := []string{"Out.gumx"}
			for name := range p.Save() {
				if strings.HasPrefix(name, "Screens/") || strings.HasPrefix(name, "Components/") {
					want = append(want, name)
				}
			}
			for name := range strings.FieldsSeq(test.want) {
				if want = append(want, name); strings.HasSuffix(name, ".fnt") {
					want = append(want, strings.TrimSuffix(name, ".fnt")+"_0.png")
				}
			}
			slices.Sort(want)
			if got := packed(t, clitest.Save(t, p), test.args...); !slices.Equal(got, want) {
				t.Errorf("packed %q,\nwant   %q", got, want)
			}
		})
	}
}

func TestPackageShowsWhatTheFolderDoes(t *testing.T) {
	p := projecttest.New()
	p.Screen("Title").Instance("T", "Text").Instance("S", "Sprite").Set("S.SourceFile", "../above.png").Set("S.Y", 40.0)
	dir := clitest.Save(t, p)
	if err := os.WriteFile(filepath.Join(dir, "../above.png"), assettest.PNG(9, 9, color.NRGBA{200, 0, 0, 255}), 0o600); err != nil {
		t.Fatal(err)
	}
	packed(t, dir)
	var pictures [2][]byte
	for i, file := range []string{projecttest.File, "../Out.gumpkg"} {
		project, err := chicle.Open(filepath.Join(dir, file))
		if err != nil {
			t.Fatal(err)
		}
		ui := chicle.New(project, &chicle.Options{OnProblem: func(p *chicle.Problem) { t.Error(file, p) }})
		if _, err := ui.Show("Screens/Title"); err != nil {
			t.Fatal(err)
		}
		picture, err := cli.Picture(ui)
		if err != nil {
			t.Fatal(err)
		}
		pictures[i] = picture.Pix
	}
	if !bytes.Equal(pictures[0], pictures[1]) {
		t.Error("the pictures differ")
	}
}

func TestFaults(t *testing.T) {
	p := projecttest.New()
	p.Screen("Title").Instance("S", "Sprite").Set("S.SourceFile", "gone.png")
	dir := clitest.Save(t, p)
	t.Chdir(t.TempDir())
	if code, _, stderr := run(dir); code != 0 || !strings.Contains(stderr, "warning") || !strings.Contains(stderr, "gone.png") {
		t.Errorf("a missing picture: exit code %d, %q", code, stderr)
	}
	good, err := os.ReadFile("Game.gumpkg")
	if err != nil {
		t.Fatal(err)
	}
	if code, _, stderr := run(dir, "-o", filepath.Join(dir, projecttest.File)); code != 2 {
		t.Errorf("the project file as output: exit code %d, %q", code, stderr)
	}
	if code, _, stderr := run(dir, "--include", "Nothing"); code != 1 || !strings.Contains(stderr, "fits no file") {
		t.Errorf("a vain --include: exit code %d, %q", code, stderr)
	}
	if err := os.WriteFile(filepath.Join(dir, "Screens/Title.gusx"), []byte("<ScreenSave>\n<State>"), 0o600); err != nil {
		t.Fatal(err)
	}
	if code, _, stderr := run(dir); code != 1 || !strings.Contains(stderr, "Title.gusx:2") {
		t.Errorf("a cut file: exit code %d, %q", code, stderr)
	}
	now, _ := os.ReadFile("Game.gumpkg")
	if entries, _ := os.ReadDir("."); !bytes.Equal(now, good) || len(entries) != 1 {
		t.Errorf("the failures changed the package, or left files: %v", entries)
	}
}

// A spy notes the files that are read.
type spy struct {
	fstest.MapFS
	read chan string
}

func (s spy) Open(name string) (fs.File, error) {
	s.read <- name
	return s.MapFS.Open(name)
}

// The slow twin of the analysis is a UI that is put through many states.
func TestHoldsWhatAUIReads(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := randomProject(random)
		names := packed(t, clitest.Save(t, p))
		files := spy{p.FS, make(chan string, len(p.FS)*4)}
		project, err := chicle.Load(files, projecttest.File)
		if err != nil {
			t.Fatal(err)
		}
		ui := chicle.New(project, &chicle.Options{OnProblem: func(*chicle.Problem) {}})
		screen, err := ui.Show("Screens/Title")
		if err != nil {
			t.Fatal(err)
		}
		for range 60 {
			category, state := fmt.Sprint("C", random.IntN(2)), fmt.Sprint("S", random.IntN(2))
			if err := screen.Find([]string{"", "A", "A.A"}[random.IntN(3)]).SetState(category, state); err != nil {
				t.Fatal(err)
			}
			ui.Frame()
		}
		close(files.read)
		for name := range files.read {
			if name != projecttest.File && !slices.Contains(names, name) {
				t.Errorf("seed %d: the UI read %s, which is not packed", seed, name)
			}
		}
	}
}

func randomProject(random *rand.Rand) *projecttest.Project {
	p := projecttest.New()
	for size := 10; size < 18; size++ {
		addAssets(p, fmt.Sprintf("%d.png", size), fmt.Sprintf("FontCache/Font%dArial.fnt", size), fmt.Sprintf("FontCache/Font%dArial_Bold.fnt", size))
	}
	inner := p.Component("Inner").Var("Size", "int", 10).Instance("T", "Text").Instance("S", "Sprite").
		Expose("T.IsBold", "Bold").Expose("S.SourceFile", "Art").Row("T", "FontSize = Size")
	middle := p.Component("Middle").Instance("A", "Inner").Expose("A.Size", "Size").Expose("A.Bold", "Bold").Expose("A.Art", "Art")
	for i, e := range []*projecttest.Element{inner, middle, p.Screen("Title").Instance("A", "Middle")} {
		prefix := []string{"", "", "A."}[i]
		for _, state := range []string{"Default", "C0/S0", "C0/S1", "C1/S0", "C1/S1"} {
			switch e.State(state); random.IntN(5) {
			case 0:
				e.Set(prefix+"Size", 10+random.IntN(8))
			case 1:
				e.Set(prefix+"Bold", random.IntN(2) == 0)
			case 2:
				e.Set(prefix+"Art", fmt.Sprintf("%d.png", 10+random.IntN(8)))
			case 3:
				e.Row(strings.TrimSuffix(prefix, "."), fmt.Sprintf("Size = @Bold ? %d : 11", 10+random.IntN(8)))
			}
		}
	}
	return p
}

func BenchmarkPack(b *testing.B) {
	for _, size := range []int{100, 1000} {
		b.Run(fmt.Sprint(size, " components"), func(b *testing.B) {
			dir := clitest.Save(b, projecttest.Catalog(size))
			for b.Loop() {
				packed(b, dir)
			}
		})
	}
}
