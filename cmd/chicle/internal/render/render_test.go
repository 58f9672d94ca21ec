package render_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/clitest"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/render"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func run(args ...string) (code int, stdout, stderr string) {
	return clitest.Run(render.Command(), args...)
}

// swatches has a screen whose corner is a swatch with a red of 10.
func swatches() *projecttest.Project {
	p := projecttest.New()
	p.Component("Styles").Var("Accent", "int", 10).State("Theme/Bright").Set("Accent", 200)
	p.Component("Swatch").Base("ColoredRectangle").Row("", "Red = Components/Styles.Accent").Set("Green", 0).Set("Blue", 0).
		State("Look/Hot").Set("Green", 50).State("Mood/Calm").State("Pace/Calm")
	p.Screen("Title").Instance("Corner", "Swatch").State("Look/Cold").Set("Corner.Blue", 90)
	return p
}

func read(t *testing.T, file string) image.Image {
	t.Helper()
	data, _ := os.ReadFile(file)
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return picture
}

func corner(picture image.Image) string {
	c := color.RGBAModel.Convert(picture.At(0, 0)).(color.RGBA)
	return fmt.Sprint(picture.Bounds().Size(), c.R, c.G, c.B)
}

func TestFlagsChooseTheLook(t *testing.T) {
	dir, file := clitest.Save(t, swatches()), filepath.Join(t.TempDir(), "out.png")
	for flags, want := range map[string]string{
		"":                                   "(800,600) 10 0 0",
		"--size 30x20 --zoom 2":              "(60,40) 10 0 0",
		"--size 9x9 --state Cold":            "(9,9) 10 0 90",
		"--size 9x9 --state Corner.Look=Hot": "(9,9) 10 50 0",
		"--size 9x9 --theme Bright":          "(9,9) 200 0 0",
		"--size 9x9 --style Components/Styles:Accent=77": "(9,9) 77 0 0",
		"--size 9x9 --set Corner.Color=#010203":          "(9,9) 1 2 3",
		"--size 9x9 --set Corner.Visible=false":          "(9,9) 32 32 32",
	} {
		if code, _, stderr := run(append(strings.Fields(flags), dir, "Screens/Title", "-o", file)...); code != 0 || stderr != "" {
			t.Errorf("%s: exit code %d: %s", flags, code, stderr)
		} else if got := corner(read(t, file)); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
}

func TestAComponentIsDrawnWhateverItsOrigin(t *testing.T) {
	p, file := swatches(), filepath.Join(t.TempDir(), "out.png")
	p.Component("Swatch").Set("XOrigin", chicle.HorizontalRight).Set("YOrigin", chicle.VerticalBottom)
	run(clitest.Save(t, p), "Components/Swatch", "--size", "9x9", "-o", file)
	if got := corner(read(t, file)); got != "(9,9) 10 0 0" {
		t.Errorf("got %s", got)
	}
}

func TestAMistakeIsNamedAndLeavesTheOldPicture(t *testing.T) {
	p := swatches()
	p.Screen("Broken")
	p.Save()
	dir, file := clitest.Save(t, p), filepath.Join(t.TempDir(), "out.png")
	for name, text := range map[string]string{filepath.Join(dir, "Screens/Broken.gusx"): "<ScreenSave>\n</Oops>", file: "old"} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args string
		code int
		says string
	}{
		{"", 2, "an element or --all"},
		{"Screens/Title --size 0x5", 2, "like 1280x720"},
		{"Screens/Title --zoom NaN", 2, "a zoom is"},
		{"Screens/Title --json", 2, "goes with --all"},
		{"Screens/Title --zoom 64", 1, "at most"},
		{"Screens/Titel", 1, `did you mean "Screens/Title"`},
		{"Screens/Title --state Colt", 1, `did you mean "Cold"`},
		{"Components/Swatch --state Calm", 1, "name it in full"},
		{"Screens/Title --language French", 1, `no language "French"`},
		{"Screens/Broken", 1, filepath.Join(dir, "Screens/Broken.gusx") + ":2:"},
	} {
		code, _, stderr := run(append([]string{dir, "-o", file}, strings.Fields(c.args)...)...)
		if kept, _ := os.ReadFile(file); code != c.code || strings.Count(stderr, c.says) != 1 || string(kept) != "old" {
			t.Errorf("%s: exit code %d: %s", c.args, code, stderr)
		}
	}
}

type report struct {
	Pictures []struct{ Element, File, Error string }
	Sheets   []string
}

func all(t *testing.T, dir, folder string, flags ...string) (r report, code int, stderr string) {
	t.Helper()
	code, stdout, stderr := run(append(flags, dir, "--all", "--json", "--size", "9x9", "-o", folder)...)
	if err := json.Unmarshal([]byte(stdout), &r); err != nil {
		t.Fatalf("%v: %s", err, stderr)
	}
	return r, code, stderr
}

func TestAllDrawsEachElementAndASheet(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new/review")
	r, code, stderr := all(t, clitest.Save(t, swatches()), folder, "--state", "Hot")
	if want := "[1/3] Screens/Title\n[2/3] Components/Styles\n[3/3] Components/Swatch\n"; code != 0 || stderr != want || len(r.Sheets) != 1 {
		t.Fatalf("exit code %d, %+v: %s", code, r, stderr)
	}
	for file, want := range map[string]string{"Screens-Title.png": "(9,9) 10 0 0", "Components-Swatch.png": "(9,9) 10 50 0"} {
		if got := corner(read(t, filepath.Join(folder, file))); got != want {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
	}
	if got := color.RGBAModel.Convert(read(t, r.Sheets[0]).At(150, 105)); got != (color.RGBA{10, 0, 0, 255}) {
		t.Errorf("the middle of the sheet's first cell is %v", got)
	}
}

func TestAllGoesOnPastABrokenElement(t *testing.T) {
	p := swatches()
	p.Settings = `<ScreenReference Name="Missing" />`
	r, code, stderr := all(t, clitest.Save(t, p), t.TempDir())
	if code != 1 || len(r.Pictures) != 4 || r.Pictures[0].Error == "" || r.Pictures[3].File == "" || !strings.Contains(stderr, "1 of 4") {
		t.Errorf("exit code %d, %+v: %s", code, r, stderr)
	}
}

func TestOddNamesStayInTheFolderAndApart(t *testing.T) {
	p := projecttest.New()
	for _, name := range []string{"A/B", "A-B", "a b", "Größe", strings.Repeat("é", 120)} {
		p.Screen(name)
	}
	p.Write("Up.gusx", "<ScreenSave />")
	p.Settings = `<ScreenReference Name="../Up" />`
	folder := t.TempDir()
	r, code, stderr := all(t, clitest.Save(t, p), folder)
	names := map[string]bool{}
	for _, picture := range r.Pictures {
		if names[strings.ToLower(picture.File)] = true; filepath.Dir(picture.File) != folder {
			t.Errorf("%s went to %s", picture.Element, picture.File)
		}
	}
	if written, _ := os.ReadDir(folder); code != 0 || len(names) != 6 || len(written) != 7 {
		t.Errorf("exit code %d, %+v: %s", code, r, stderr)
	}
}
