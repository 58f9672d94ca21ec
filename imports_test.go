package chicle_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const modulePath = "github.com/chicle-ui/chicle"

// linkedPackages returns what each package of the module links, at any depth, on a target such as "js/wasm".
func linkedPackages(t *testing.T, target string) map[string][]string {
	t.Helper()
	system, architecture, _ := strings.Cut(target, "/")
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+architecture), t.Output()
	output, err := list.Output()
	must(t, err)
	linked := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		names := strings.Fields(line)
		linked[names[0]] = names[1:]
	}
	return linked
}

// inPackages reports whether a package is one of some others, or lies under one. "./" stands for the module.
func inPackages(name string, others ...string) bool {
	return slices.ContainsFunc(others, func(other string) bool {
		return strings.HasPrefix(name+"/", strings.Replace(other, "./", modulePath+"/", 1)+"/")
	})
}

func TestGamesLinkOnlyWhatTheyImport(t *testing.T) {
	const engine = "github.com/hajimehoshi/ebiten/v2"
	extras := []string{
		"./cmd", "./hotreload", "./inspector", "./chicletest", "./controls", "./svg", "./internal/analysis",
		"github.com/fsnotify", "github.com/spf13", "github.com/srwiley", "net/http",
	}
	for _, target := range []string{"linux/amd64", "windows/amd64", "darwin/arm64", "js/wasm"} {
		linked := linkedPackages(t, target)
		game := slices.Concat(linked[modulePath], linked[modulePath+"/ebitengine"])
		if !slices.Contains(game, engine) {
			t.Fatalf("%s: go list does not show Ebitengine in a game", target)
		}
		for _, name := range game {
			if inPackages(name, extras...) {
				t.Errorf("%s: a game that imports only chicle and ebitengine links %s", target, name)
			}
		}
		for name, all := range linked {
			hasEngine := slices.ContainsFunc(all, func(dependency string) bool { return inPackages(dependency, engine) })
			if hasEngine && !inPackages(name, "./ebitengine", "./cmd", "./examples") {
				t.Errorf("%s: %s links Ebitengine", target, name)
			}
		}
	}
}
