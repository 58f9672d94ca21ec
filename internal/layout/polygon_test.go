package layout_test

import (
	"testing"

	"github.com/chicle-ui/chicle/internal/layout"
)

func FuzzPoints(f *testing.F) {
	f.Add("0,0 32,0 -1.5e1,32")
	f.Add("Inf,1 1e39,2 NaN,3 , 4,5,6")
	f.Fuzz(func(t *testing.T, points string) {
		for x, y := range layout.Points(points) {
			if notFinite(x) || notFinite(y) {
				t.Errorf("%q has the point %v,%v", points, x, y)
			}
		}
	})
}
