package expr_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/google/go-cmp/cmp"
)

func parse(t testing.TB, text string) *expr.Row {
	t.Helper()
	row, err := expr.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return row
}

// outline prints a row as "Target <- read, read".
func outline(row *expr.Row) string {
	var reads []string
	for _, ref := range row.Reads {
		reads = append(reads, ref.String())
	}
	return row.Target + " <- " + strings.Join(reads, ", ")
}

func TestNames(t *testing.T) {
	for _, test := range []struct {
		text, want string
		isCopy     bool
	}{
		{"X=A.Y", "X <- A.Y", true},
		{"\t X \u00a0=  A.B.Y \r\n", "X <- A.B.Y", true},
		{"A.B.X", "X <- A.B.X", true},
		{"Components/Styles.Primary.Red", "Red <- Components/Styles.Primary.Red", true},
		{"Label.X = @Child.Y", "Label.X <- @Child.Y", true},
		{"X = (Y)", "X <- Y", false},
		{"X = Y + @Y + Y", "X <- Y, @Y", false},
		{"X = Ten/A.Height/Ui/B", "X <- Ten, A.Height, Ui, B", false},
		{"X = Screens/A/B.X/Standards/Text.X/3", "X <- Screens/A/B.X, Standards/Text.X", false},
		{"X = MyComponents/A.X", "X <- MyComponents, A.X", false},
		{`X = Components/Main-Menu\Big Button.X-1`, "X <- Components/Main-Menu/Big Button.X", false},
		{"X Units = Left Panel 2.Width Units", "XUnits <- Left Panel 2.WidthUnits", true},
		{"X = 2ndRow.X", "X <- 2ndRow.X", true},
		{"幅 = ボタン.Größe * चौड़ाई", "幅 <- ボタン.Größe, चौड़ाई", false},
		{"X = truest + @true + Min", "X <- truest, @true, Min", false},
		{`X = "A.X // @Y"`, "X <- ", false},
	} {
		if row := parse(t, test.text); outline(row) != test.want || row.IsCopy() != test.isCopy {
			t.Errorf("%s: got %s, copy %v; want %s, copy %v", test.text, outline(row), row.IsCopy(), test.want, test.isCopy)
		}
	}
}

func TestReads(t *testing.T) {
	got := parse(t, "X = A.B + @C + Components/Ui/S.D.E + global::Localization.CurrentLanguage + A.B").Reads
	want := []expr.Ref{
		{Kind: expr.Local, Path: "A.B", Offset: 4},
		{Kind: expr.Owner, Path: "C", Offset: 10},
		{Kind: expr.Foreign, Element: "Components/Ui/S", Path: "D.E", Offset: 15},
		{Kind: expr.Language, Offset: 37},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestManyNamesAreEachReadOnce(t *testing.T) {
	const names = 100
	text, inputs := "X = 0", []schema.Value{}
	for i := range names {
		text += fmt.Sprintf(" + V%d + V%d", i, i)
		inputs = append(inputs, schema.Int(int32(i)))
	}
	row := parse(t, text)
	if got := row.Code().Eval(inputs); len(row.Reads) != names || got != schema.Int(names*(names-1)) {
		t.Errorf("got %v from %d reads", got, len(row.Reads))
	}
}

func TestSyntaxErrors(t *testing.T) {
	// ‸ marks the offset.
	for marked, want := range map[string]string{
		"‸":                       "expected the name of a variable",
		"‸5 = X":                  "expected the name of a variable",
		"‸@X = 1":                 "left side",
		"‸Components/S.X = 1":     "left side",
		"X ‸== 1":                 `expected =, but found "=="`,
		"X =‸":                    "expected a value, but the row ends",
		"X = (Width + 1‸":         "expected )",
		"X = 1‸)":                 "no ( before it",
		"X = A ‸= B":              "write ==",
		"X = Width ‸Height":       "expected an operator",
		"X = A ? 1‸":              "expected :",
		"X = A ‸& B":              "write &&",
		"X = ‸+1":                 "expected a value",
		"X = ‸'a'":                "double quotes",
		"X = ‸“a”":                "double quotes",
		"X = 1‸;":                 "';' has no meaning",
		"X = 1 ‸// one":           "a line of its own",
		"X = A.‸":                 `expected a name after "A."`,
		"X = @‸":                  `expected a name after "@"`,
		"X = Components/Styles‸":  "expected a dot and a variable",
		"X = ‸global::Other.Name": "the only global name",
		"X = ‸10px":               "is not a number",
		"X = ‸1e39f":              "too large",
		`X = ‸"open`:              "no closing quote",
		`X = "C:‸\Windows"`:       "starts no escape",
		`X = "‸\u12"`:             "starts no escape",
		`X = "‸\U00110000"`:       "starts no escape",
		"X = ‸Math.Max(1, 5)":     `no function "Math.Max"; write Max`,
		"X = ‸Pow(1, 5)":          "rows have Sin, Cos",
		"X = Sin(‸)":              "write Sin(degrees)",
		"X = Clamp(1, 5‸)":        "write Clamp(x, low, high)",
		"X = Min(1, 2‸, 3)":       "write Min(a, b)",
	} {
		before, after, _ := strings.Cut(marked, "‸")
		_, err := expr.Parse(before + after)
		if got, ok := errors.AsType[*expr.SyntaxError](err); !ok || got.Offset != len(before) || !strings.Contains(got.Message, want) {
			t.Errorf("%s: got %#v, want %q", marked, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nest := func(open string, depth int) string {
		return "X = " + strings.Repeat(open, depth) + "1" + strings.Repeat(")", depth)
	}
	if got := parse(t, nest("1+(", limits.Nesting)).Code().Eval(nil); got != schema.Int(limits.Nesting+1) {
		t.Errorf("the deepest row gave %v", got)
	}
	for _, test := range [][2]string{
		{nest("(", limits.Nesting+1), "deep"},
		{nest("Abs(", 100_000), "deep"},
		{"X = 1" + strings.Repeat("+1", limits.RowTokens/2), "more than"},
		{"X = " + strings.Repeat("!", 100_000) + "true", "more than"},
	} {
		if _, err := expr.Parse(test[0]); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.20s…: got %v, want %q", test[0], err, test[1])
		}
	}
}

func TestChannels(t *testing.T) {
	for text, want := range map[string][]string{
		"Color = Components/Color.MainColor.FillColor": {
			"Red <- Components/Color.MainColor.FillRed",
			"Green <- Components/Color.MainColor.FillGreen",
			"Blue <- Components/Color.MainColor.FillBlue",
		},
		"A.Color2": {"Red2 <- A.Red2", "Green2 <- A.Green2", "Blue2 <- A.Blue2"},
		"Color = UseColor ? @Color : (Dim ? A.Color / Dim : A.Color)": {
			"Red <- UseColor, @Red, Dim, A.Red", "Green <- UseColor, @Green, Dim, A.Green", "Blue <- UseColor, @Blue, Dim, A.Blue",
		},
		"CornerRadius = A.CornerRadius": {
			"CornerRadius <- A.CornerRadius",
			"CustomRadiusTopLeft <- A.CustomRadiusTopLeft", "CustomRadiusTopRight <- A.CustomRadiusTopRight",
			"CustomRadiusBottomLeft <- A.CustomRadiusBottomLeft", "CustomRadiusBottomRight <- A.CustomRadiusBottomRight",
		},
		"CornerRadius = Height / 2":                 nil,
		"CornerRadius = On ? A.CornerRadius : 0":    nil,
		"CornerRadius = A.CornerRadius > 1 ? 4 : 0": nil,
		"Color = A.CornerRadius":                    nil,
		"Red = A.Color":                             nil,
		"A.ColorCategoryState":                      nil,
	} {
		row := parse(t, text)
		var got []string
		for i, channel := range row.Channels() {
			got = append(got, outline(channel))
			if channel.IsCopy() != row.IsCopy() || channel.Channels() != nil || channel != row.Channels()[i] {
				t.Errorf("%s: %s is of another sort, has channels, or was made twice", text, channel.Target)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}

func TestChannelsKeepTheExpression(t *testing.T) {
	green := parse(t, "Color = On ? A.Color / 2 : B.Color").Channels()[1]
	if got := green.Code().Eval([]schema.Value{schema.Bool(true), schema.Int(200), schema.Int(7)}); got != schema.Int(100) {
		t.Errorf("got %v, want 100", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"A.X", "Color = On ? Components/A b.C.FillColor : @Color", `T = "a\x41\n" + 1.5e3f`,
		"X = Clamp(-A % 2, Sin(.5), 1) >= 3 && !B || global::Localization.CurrentLanguage != 2",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		row, err := expr.Parse(text)
		if err != nil {
			if got, ok := errors.AsType[*expr.SyntaxError](err); !ok || got.Offset < 0 || got.Offset > len(text) {
				t.Fatalf("got %#v", err)
			}
			return
		}
		for _, row := range append([]*expr.Row{row}, row.Channels()...) {
			values, types := make([]schema.Value, len(row.Reads)), make([]schema.Type, len(row.Reads))
			for i := range values {
				values[i], types[i] = schema.Int(int32(i)), schema.Type{Kind: schema.KindInt}
			}
			value := row.Code().Eval(values)
			want, err := row.Check(types)
			if err == nil && want.Kind == schema.KindBool && value.Kind() != schema.KindBool && value.Kind() != schema.KindNone {
				t.Errorf("checked as a bool, but gave %s", value.Quoted())
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for _, text := range []string{"Red = Components/Styles.Primary.Red", "Color = Components/Styles.Primary.FillColor", "V = Input * 4 + 73"} {
		b.Run(strings.Fields(text)[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				row, _ := expr.Parse(text)
				row.Channels()
			}
		})
	}
}
