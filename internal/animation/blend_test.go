package animation_test

import (
	"math"
	"testing"

	"github.com/chicle-ui/chicle/internal/animation"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/schema"
)

func TestEase(t *testing.T) {
	// In at 0.5, Out at 0.25, and InOut at 0.25, from the published formulas.
	for shape, want := range map[gumfile.Interpolation][3]float64{
		gumfile.Linear:      {0.5, 0.25, 0.25},
		gumfile.Instant:     {1, 0, 0},
		gumfile.Quadratic:   {0.25, 0.4375, 0.125},
		gumfile.Cubic:       {0.125, 0.578125, 0.0625},
		gumfile.Quartic:     {0.0625, 0.683594, 0.03125},
		gumfile.Quintic:     {0.03125, 0.762695, 0.015625},
		gumfile.Sinusoidal:  {0.292893, 0.382683, 0.146447},
		gumfile.Circular:    {0.133975, 0.661438, 0.066987},
		gumfile.Exponential: {0.03125, 0.823223, 0.015625},
		gumfile.Back:        {-0.087698, 0.817410, -0.099682},
		gumfile.Elastic:     {-0.015625, 0.911612, 0.011969},
		gumfile.Bounce:      {0.234375, 0.472656, 0.117188},
	} {
		for easing, progress := range map[gumfile.Easing]float64{gumfile.EaseIn: 0.5, gumfile.EaseOut: 0.25, gumfile.EaseInOut: 0.25} {
			if got := animation.Ease(shape, easing, progress); math.Abs(got-want[easing]) > 1e-6 {
				t.Errorf("shape %d, easing %d: got %v, want %v", shape, easing, got, want[easing])
			}
			if animation.Ease(shape, easing, 0) != 0 || animation.Ease(shape, easing, 1) != 1 {
				t.Errorf("shape %d, easing %d does not run from 0 to 1", shape, easing)
			}
		}
		if got := animation.Ease(shape, gumfile.EaseInOut, 0.75); shape != gumfile.Instant && math.Abs(got+want[2]-1) > 1e-6 {
			t.Errorf("shape %d is not symmetrical: %v", shape, got)
		}
	}
}

func TestBlend(t *testing.T) {
	left, right := schema.EnumHorizontalAlignment.Value(0), schema.EnumHorizontalAlignment.Value(2)
	for _, test := range []struct {
		a, b  schema.Value
		share float32
		want  schema.Value
	}{
		{schema.Float(10), schema.Float(20), 0.25, schema.Float(12.5)},
		{schema.Float(10), schema.Float(20), 1.5, schema.Float(25)},
		{schema.Float(1e9), schema.Float(0.1), 1, schema.Float(0.1)},
		{schema.Double(0), schema.Double(1), 0.5, schema.Double(0.5)},
		{schema.Int(0), schema.Int(5), 0.5, schema.Int(3)},
		{schema.Int(-5), schema.Int(-9), 0.25, schema.Int(-6)},
		{schema.Int(0), schema.Int(math.MaxInt32), 1.5, schema.Int(math.MaxInt32)},
		{schema.Int(10), schema.Float(11), 0.5, schema.Float(10.5)},
		{schema.Float(float32(math.Inf(1))), schema.Float(5), 0.5, schema.Float(5)},
		{schema.Bool(true), schema.Bool(false), 0.99, schema.Bool(true)},
		{schema.Bool(true), schema.Bool(false), 1, schema.Bool(false)},
		{schema.String("a"), schema.String("b"), 0.01, schema.String("b")},
		{left, right, 0.5, right},
		{schema.Null(), schema.Float(8), 0.5, schema.Float(8)},
		{schema.Float(8), schema.Null(), 0.5, schema.Null()},
	} {
		if got := animation.Blend(test.a, test.b, test.share); got != test.want {
			t.Errorf("%v to %v at %v: got %#v, want %#v", test.a, test.b, test.share, got, test.want)
		}
	}
}
