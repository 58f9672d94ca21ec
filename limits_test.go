package chicle_test

import (
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// tower has a screen over levels of components, each of which holds some of the next.
func tower(levels, each int) *projecttest.Project {
	files := projecttest.New()
	e := files.Screen("Main")
	for level := range levels {
		next := "C" + strconv.Itoa(level)
		for i := range each {
			e.Instance("I"+strconv.Itoa(i), next)
		}
		e = files.Component(next)
	}
	return files
}

func TestInputPastALimitIsRefusedInLittleMemory(t *testing.T) {
	for name, build := range map[string]func() *projecttest.Project{
		"nodes":   func() *projecttest.Project { return tower(10, 10) },
		"nesting": func() *projecttest.Project { return tower(limits.Nesting+10, 1) },
		"live rows": func() *projecttest.Project {
			files := tower(5, 10)
			for i := range 30 {
				files.Component("C4").Var("V"+strconv.Itoa(i), "float", 0.0).Row("", "V"+strconv.Itoa(i)+" = X")
			}
			return files
		},
		"row": func() *projecttest.Project {
			files := tower(0, 0)
			files.Screen("Main").Row("", "X = 1"+strings.Repeat(" + 1", limits.RowTokens))
			return files
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, build())
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, _ = g.Show("Screens/Main") // a refused element is reported too
			runtime.ReadMemStats(&after)
			if used := after.TotalAlloc - before.TotalAlloc; used > 200<<20 {
				t.Errorf("refusing took %d MB", used>>20)
			}
			g.wantProblems("limit")
		})
	}
}
