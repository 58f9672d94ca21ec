package chicle_test

import (
	"slices"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/analysis"
)

// A check builds few nodes. Its slow twin shows every element, in each of its states in turn.
func TestCheckFindsWhatAGameMeets(t *testing.T) {
	for seed := range uint64(150) {
		files := newDesigner(seed).files
		g := start(t, files)
		for _, element := range g.Project().Elements() {
			n, err := g.Show(element)
			must(t, err)
			for _, category := range n.Categories() {
				for _, state := range n.States(category) {
					must(t, n.SetState(category, state))
					g.Frame()
					n.ResetAll()
				}
			}
			g.Frame()
		}
		found := analysis.Check(g.Project(), chicle.Options{})
		for _, met := range g.problems {
			same := func(p *chicle.Problem) bool { return p.Code == met.Code && (p.Place == met.Place || met.Line == 0) }
			if !slices.ContainsFunc(found, same) {
				t.Errorf("seed %d: check misses %v", seed, met)
			}
		}
	}
}
