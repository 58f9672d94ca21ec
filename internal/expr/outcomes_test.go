package expr_test

import (
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/schema"
)

func TestOutcomes(t *testing.T) {
	ranges := map[string]expr.Range{
		"Fixed": {Values: []schema.Value{schema.Int(1), schema.Int(2)}},
		"Open":  {Values: []schema.Value{schema.Int(5)}, Open: true},
	}
	for text, want := range map[string]string{
		"X = Open":                             "5",
		"X = Fixed * 10":                       "10 20",
		"X = -Fixed":                           "-1 -2",
		"X = Open + 1":                         "* 6",
		`X = "a" + (Open + 1) + ".png"`:        "a*.png a6.png",
		`X = Fixed > 9 ? 7 : Open > 0 ? 8 : 9`: "7 8 9",
	} {
		row, err := expr.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		var inputs []expr.Range
		for _, read := range row.Reads {
			inputs = append(inputs, ranges[read.Path])
		}
		var got []string
		for _, value := range row.Outcomes(inputs) {
			got = append(got, strings.ReplaceAll(value.String(), expr.Wildcard, "*"))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q, want %s", text, got, want)
		}
	}
}
