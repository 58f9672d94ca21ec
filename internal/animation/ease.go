package animation

import (
	"math"

	"github.com/chicle-ui/chicle/internal/gumfile"
)

// Ease maps progress from 0 to 1 onto one of Robert Penner's curves. Back and Elastic overshoot that range.
func Ease(shape gumfile.Interpolation, easing gumfile.Easing, progress float64) float64 {
	switch {
	case progress <= 0:
		return 0
	case progress >= 1:
		return 1
	case shape == gumfile.Linear:
		return progress
	case shape == gumfile.Instant && easing == gumfile.EaseIn:
		return 1
	case shape == gumfile.Instant:
		return 0
	case easing == gumfile.EaseIn:
		return easeIn(shape, progress, false)
	case easing == gumfile.EaseOut:
		return 1 - easeIn(shape, 1-progress, false)
	case progress < 0.5:
		return easeIn(shape, 2*progress, true) / 2
	}
	return 1 - easeIn(shape, 2-2*progress, true)/2
}

// easeIn is the curve that the other easings mirror. Back and Elastic swing wider as one half of an in-and-out curve.
func easeIn(shape gumfile.Interpolation, t float64, half bool) float64 {
	switch shape {
	case gumfile.Quadratic:
		return t * t
	case gumfile.Cubic:
		return t * t * t
	case gumfile.Quartic:
		return t * t * t * t
	case gumfile.Quintic:
		return t * t * t * t * t
	case gumfile.Sinusoidal:
		return 1 - math.Cos(t*math.Pi/2)
	case gumfile.Circular:
		return 1 - math.Sqrt(1-t*t)
	case gumfile.Exponential:
		return math.Exp2(10 * (t - 1))
	case gumfile.Bounce:
		return fall(1 - t)
	case gumfile.Back:
		pull := 1.70158 // overshoots by a tenth
		if half {
			pull *= 1.525
		}
		return t * t * (t + pull*(t-1))
	case gumfile.Elastic:
		period := 0.3
		if half {
			period *= 1.5
		}
		return math.Exp2(10*(t-1)) * math.Cos(2*math.Pi*(t-1)/period)
	}
	return t
}

// fall is the height of a ball dropped from 1, which bounces three times, each a quarter as high, and lands at t = 1.
func fall(t float64) float64 {
	t *= 2.75 // in units of the first drop
	reach := 1.0
	for bounce := 0; bounce < 3 && t > reach; bounce++ {
		t -= 1.5 * reach // to the top of the next arc
		reach /= 2
	}
	return reach*reach - t*t
}
