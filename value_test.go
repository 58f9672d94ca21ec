package chicle_test

import (
	"testing"

	"github.com/chicle-ui/chicle"
)

func TestValueOf(t *testing.T) {
	type level uint8
	type title string
	for given, want := range map[any]any{
		nil: nil, true: true, int64(-3): -3, level(7): 7, int64(1) << 40: float64(1 << 40), float32(0.5): float32(0.5),
		0.1: 0.1, title("Reef"): "Reef", chicle.SizeRatio: "Ratio", chicle.ValueOf(4): 4,
	} {
		if v := chicle.ValueOf(given); !v.Exists() || v.Interface() != want {
			t.Errorf("ValueOf(%#v) is %#v, want %#v", given, v.Interface(), want)
		}
	}
	if v := chicle.ValueOf(struct{}{}); v.Exists() {
		t.Errorf("a struct gave the value %v", v)
	}
}

func TestValueOfAllocatesNothing(t *testing.T) {
	number, text := 1e6, t.Name()
	var values [4]chicle.Value
	wantNoAllocation(t, func() {
		number++
		values = [...]chicle.Value{chicle.ValueOf(number), chicle.ValueOf(int(number)), chicle.ValueOf(text), chicle.ValueOf(values[0])}
	})
}
