package chicle_test

import (
	"math"
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestAFontScaleThatWouldHideAllTextCountsAsOne(t *testing.T) {
	g := start(t, projecttest.New())
	for _, scale := range []float64{0, -2, math.NaN(), math.Inf(1)} {
		g.SetFontScale(2)
		g.SetFontScale(float32(scale))
		wantEqual(t, "the scale", g.FontScale(), 1)
	}
}
