package schema_test

import (
	"math"
	"testing"

	"github.com/chicle-ui/chicle/internal/schema"
)

func TestValuesPrintAsInCSharp(t *testing.T) {
	for want, value := range map[string]schema.Value{
		"True":                   schema.Bool(true),
		"-12":                    schema.Int(-12),
		"0":                      schema.Float(0),
		"0.1":                    schema.Float(0.1),
		"0.10000000149011612":    schema.Double(float64(float32(0.1))),
		"0.0001":                 schema.Float(0.0001),
		"-1.5E-05":               schema.Double(-0.000015),
		"100000000":              schema.Float(1e8),
		"1E+09":                  schema.Float(1e9),
		"10000000000000000":      schema.Double(1e16),
		"1.2345678901234568E+17": schema.Double(123456789012345678),
		"-Infinity":              schema.Double(math.Inf(-1)),
		"Center":                 schema.EnumHorizontalAlignment.Value(1),
	} {
		if got := value.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestConvert(t *testing.T) {
	var refused schema.Value
	infinity := schema.Float(float32(math.Inf(1)))
	right := schema.EnumHorizontalAlignment.Value(2)
	for _, test := range []struct {
		typ        string
		from, want schema.Value
	}{
		{"int", schema.Float(-2.9), schema.Int(-2)},
		{"int", schema.Double(math.MaxInt32 + 0.5), schema.Int(math.MaxInt32)},
		{"int", schema.Float(3e9), refused},
		{"int", schema.Double(math.NaN()), refused},
		{"int", right, refused},
		{"float", schema.Double(0.1), schema.Float(0.1)},
		{"float", schema.String("12"), refused},
		{"float", schema.Bool(true), refused},
		{"float", infinity, refused},
		{"float", schema.Null(), refused},
		{"float?", schema.Null(), schema.Null()},
		{"float?", infinity, infinity},
		{"float?", schema.Double(1e300), refused},
		{"double", schema.Int(3), schema.Double(3)},
		{"bool", schema.Int(1), refused},
		{"string", right, schema.String("Right")},
		{"HorizontalAlignment", schema.String("Right"), right},
		{"HorizontalAlignment", schema.Int(2), right},
		{"HorizontalAlignment", schema.Int(3), refused},
		{"HorizontalAlignment", schema.Float(2), refused},
		{"HorizontalAlignment", schema.String("Sideways"), refused},
		{"VerticalAlignment", right, refused},
	} {
		typ, _ := schema.TypeNamed(test.typ)
		if got, ok := typ.Convert(test.from); ok != (test.want != refused) || ok && got != test.want {
			t.Errorf("%s into %s: got %s, %v; want %s", test.from.Quoted(), typ, got.Quoted(), ok, test.want.Quoted())
		}
	}
}
