package preview

import (
	"bufio"
	"context"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/clitest"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/looks"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func themed() *projecttest.Project {
	p := projecttest.New()
	p.Component("Styles").Var("Accent", "int", 10).State("Theme/Bright").Set("Accent", 200)
	p.Screen("Title").Instance("Back", "ColoredRectangle").Row("Back", "Red = Components/Styles.Accent").Set("Back.X", 0.0).
		Var("Password", "string", "").State("Look/Left").Set("Back.X", -5.0).State("Look/Low").Set("Back.Y", 5.0)
	return p
}

func save(t *testing.T, p *projecttest.Project, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		if err := cli.WriteFile(filepath.Join(dir, name), p.Save()[name].Data); err != nil {
			t.Fatal(err)
		}
	}
}

// A run is the command, running.
type run struct {
	t         *testing.T
	lines     chan string
	code      chan int
	interrupt func()
}

func start(t *testing.T, args ...string) *run {
	ctx, interrupt := context.WithTimeout(t.Context(), 30*time.Second)
	r := &run{t, make(chan string, 100), make(chan int, 1), interrupt}
	printed, output := io.Pipe()
	root := clitest.Root(Command(), args...)
	root.SetOut(output)
	root.SetErr(output)
	root.SetContext(ctx)
	go func() { r.code <- cli.Run(root); output.Close() }()
	go func() {
		for scanner := bufio.NewScanner(printed); scanner.Scan(); {
			r.lines <- scanner.Text()
		}
		close(r.lines)
	}()
	return r
}

// await returns the groups of the next line that matches.
func (r *run) await(pattern string) []string {
	r.t.Helper()
	var others []string
	for line := range r.lines {
		if groups := regexp.MustCompile(pattern).FindStringSubmatch(line); groups != nil {
			return groups
		}
		others = append(others, line)
	}
	r.t.Fatalf("no line matches %s among %q", pattern, others)
	return nil
}

func (r *run) awaitRed(file string, want uint8) {
	r.t.Helper()
	var got uint8
	for ticks, deadline := time.Tick(5*time.Millisecond), time.Now().Add(20*time.Second); (<-ticks).Before(deadline); {
		data, _ := os.ReadFile(file)
		picture, err := png.Decode(strings.NewReader(string(data)))
		if err != nil {
			r.t.Fatal(err)
		}
		if got = color.RGBAModel.Convert(picture.At(1, 1)).(color.RGBA).R; got == want {
			return
		}
	}
	r.t.Fatalf("the picture's red is %d, want %d", got, want)
}

func TestAPictureFollowsSaves(t *testing.T) {
	p := themed()
	dir, file := clitest.Save(t, p), filepath.Join(t.TempDir(), "out.png")
	r := start(t, dir, "-o", file, "--size", "40x30", "--set", "Back.X=1", "--set", "Password=swordfish")
	r.await(`^Rewriting .*out\.png on each save`)
	r.awaitRed(file, 10)

	p.Component("Styles").Set("Accent", 99)
	save(t, p, dir, "Components/Styles.gucx")
	r.await(`^\d\d:\d\d:\d\d reloaded Components/Styles.gucx in [\d.]+ ms$`)
	r.awaitRed(file, 99)

	p.Screen("Title").Set("Back.X", 7.0).Set("Password", "none")
	save(t, p, dir, "Screens/Title.gusx")
	r.await(`reloaded Screens/Title.gusx in .*; hidden by code: Back.X stays 1 \(saved as 7\)$`)

	if err := cli.WriteFile(filepath.Join(dir, "Screens/Title.gusx"), []byte("<ScreenSave>\n</Screen>")); err != nil {
		t.Fatal(err)
	}
	r.await(`^` + regexp.QuoteMeta(filepath.Join(dir, "Screens/Title.gusx")) + `:2:`)
	r.await(`held back Screens/Title.gusx: mend Screens/Title.gusx:2`)
	save(t, p, dir, "Screens/Title.gusx")
	r.await(`mended`)

	if r.interrupt(); <-r.code != 0 {
		t.Error("an interrupt is a failure")
	}
}

func TestMistakes(t *testing.T) {
	dir := clitest.Save(t, themed())
	for _, c := range []struct {
		args []string
		code int
		says string
	}{
		{nil, 2, "--help"},
		{[]string{t.TempDir()}, 1, "holds no project file"},
		{[]string{clitest.Save(t, projecttest.New())}, 1, "no screens or components"},
		{[]string{dir, "Screens/Titel"}, 1, `did you mean "Screens/Title"`},
		{[]string{dir, "-o", filepath.Join(dir, "no/such.png")}, 1, "cannot write"},
	} {
		r := start(t, c.args...)
		if r.await(c.says); <-r.code != c.code {
			t.Errorf("%q does not exit with %d", c.args, c.code)
		}
	}
}

func TestKeysSwitchWhatIsShown(t *testing.T) {
	p := themed()
	p.Write("Text.csv", "ID,English,French\nHi,Hello,Salut\n")
	p.Settings = "<LocalizationFile>Text.csv</LocalizationFile><CurrentLanguageIndex>1</CurrentLanguageIndex>"
	project, err := chicle.Load(p.Save(), projecttest.File)
	if err != nil {
		t.Fatal(err)
	}
	s := &switcher{ui: chicle.New(project, nil), looks: &looks.Flags{}, element: "Screens/Title"}
	if err := s.show(); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		keys, shown string
		x, red      int
	}{
		{"F3", "Screens/Title, state Look=Left, language English", -5, 10},
		{"F3", "Screens/Title, state Look=Low, language English", 0, 10},
		{"F3 F4", "Screens/Title, theme Bright, language English", 0, 200},
		{"F5 Shift+F3", "Screens/Title, state Look=Low, theme Bright, language French", 0, 200},
		{"F5 F4 F2", "Components/Styles, string IDs", 0, 0},
		{"F2 Shift+F5 Ctrl+F2 F6", "Screens/Title, language French", 0, 10},
	} {
		for key := range strings.FieldsSeq(step.keys) {
			chord, _ := chicle.ParseChord(key)
			if _, err := s.press(chord); err != nil {
				t.Fatal(err)
			}
		}
		var x, red int
		if back, ok := s.ui.Screen().Lookup("Back"); ok {
			x, red = int(back.X()), back.Red()
		}
		if s.String() != step.shown || x != step.x || red != step.red {
			t.Errorf("after %s: %v, with X %d and Red %d; want %+v", step.keys, s, x, red, step)
		}
	}
}

func TestALargeSaveTakesAShortLine(t *testing.T) {
	got := describe(chicle.Reload{Applied: true, Files: strings.Fields("a b c d e f g"), Preparing: time.Millisecond, Applying: time.Millisecond / 2})
	if want := "reloaded a, b, c, d, e, and 2 more in 1.5 ms"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
