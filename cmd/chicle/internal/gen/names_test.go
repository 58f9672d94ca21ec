package gen_test

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/gen"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/projecttest"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A compiler checks generated code as go build would.
type compiler struct {
	positions *token.FileSet
	config    types.Config
}

func newCompiler() *compiler {
	positions := token.NewFileSet()
	return &compiler{positions, types.Config{Importer: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
		archive, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(archive)))
	})}}
}

// check returns the package, and the strings that the code holds.
func (c *compiler) check(t *testing.T, source []byte) (checked *types.Package, literals map[string]bool) {
	t.Helper()
	if again, err := format.Source(source); err != nil || !bytes.Equal(again, source) {
		t.Fatalf("gofmt would change the code: %v\n%s", err, source)
	}
	file, err := parser.ParseFile(c.positions, "", source, 0)
	must(t, err)
	if checked, err = c.config.Check("", c.positions, []*ast.File{file}, nil); err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	literals = map[string]bool{}
	for node := range ast.Preorder(file) {
		if literal, ok := node.(*ast.BasicLit); ok {
			text, _ := strconv.Unquote(literal.Value)
			literals[text] = true
		}
	}
	return checked, literals
}

func TestAnyNamesGiveValidCode(t *testing.T) {
	parts := []string{
		"A", "a", "A", "a b", "B", "2", "_", "_2", "func", "Node", "Style", "Of", "Set", "Show", "Add", "Play", "State", "Value", "In", "Values",
		"Button", "Instance", "é", "ß", "開始", "😀", `"`, "`", "''", "``", "\n", "\n//go:embed x\n", "*/", "{{.}}", "%s", "\uFEFF", "\u202E", "ReadByte",
	}
	c := newCompiler()
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var used []string
		name := func() string {
			used = append(used, parts[random.IntN(len(parts))])
			for random.IntN(3) == 0 {
				used[len(used)-1] += parts[random.IntN(len(parts))]
			}
			return used[len(used)-1]
		}
		p := projecttest.New()
		elements := []*projecttest.Element{p.Component("Styles"), p.Component("A").Behavior("ButtonBehavior"), p.Screen("A")}
		for range 4 {
			elements = append(elements, p.Screen("S/"+fileName(name())), p.Component(fileName(name())))
		}
		var instances []string
		for _, e := range elements {
			for range 5 {
				e.State("Default").Instance(name(), "Text")
				instances = append(instances, used[len(used)-1])
				e.Var(name(), "int", 1).Animate(projecttest.Animation{Name: name()}).State(fileName(name()) + "/" + name()).State(fileName(name()))
			}
		}
		source := generate(t, p)
		_, literals := c.check(t, source)
		for _, instance := range instances {
			if !literals[instance] && !strings.Contains(instance, ".") {
				t.Errorf("seed %d: the instance %q is not in the code", seed, instance)
			}
		}
		if bytes.Contains(source, []byte("\n//go:")) || bytes.Contains(source, []byte(") ReadByte(")) {
			t.Errorf("seed %d: a name became a directive, or a method that go vet refuses", seed)
		}
		slices.Reverse(p.Elements)
		for _, e := range elements {
			slices.Reverse(e.Instances)
		}
		if !bytes.Equal(generate(t, p), source) {
			t.Errorf("seed %d: the code depends on the order in the editor", seed)
		}
	}
}

func fileName(name string) string { return "x" + strings.ReplaceAll(name, "/", "") + "x" }

func TestEveryControlAndTypeCompiles(t *testing.T) {
	p := projecttest.New()
	for _, control := range controls.Standard() {
		p.Component(control.Behavior).Behavior(control.Behavior)
	}
	styles := p.Component("Styles").Var("Huge", "double?", nil).Var("Mine", "TheGamesOwnEnum", 2)
	for _, standard := range []string{"Text", "Sprite", "Rectangle", "Container"} {
		styles.Instance(standard, standard)
		for v := range schema.VarCount {
			styles.Expose(standard+"."+v.String(), standard+v.String())
		}
	}
	checked, _ := newCompiler().check(t, generate(t, p))
	for _, control := range controls.Standard() {
		component := types.NewPointer(checked.Scope().Lookup(control.Behavior).Type())
		if found, _, _ := types.LookupFieldOrMethod(component, true, checked, "Node"); found == nil || found.Type().String() != "*github.com/chicle-ui/chicle.Node" {
			t.Errorf("a component with %s has no field Node", control.Behavior)
		}
		methods := types.NewMethodSet(component)
		// Each method that a type inherits is compiled again, so a node's would slow every build of a game.
		if methods.Lookup(nil, "Control") != nil || methods.Len() == 0 || methods.Len() > 100 {
			t.Errorf("a component with %s has %d methods, want those of its control alone", control.Behavior, methods.Len())
		}
	}
}

func TestEmptyProjectCompiles(t *testing.T) { newCompiler().check(t, generate(t, projecttest.New())) }

func BenchmarkSource(b *testing.B) {
	for _, size := range []int{100, 1000} {
		b.Run(fmt.Sprint(size, " components"), func(b *testing.B) {
			files := projecttest.Catalog(size).Save()
			for b.Loop() {
				_, err := gen.Source(files, projecttest.File, gen.Options{Package: "ui"})
				must(b, err)
			}
		})
	}
}
