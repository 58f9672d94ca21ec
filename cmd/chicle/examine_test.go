package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// saveToExamine writes a small sound project, as edited, into the folder ui of a new working folder.
func saveToExamine(t *testing.T, edit func(p *projecttest.Project, main *projecttest.Element)) {
	t.Helper()
	p := projecttest.New()
	p.Component("Styles").Var("Gap", "float", 4.0).Instance("Primary", "Text").State("Theme/Roomy").Set("Gap", 10.0)
	p.Component("Card").Instance("Label", "Text").Expose("Label.Text", "Title").Row("Label", "X = Components/Styles.Gap * 2").
		Animate(projecttest.Animation{Name: "Show"}).State("Look/Hot").Set("Label.X", 1.0)
	main := p.Screen("Main").Instance("A", "Card")
	if edit != nil {
		edit(p, main)
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS("ui", p.Save()); err != nil {
		t.Fatal(err)
	}
}

// examine runs a command line, checks its exit code and what it must say, and returns its standard output.
func examine(t *testing.T, line string, wantCode int, wantSaid ...string) string {
	t.Helper()
	var out, complaints bytes.Buffer
	command := root()
	command.SetArgs(strings.Fields(line))
	command.SetOut(&out)
	command.SetErr(&complaints)
	code := cli.Run(command)
	said := strings.ReplaceAll(out.String()+complaints.String(), "ui"+string(filepath.Separator)+"Screens"+string(filepath.Separator), "ui/Screens/")
	if code != wantCode {
		t.Errorf("chicle %s exits with %d, want %d:\n%s", line, code, wantCode, said)
	}
	for _, part := range wantSaid {
		if !strings.Contains(said, part) {
			t.Errorf("chicle %s does not say %q:\n%s", line, part, said)
		}
	}
	return out.String()
}

func examineJSON[T any](t *testing.T, line string, wantCode int) (answer T) {
	t.Helper()
	if err := json.Unmarshal([]byte(examine(t, line+" --json", wantCode)), &answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestCheckFailsOnErrorsAlone(t *testing.T) {
	saveToExamine(t, nil)
	examine(t, "check ui --strict", 0, "no problems")
	examine(t, "check ui --json", 0, `"problems": []`)

	saveToExamine(t, func(_ *projecttest.Project, main *projecttest.Element) { main.Set("A.Parent", "Gone") })
	examine(t, "check ui", 0, "missing-parent warning: ", "0 errors, 1 warning")
	examine(t, "check ui --strict", 1)

	saveToExamine(t, func(_ *projecttest.Project, main *projecttest.Element) { main.Row("A", "X = A.Lable.X") })
	examine(t, "check ui/Game.gumx", 1, "ui/Screens/Main.gusx:9:21: GUM0009 on the right side of `X = A.Lable.X`: Components/Card has no instance \"Lable\"\n"+
		"    <string>X = A.Lable.X</string>\n"+
		"                ^\n"+
		"    did you mean \"Label\"?\n\n1 error, 0 warnings\n")
	answer := examineJSON[struct {
		Errors   int
		Problems []struct{ Severity, Code, File string }
	}](t, "check ui", 1)
	if p := answer.Problems[0]; answer.Errors != 1 || p.Severity != "error" || p.Code != "GUM0009" || p.File != filepath.Join("ui", "Screens", "Main.gusx") {
		t.Errorf("the JSON is %+v", answer)
	}
}

func TestCheckReportsABrokenProjectFileLikeAnyOther(t *testing.T) {
	saveToExamine(t, nil)
	if err := os.WriteFile("ui/Game.gumx", []byte("<GumProjectSave>\n<Version>\x1b[2J</Wrong>"), 0o600); err != nil {
		t.Fatal(err)
	}
	if out := examine(t, "check ui", 1, "Game.gumx:2:", "malformed-file", "1 error"); strings.Contains(out, "\x1b") {
		t.Errorf("a file's control characters reach the terminal: %q", out)
	}
	examine(t, "check ui --json", 1, `"code": "malformed-file"`)
}

func TestWhy(t *testing.T) {
	saveToExamine(t, func(p *projecttest.Project, _ *projecttest.Element) {
		p.Screen("Other").Row("", "Y = Components/Styles.Gap").Row("", "X = (").Var("Password", "string", "")
	})
	examine(t, "why ui Screens/Main A.Label.X", 0, "Screens/Main.A.Label.X = 8\n", "* row       8  `X = Components/Styles.Gap * 2`",
		"Card.gucx:11\n    Components/Styles.Gap = 4\n", "Styles.gucx:6")
	examine(t, "why ui Screens/Main A.Label.X --theme Roomy", 0, "X = 20\n", "chosen by style")
	examine(t, "why ui Components/Card Label.X --state Hot", 0, "* state     1  in Look/Hot")
	examine(t, "why ui Components/Styles Gap", 0, "read by\n", "Label.X  `X = Components/Styles.Gap * 2`", "ui/Screens/Other.gusx:")
	examine(t, "why ui Components/Styles Primary.Color", 0, "Primary.Red = ", "Primary.Green = ", "Primary.Blue = ")
	examine(t, "why ui Screens/Other Password --set Password=hunter2", 0, "= (secret)")
	examine(t, "why ui Screens/Mian X", 1, `"Screens/Main"?`)
	examine(t, "why ui Screens/Main A.Titel", 1, `"Title"?`)

	type explanation struct {
		Value float64
		Steps []struct {
			Stands bool
			Inputs []struct{ Element string }
		}
	}
	e := examineJSON[[]explanation](t, "why ui Screens/Main A.Label.X", 0)[0]
	if last := e.Steps[len(e.Steps)-1]; e.Value != 8 || !last.Stands || last.Inputs[0].Element != "Components/Styles" {
		t.Errorf("the JSON is %+v", e)
	}
}

func TestGraph(t *testing.T) {
	saveToExamine(t, func(p *projecttest.Project, main *projecttest.Element) {
		main.Row("", "X = Y + Nope").Row("", "Y = X")
		p.Component("Orphan").Base("Gone")
	})
	examine(t, "graph ui", 0, `v1 -> v0`, `[label="loop", color=`, `"Nope (missing)", style=dashed`, "left out: ", "Gone")
	examine(t, "graph ui --mermaid", 0, "flowchart LR\n", `-->|"loop"|`, "linkStyle ")
	if out := examine(t, "graph ui Components/Styles Gap", 0, `"Gap", style=filled`, `"Label.X"`); strings.Contains(out, "Screens/Main") {
		t.Errorf("the graph around Gap has other rows:\n%s", out)
	}
	examine(t, "graph ui Components/Styles Gop", 1, `"Gap"?`)
	examine(t, "graph ui Components/Stiles", 1, `"Components/Styles"?`)
	g := examineJSON[struct{ Edges []struct{ Row string } }](t, "graph ui Components/Card", 0)
	if len(g.Edges) != 1 || g.Edges[0].Row != "X = Components/Styles.Gap * 2" {
		t.Errorf("the JSON is %+v", g)
	}
}

func TestNamesInAGraphStayText(t *testing.T) {
	names := []string{`a"] x -> y [label="b`, `back\`, `\N\G\n`, "<b>&amp;</b>", "`md` *x* _y_", "#35; %% $$x$$ fa:fa-car", "end|{é}"}
	saveToExamine(t, func(_ *projecttest.Project, main *projecttest.Element) {
		for _, name := range names {
			main.Instance(name, "Text").Row(name, "X = Width")
		}
	})
	wantLabels := func(t *testing.T, labels []string) {
		for _, name := range names {
			if !slices.Contains(labels, name+".X") {
				t.Errorf("%q is not among the labels %q", name+".X", labels)
			}
		}
	}
	t.Run("mermaid", func(t *testing.T) {
		var labels []string
		for _, match := range regexp.MustCompile(`(?m)^ +v\d+\["((?:[\pL\d ./]|#\d+;)*)"\]$`).FindAllStringSubmatch(examine(t, "graph ui --mermaid", 0), -1) {
			labels = append(labels, html.UnescapeString(strings.ReplaceAll(match[1], "#", "&#")))
		}
		wantLabels(t, labels)
	})
	t.Run("dot", func(t *testing.T) {
		if _, err := exec.LookPath("dot"); err != nil {
			t.Skip("Graphviz is not installed")
		}
		dot := exec.Command("dot", "-Tsvg")
		dot.Stdin = strings.NewReader(examine(t, "graph ui", 0))
		picture, err := dot.Output()
		var svg struct {
			Labels []string `xml:"g>g>text"`
		}
		if err != nil || xml.Unmarshal(picture, &svg) != nil {
			t.Fatalf("dot gives %v:\n%s", err, picture)
		}
		wantLabels(t, svg.Labels)
	})
}

func TestList(t *testing.T) {
	saveToExamine(t, func(p *projecttest.Project, _ *projecttest.Element) { p.Component("Orphan").Base("Gone") })
	examine(t, "list ui", 0, "Components/Card    Standards/Container  2      1       1\n", "(cannot be built: missing-element)")
	examine(t, "list ui Components/Card", 0, "instance   Label            Standards/Text\n", "variable   Title            string\n",
		"state      Look/Hot\n", "animation  Show\n")
	examine(t, "list ui Card", 1, `"Components/Card"?`)
	examine(t, "list ui Components/Orphan", 1, "missing-element")
	all := examineJSON[[]struct {
		Name   string
		States []string
	}](t, "list ui", 0)
	if len(all) != 4 || all[1].Name != "Components/Card" || !slices.Equal(all[1].States, []string{"Look/Hot"}) {
		t.Errorf("the JSON is %+v", all)
	}
}
