package check

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/analysis"
)

type report struct {
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Problems []finding `json:"problems"`
}

type finding struct {
	Severity analysis.Severity `json:"severity"`
	chicle.Problem
}

func (r *report) add(p *chicle.Problem, severity analysis.Severity, projectPath string) {
	f := finding{severity, *p}
	if f.File = cli.FileIn(projectPath, f.File); severity == analysis.Error {
		r.Errors++
	} else {
		r.Warnings++
	}
	r.Problems = append(r.Problems, f)
}

func (r *report) print(out io.Writer) error {
	w := bufio.NewWriter(out)
	for _, f := range r.Problems {
		f.print(w)
	}
	if len(r.Problems) == 0 {
		fmt.Fprintln(w, "no problems")
	} else {
		fmt.Fprintf(w, "%s, %s\n", count(r.Errors, "error"), count(r.Warnings, "warning"))
	}
	return w.Flush()
}

func (f finding) print(w io.Writer) {
	headline := f.Problem
	if headline.Hint = ""; f.Severity == analysis.Warning {
		headline.Message = "warning: " + f.Message
	}
	fmt.Fprintln(w, cli.Printable(headline.Error()))
	source := strings.TrimLeft(f.Source, " \t")
	// The source is only the start of a long line, which may end before the column.
	if before := f.Column - 1 - (len(f.Source) - len(source)); source != "" && before <= len(source) {
		fmt.Fprintf(w, "    %s\n", cli.Printable(strings.ReplaceAll(source, "\t", " ")))
		if before > 0 {
			fmt.Fprintf(w, "    %s^\n", strings.Repeat(" ", utf8.RuneCountInString(source[:before])))
		}
	}
	if f.Hint != "" {
		fmt.Fprintf(w, "    %s\n", cli.Printable(f.Hint))
	}
	fmt.Fprintln(w)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
