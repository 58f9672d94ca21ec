package render

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/looks"
)

// A report is what --json prints.
type report struct {
	Pictures []outcome `json:"pictures"`
	Sheets   []string  `json:"sheets"`
}

type outcome struct {
	Element string `json:"element"`
	File    string `json:"file,omitempty"`
	Error   string `json:"error,omitempty"`
}

// A batch is one run of --all.
type batch struct {
	*renderer
	report
	taken    map[string]bool // file names, in lower case
	failures int
	dressed  bool  // some element had all that --state and --set name
	mismatch error // why the last one had not
}

func (r *renderer) drawAll() error {
	elements := looks.Elements(r.ui.Project())
	if len(elements) == 0 {
		return fmt.Errorf("%s has no screens or components", r.path)
	}
	if err := os.MkdirAll(r.output, 0o777); err != nil {
		return err
	}
	b := &batch{renderer: r, taken: map[string]bool{}}
	for page := range slices.Chunk(elements, sheetCells) {
		if err := b.drawPage(page, len(elements)); err != nil {
			return err
		}
	}
	if !b.dressed && b.mismatch != nil {
		r.command.PrintErrln("No element has all that --state and --set name:", b.mismatch)
	}
	if err := b.print(); err != nil || b.failures == 0 {
		return err
	}
	return fmt.Errorf("%d of %d elements could not be drawn", b.failures, len(elements))
}

func (b *batch) print() error {
	if b.json {
		return cli.PrintJSON(b.command.OutOrStdout(), b.report)
	}
	_, err := fmt.Fprintln(b.command.OutOrStdout(), strings.Join(b.Sheets, "\n"))
	return err
}

// drawPage draws as many elements as one contact sheet holds.
func (b *batch) drawPage(elements []string, total int) error {
	sheet, err := newSheet(len(elements))
	if err != nil {
		return err
	}
	for _, element := range elements {
		b.command.PrintErrf("[%d/%d] %s\n", len(b.Pictures)+1, total, cli.Printable(element))
		if err := b.drawElement(element, sheet); err != nil {
			return err
		}
	}
	file := b.claim("contact-sheet")
	b.Sheets = append(b.Sheets, file)
	return cli.SavePNG(sheet.picture, file)
}

// drawElement returns only the errors that would stop the other elements too.
func (b *batch) drawElement(element string, sheet *sheet) error {
	shown, err := b.ui.Show(element)
	if err != nil {
		if err = cli.Located(err, b.path); !looks.WasReported(err) {
			b.command.PrintErrln(err)
		}
		b.Pictures = append(b.Pictures, outcome{Element: element, Error: err.Error()})
		b.failures++
		sheet.addFailure(element)
		return nil
	}
	b.mismatch = b.looks.Dress(shown)
	b.dressed = b.dressed || b.mismatch == nil
	b.ui.Update(0)
	picture, err := cli.Picture(b.ui)
	if err != nil {
		return err
	}
	file := b.claim(element)
	b.Pictures = append(b.Pictures, outcome{Element: element, File: file})
	sheet.add(element, picture)
	return cli.SavePNG(picture, file)
}

// longestStem keeps a name within what file systems allow, in bytes.
const longestStem = 200

// claim returns a path for a name's picture that is right in the output folder, whatever the name holds, and
// that differs from the earlier ones even where letter case does not count.
func (b *batch) claim(name string) string {
	stem := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' {
			return r
		}
		return '-'
	}, name)
	stem = strings.ToValidUTF8(stem[:min(len(stem), longestStem)], "")
	free := stem
	for n := 2; b.taken[strings.ToLower(free)]; n++ {
		free = fmt.Sprintf("%s-%d", stem, n)
	}
	b.taken[strings.ToLower(free)] = true
	return filepath.Join(b.output, free+".png")
}
