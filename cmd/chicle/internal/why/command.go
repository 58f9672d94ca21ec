// Package why says where a variable's value comes from, and who reads it.
package why

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/looks"
	"github.com/chicle-ui/chicle/internal/analysis"
)

// Command returns the why command.
func Command() *cobra.Command {
	var asJSON bool
	var look looks.Flags
	command := &cobra.Command{
		Use:   "why PROJECT ELEMENT PATH",
		Short: "Say where a value comes from, and who reads it",
		Long: "List the writes to a variable, earliest first, each with its file and line. A * marks the one that stands,\n" +
			"and what a row reads is explained below it. The rows that read the variable come last.",
		Example: "  chicle why ui Screens/Title Play.Label.FontSize\n" +
			"  chicle why ui Components/Button Background.Color --state Pushed --theme Dark",
		Args: cobra.ExactArgs(3),
		RunE: func(command *cobra.Command, args []string) error {
			ui, path, err := look.Open(command, args[0])
			if err != nil {
				return err
			}
			defer ui.Close()
			if err := look.Show(ui, args[1]); err != nil {
				return cli.Located(err, path)
			}
			ui.Update(0)
			command.SetErr(io.Discard) // the search for readers meets the problems of all other elements
			explanations, err := analysis.Why(ui.Screen(), args[2])
			if err != nil {
				return cli.Located(err, path)
			}
			for _, e := range explanations {
				locate(e, path)
			}
			if asJSON {
				return cli.PrintJSON(command.OutOrStdout(), toJSON(explanations))
			}
			return printAll(command.OutOrStdout(), explanations)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the answer as JSON")
	look.Register(command.Flags())
	return command
}

// locate makes an explanation's files ones that can be opened from the working folder.
func locate(e *chicle.Explanation, projectPath string) {
	for i := range e.Steps {
		for s := &e.Steps[i]; s != nil; s = s.ChosenBy {
			s.File = cli.FileIn(projectPath, s.File)
			for _, input := range s.Inputs {
				locate(input, projectPath)
			}
		}
	}
	for i := range e.Readers {
		e.Readers[i].File = cli.FileIn(projectPath, e.Readers[i].File)
	}
}

func printAll(out io.Writer, explanations []*chicle.Explanation) error {
	w := bufio.NewWriter(out)
	for i, e := range explanations {
		if i > 0 {
			fmt.Fprintln(w)
		}
		for line := range strings.SplitSeq(e.String(), "\n") {
			fmt.Fprintln(w, cli.Printable(line))
		}
	}
	return w.Flush()
}
