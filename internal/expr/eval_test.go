package expr_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/schema"
)

var variables = map[string]schema.Value{
	"Seven":  schema.Int(7),
	"Lowest": schema.Int(math.MinInt32),
	"Half":   schema.Float(0.5),
	"On":     schema.Bool(true),
	"Name":   schema.String("Ann"),
	"Align":  schema.EnumHorizontalAlignment.Value(1),
	"Valign": schema.EnumVerticalAlignment.Value(1),
	"Unset":  schema.Null(),
}

func inputsOf(row *expr.Row) []schema.Value {
	var inputs []schema.Value
	for _, ref := range row.Reads {
		inputs = append(inputs, variables[ref.Path])
	}
	return inputs
}

func TestEval(t *testing.T) {
	var none schema.Value
	yes, no := schema.Bool(true), schema.Bool(false)
	for text, want := range map[string]schema.Value{
		"2 + 3 * 4 - 1":           schema.Int(13),
		"20 - 4 - (3 - 1)":        schema.Int(14),
		"-Seven / 2":              schema.Int(-3),
		"-Seven % 4":              schema.Int(-3),
		"Seven / 2f":              schema.Float(3.5),
		"Seven / 2.0":             schema.Double(3.5),
		"7.5f % 2":                schema.Float(1.5),
		".5 + 1e1 + 2d + 5E-1":    schema.Double(13),
		"2147483647 + 1":          schema.Int(math.MinInt32),
		"2147483647 * 2147483647": schema.Int(1),
		"3000000000":              schema.Double(3e9),
		"16777217 + 0f":           schema.Float(16777216),

		"Half == 0.5 && Seven == 7f":        yes,
		"0.1f == 0.1":                       no,
		"On || On && !On":                   yes,
		"1 < 2 == 2 <= 2":                   yes,
		`Align == "Center"`:                 yes,
		`"center" != Align`:                 yes,
		`Name == "Ann" && Align == Align`:   yes,
		"Seven > 9 ? 1 : Seven > 5 ? 2 : 3": schema.Int(2),
		"(On ? 7 : 1.5) / 2":                schema.Int(3),
		"On ? 1 : Missing / 0":              schema.Int(1),
		"(On ? !On : On) ? 1 : 2":           schema.Int(2),

		`1 + 2 + Name + 1 + 0.1f`:                   schema.String("3Ann10.1"),
		`"\"\\\t\x41-\u00e9\uD83D\uDE00\U0001F600"`: schema.String("\"\\\tA-é😀😀"),

		"Sin(180) + Cos(-90) + Tan(540)":        schema.Double(0),
		`"" + Sin(-180) + Tan(180)`:             schema.String("00"),
		"Sin(150) + Cos(60) + Tan(45)":          schema.Double(2),
		"Sin(270) + Cos(180) + Tan(-45)":        schema.Double(-3),
		"Round(Sin(20) * 1e6)":                  schema.Double(342020),
		"Round(Cos(200) * 1e6)":                 schema.Double(-939693),
		"Round(2.5) * 10 + Round(3.5)":          schema.Double(24),
		"Floor(-1.5) + Ceiling(1.1f) + Sqrt(9)": schema.Double(3),
		"Abs(-Seven) / 2":                       schema.Int(3),
		"Min(Seven, 9) + Max(Half, 0)":          schema.Float(7.5),
		"Clamp(Seven, 0, 5) + Clamp(-1, 2, 5)":  schema.Int(7),

		"Unset": schema.Null(), "(Unset)": none, "On ? Unset : 1": none, "Unset + 1": none, "Unset == Unset": none, "null": none,
		"Missing": none, "1 + Missing": none, "On || Missing": none, "Name + Unset": none,
		"1 / 0": none, "Half / 0": none, "1 % 0": none, "1.0 % 0": none, "Lowest / -1": none, "Sqrt(-1)": none, "Tan(90)": none,
		"1 - Align": none, "Name + On": none, "Name + Align": none, "Name < Name": none, "Name == 1": none, "Align == Valign": none,
		"!1": none, "-On": none, "1 && On": none, "1 ? 2 : 3": none, "Min(Name, 1)": none,
	} {
		row := parse(t, "X = "+text)
		if got := row.Code().Eval(inputsOf(row)); got != want {
			t.Errorf("%s: got %#v, want %#v", text, got, want)
		}
	}
}

func TestBuiltTextIsBounded(t *testing.T) {
	half := []schema.Value{schema.String(strings.Repeat("a", limits.TextBytes/2))}
	if got := parse(t, "X = T + T").Code().Eval(half); len(got.Text()) != limits.TextBytes {
		t.Errorf("built %d bytes, want the limit", len(got.Text()))
	}
	if got := parse(t, "X = T + T + 1").Code().Eval(half); got.Kind() != schema.KindNone {
		t.Errorf("built %d bytes, past the limit", len(got.Text()))
	}
}

func TestEvalAllocatesNothing(t *testing.T) {
	row := parse(t, `X = Align == "Center" && Sin(Half) < Max(1, Seven % 2) ? Name : Name - 1`)
	inputs := inputsOf(row)
	if n := testing.AllocsPerRun(10, func() { row.Code().Eval(inputs) }); n != 0 {
		t.Errorf("allocated %v times", n)
	}
}

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"Unset":                    "float?",
		"Unset + 1":                "float",
		"Seven / 0":                "int",
		"Sqrt(-Half)":              "double",
		"Name + Half":              "string",
		`Align == "Left"`:          "bool",
		"On ? 1 : Half":            "float",
		"On ? Align : Align":       "HorizontalAlignment",
		"On ? 1 : Name":            "unknown",
		"Missing - Name":           "unknown",
		"Missing ? 1 : 2":          "int",
		"1 - Align":                "- does not take int and HorizontalAlignment",
		"On ? 1 : Missing + -Name": "- does not take string",
		"Half ? 1 : 2":             "the condition before ? must be a bool, not float",
	} {
		row := parse(t, "X = "+text)
		var types []schema.Type
		for _, v := range inputsOf(row) {
			typ := schema.Type{Kind: v.Kind(), Enum: v.Enum()}
			if v == schema.Null() {
				typ = schema.Type{Kind: schema.KindFloat, Nullable: true}
			}
			types = append(types, typ)
		}
		typ, err := row.Check(types)
		got := typ.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func BenchmarkEval(b *testing.B) {
	rows := make([]*expr.Row, 1000)
	for i := range rows {
		rows[i] = parse(b, fmt.Sprintf("V = Input * %d + %d", i%9+2, i))
	}
	inputs := []schema.Value{schema.Float(1.5)}
	b.ReportAllocs()
	for b.Loop() {
		for _, row := range rows {
			row.Code().Eval(inputs)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(rows)), "ns/row")
}
