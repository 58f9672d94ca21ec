// Package docs_test checks the manual against the code.
package docs_test

import (
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const module = "github.com/chicle-ui/chicle"

// importable are the packages that a snippet may use without importing them.
var importable = []string{
	"embed", "errors", "fmt", "image", "image/color", "io/fs", "log", "log/slog", "os", "strconv", "strings", "testing", "time",
	"github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/ebiten/v2/inpututil",
	module, module + "/chicletest", module + "/controls", module + "/drawlist",
	module + "/ebitengine", module + "/hotreload", module + "/inspector", module + "/raster", module + "/svg",
}

// given is what a snippet may use without declaring it.
const given = `
var (
	project      *chicle.Project
	ui           *chicle.UI
	screen, node *chicle.Node
	view         *ebitengine.View
	files        embed.FS
	t            *testing.T
	err          error
)
`

var (
	goBlock    = regexp.MustCompile("(?ms)^```go\r?\n(.*?)^```")
	directive  = regexp.MustCompile(`(?m)^//go:(build|embed).*`)
	packageOf  = regexp.MustCompile(`(?m)^package \w+`)
	link       = regexp.MustCompile(`\]\(([^):#]+)[^):]*\)`)
	notAFault  = regexp.MustCompile(`^#|^$|declared and not used|imported and not used|missing return`)
	declaredAs = regexp.MustCompile(`(?m)^var (\w+)`)
)

func pages(t *testing.T) map[string]string {
	names, _ := filepath.Glob("*.md")
	texts := map[string]string{}
	for _, name := range append(names, "../README.md") {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(text)
	}
	return texts
}

// asFile makes a Go file of a whole file, some declarations or some statements.
func asFile(snippet, position string) string {
	snippet = position + directive.ReplaceAllString(snippet, "")
	if packageOf.MatchString(snippet) {
		return packageOf.ReplaceAllString(snippet, "package snippet")
	}
	head := "package snippet\n"
	for _, imported := range importable {
		if name := path.Base(strings.TrimSuffix(imported, "/v2")); strings.Contains(given+snippet, name+".") {
			head += fmt.Sprintf("import %q\n", imported)
		}
	}
	if _, err := parser.ParseFile(token.NewFileSet(), "", head+snippet, 0); err != nil {
		returns := ""
		if strings.Contains(snippet, "return err") {
			returns = " error"
		}
		return head + given + "func _()" + returns + " {\n" + snippet + "}\n"
	}
	return head + given + declaredAs.ReplaceAllString(snippet, "var _")
}

func TestEverySnippetCompiles(t *testing.T) {
	scratch, overlay, arguments := t.TempDir(), map[string]string{}, []string{"build", "-gcflags=-e", "-overlay"}
	arguments = append(arguments, filepath.Join(scratch, "overlay.json"))
	write := func(name string, data []byte) {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range pages(t) {
		for _, at := range goBlock.FindAllStringSubmatchIndex(text, -1) {
			folder := fmt.Sprint("snippet", len(overlay))
			position := fmt.Sprintf("//line %s:%d\n", name, strings.Count(text[:at[2]], "\n")+1)
			file := filepath.Join(scratch, folder+".go")
			write(file, []byte(asFile(text[at[2]:at[3]], position)))
			overlay[folder+"/snippet.go"], arguments = file, append(arguments, "./"+folder)
		}
	}
	described, _ := json.Marshal(map[string]map[string]string{"Replace": overlay})
	write(arguments[3], described)
	output, err := exec.Command("go", arguments...).CombinedOutput()
	if len(overlay) == 0 || err != nil && len(output) == 0 {
		t.Fatalf("%d snippets: %v", len(overlay), err)
	}
	for line := range strings.Lines(string(output)) {
		if line = strings.TrimSpace(line); !notAFault.MatchString(line) && !strings.HasPrefix(line, "go: downloading") {
			t.Error(line)
		}
	}
}

func TestEveryLinkLeadsToAFile(t *testing.T) {
	for name, text := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(goBlock.ReplaceAllString(text, ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), match[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
