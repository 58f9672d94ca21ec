package play_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/clitest"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/play"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

func savedProject(tb testing.TB) (dir string) {
	p := projecttest.New()
	p.Component("Styles").Var("Gap", "float", 4.0)
	p.Screen("Main").Instance("Label", "Text").Set("Label.Text", "ab").Set("Label.Width", 50.0).Set("Label.Height", 20.0).
		Row("Label", "X = Components/Styles.Gap").Row("Label", "Y = @Width / 2")
	return clitest.Save(tb, p)
}

func run(script string, args ...string) (code int, answers []string, stderr string) {
	command := play.Command()
	command.SetIn(strings.NewReader(script))
	code, stdout, stderr := clitest.Run(command, args...)
	return code, strings.FieldsFunc(stdout, func(r rune) bool { return r == '\n' }), stderr
}

func TestAScriptIsAnsweredAndGoesOnAfterAnError(t *testing.T) {
	script := "\ufeff# as Notepad saves it\r\nsize 100 80\r\nshow Screens/Main\r\n\r\n" + `set Label.Width 30
get Label.Y
style Components/Styles Gap 9
sho Screens/Main
set Label.Width
reset Label.Width
add . Extra Standards/Container
remove Extra
dump
problems
echo done`
	code, answers, _ := run(script, savedProject(t))
	want := []string{
		`{"value":15}`,
		`{"error":"unknown-name there is no step \"sho\" (did you mean \"show\"?)"}`,
		`{"error":"the step is written: set PATH JSON"}`,
		`{"nodes":[{"path":"","x":0,"y":0,"width":100,"height":80},{"path":"Label","parent":"","x":9,"y":25,"width":50,"height":20,"lines":["ab"]}]}`,
		`{"problems":[]}`,
		`{"echo":"done"}`,
	}
	if diff := cmp.Diff(want, answers); code != 0 || diff != "" {
		t.Errorf("exit code %d; answers (-want +got):\n%s", code, diff)
	}
}

func TestMeasureCountsTimeAndBytes(t *testing.T) {
	_, answers, _ := run("show Screens/Main\nmeasure 1 load ; show Screens/Main", savedProject(t))
	var got struct{ Ns, Bytes float64 }
	if err := json.Unmarshal([]byte(answers[0]), &got); err != nil || got.Ns <= 0 || got.Bytes <= 0 {
		t.Errorf("got %s, %v; want a time and some bytes", answers[0], err)
	}
}

func TestABadProjectFailsWithItsFileAndLine(t *testing.T) {
	dir := savedProject(t)
	file := filepath.Join(dir, projecttest.File)
	if err := os.WriteFile(file, []byte("<GumProjectSave>\n<Version>1</Versio>"), 0o600); err != nil {
		t.Fatal(err)
	}
	for argument, want := range map[string]string{dir: file + ":2:", t.TempDir(): "no project file", file + "x": file + "x"} {
		if code, _, stderr := run("", argument); code != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: got code %d and %q, want 1 and %q", argument, code, stderr, want)
		}
	}
	if code, _, stderr := run(""); code != 2 || !strings.Contains(stderr, "--help") {
		t.Errorf("with no argument: got code %d and %q, want 2 and a pointer to the help", code, stderr)
	}
}

func FuzzScript(f *testing.F) {
	dir := savedProject(f)
	f.Add("show Screens/Main\nset Label.Text \"[Color=Red]x\"\nadd Label A Standards/Sprite 0\nget Label.A.AbsoluteX\ndraw\ndump")
	f.Add("show Screens/Main\nsize 1e9 -1\nset Label.Width 3e38\nmove 1 2\ndown\nup\nwheel 3\nkey Shift+Tab\ntype \"a\"\ntick 1\nplay A.B\nitems Label 3")
	f.Add("language 1\nstyle Standards/Text FontSize 2.5\nreload\nload\nremove .\nreset X\nproblems")
	f.Fuzz(func(t *testing.T, script string) {
		if strings.Contains(script, "png") || strings.Contains(script, "measure") {
			t.Skip("one writes files, and the other takes as long as it is told to")
		}
		code, answers, stderr := run(script, dir)
		if code != 0 {
			t.Fatalf("exit code %d: %s", code, stderr)
		}
		for _, answer := range answers {
			if !json.Valid([]byte(answer)) {
				t.Errorf("%q is not JSON", answer)
			}
		}
	})
}
