package locale_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/assets/locale"
	"github.com/chicle-ui/chicle/internal/limits"
)

const plain = "String ID,English,Spanish\nT_Hi,\"Well, \"\"hi\"\"\",\"Sí; uno\ndos\"\nT_Bye,Bye,Adiós\n"

func TestCSVAsItIsSaved(t *testing.T) {
	semicolons := "String ID;English;Spanish\nT_Hi;\"Well, \"\"hi\"\"\";\"Sí; uno\ndos\"\nT_Bye;Bye;Adiós"
	for name, text := range map[string]string{
		"plain":         plain,
		"CRLF":          strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":            strings.Replace(plain, "\n", "\r", 1),
		"spaced":        "ID, English, Spanish\nT_Hi, \"Well, \"\"hi\"\"\", \"Sí; uno\ndos\"\nT_Bye, Bye, Adiós",
		"semicolons":    semicolons,
		"Excel's note":  "sep=;\n" + semicolons,
		"a title":       "Texts, second draft;;\n\n" + semicolons,
		"typed tabs":    "ID\tEnglish\tSpanish\nT_Hi\tWell, \"hi\"\t\"Sí; uno\ndos\"\n T_Bye \tBye\tAdiós",
		"comments":      "// Menu,a,b\n" + plain + ",,\n,a note,\n// End,,\n",
		"spare columns": strings.Replace(plain, "Spanish", "Spanish,,", 1) + "T_Bye,Bye,Adiós,,a note\n",
		"no ID heading": strings.TrimPrefix(plain, "String ID"),
	} {
		table, p := locale.ParseCSV("t.csv", text)
		if p != nil {
			t.Errorf("%s: %v", name, p)
			continue
		}
		got := slices.Concat(table.Languages, table.IDs(), []string{table.Translate("T_Hi", 1), table.Translate("T_Hi", 2), table.Translate("T_Bye", 2)})
		if want := []string{"English", "Spanish", "T_Bye", "T_Hi", `Well, "hi"`, "Sí; uno\ndos", "Adiós"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestCSVProblems(t *testing.T) {
	for _, c := range []struct {
		text, want string
		usable     bool
	}{
		{"English,String ID\nBye,T_Bye", "in column 2", true},
		{"ID,English\n,Bye", "no row of t.csv has a string ID", true},
		{"", "names no language", false},
		{plain + "T_No,\"never closed\nT_Yes,a,b", "t.csv:5", false},
		{plain + "T_No,No,Qu\xe9", "t.csv:5: malformed-file t.csv is not in UTF-8", false},
		{plain + "T_No,No, thanks,No", `t.csv:5: malformed-file the row of "T_No" has 4 cells`, true},
		{plain + "T_Bye,So long,Chao", "two different rows", true},
	} {
		if table, p := locale.ParseCSV("t.csv", c.text); p == nil || !strings.Contains(p.Error(), c.want) || (table != nil) != c.usable {
			t.Errorf("table %v with problem %v, want %q", table, p, c.want)
		}
	}
}

const german = `<root><resheader name="version"><value>2.0</value></resheader><data name="T_Bye"><value>Tschüss &amp; so</value></data></root>`

func TestTranslate(t *testing.T) {
	var table locale.Table
	if got := table.Translate("Play", 1); got != "Play" {
		t.Errorf("with no table: %q", got)
	}
	csv, _ := locale.ParseCSV("t.csv", plain+"T_Blank,,x\n")
	resx, _ := locale.ParseRESX("t.de.resx", german, "de")
	table.Add(csv)
	table.Add(resx)
	for _, c := range []struct {
		text     string
		language int
		want     string
		lacking  string
	}{
		{"T_Bye", 0, "T_Bye", ""},
		{"T_Bye", 3, "Tschüss & so", ""},
		{"T_Bye", 4, "T_Bye", ""},
		{"T_Hi", 3, "T_Hi", "de"},
		{"T_Blank", 1, "", "English de"},
		{"Play", 1, "Play(loc)", "English Spanish de"},
		{"12:30", 1, "12:30", ""},
		{"[IsBold=true]a[/IsBold]", 1, "[IsBold=true]a[/IsBold]", ""},
	} {
		if got, lacking := table.Translate(c.text, c.language), strings.Join(table.Lacking(c.text), " "); got != c.want || lacking != c.lacking {
			t.Errorf("%+v: got %q, lacking %q", c, got, lacking)
		}
	}
}

func TestManyLanguagesCostNothingInShortRows(t *testing.T) {
	var file strings.Builder
	file.WriteString("ID" + strings.Repeat(",L", limits.Languages) + "\n")
	for i := range 10_000 {
		fmt.Fprintf(&file, "k%d,a\n", i)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	table, p := locale.ParseCSV("t.csv", file.String())
	if p != nil {
		t.Fatal(p)
	}
	new(locale.Table).Add(table)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 50<<20 {
		t.Errorf("%d bytes of text took %d MB", file.Len(), used>>20)
	}
	if _, p := locale.ParseCSV("t.csv", "ID,"+file.String()); p == nil || !strings.Contains(p.Message, "limit") {
		t.Errorf("one more language gave %v", p)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(plain)
	f.Add(german)
	f.Fuzz(func(t *testing.T, text string) {
		var merged locale.Table
		csv, csvProblem := locale.ParseCSV("t.csv", text)
		resx, resxProblem := locale.ParseRESX("t.resx", text, "de")
		if csv == nil && csvProblem == nil || resx == nil && resxProblem == nil {
			t.Fatal("neither a table nor a problem")
		}
		for _, table := range []*locale.Table{csv, resx, csv} {
			if table != nil {
				merged.Add(table)
			}
		}
	})
}
