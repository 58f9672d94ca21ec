// Package list prints the names that a project offers a game.
package list

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/analysis"
)

// Command returns the list command.
func Command() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "list PROJECT [ELEMENT]",
		Short:   "List a project's elements, or the names in one",
		Long:    "List a project's screens, components and standard elements. With an element, list its instances, variables,\nstates, animations and behaviors.",
		Example: "  chicle list ui\n  chicle list ui Components/Button --json",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) error {
			ui, path, err := cli.OpenQuietly(args[0])
			if err != nil {
				return err
			}
			defer ui.Close()
			out := command.OutOrStdout()
			if len(args) == 1 {
				outlines := analysis.Outlines(ui)
				if asJSON {
					return cli.PrintJSON(out, outlines)
				}
				return printTable(out, summarize(outlines))
			}
			switch o := analysis.OutlineOf(ui, args[1]); {
			case o.Problem != nil:
				return cli.Located(o.Problem, path)
			case asJSON:
				return cli.PrintJSON(out, o)
			default:
				return printTable(out, detail(o))
			}
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the list as JSON")
	return command
}

func summarize(outlines []analysis.Outline) [][]string {
	rows := [][]string{{"ELEMENT", "BASE", "NODES", "STATES", "ANIMATIONS", "BEHAVIORS"}}
	for _, o := range outlines {
		row := []string{o.Name, o.Base, fmt.Sprint(o.Nodes), fmt.Sprint(len(o.States)), fmt.Sprint(len(o.Animations)), strings.Join(o.Behaviors, ", ")}
		if o.Problem != nil {
			row = []string{o.Name, "", "", "", "", fmt.Sprintf("(cannot be built: %s)", o.Problem.Code)}
		}
		rows = append(rows, row)
	}
	return rows
}

func detail(o analysis.Outline) (rows [][]string) {
	rows = append(rows, []string{"element", o.Name, o.Base})
	addMembers := func(kind string, members []analysis.Member) {
		for _, m := range members {
			rows = append(rows, []string{kind, m.Name, m.Type})
		}
	}
	addNames := func(kind string, names []string) {
		for _, name := range names {
			rows = append(rows, []string{kind, name})
		}
	}
	addMembers("instance", o.Instances)
	addMembers("variable", o.Variables)
	addNames("state", o.States)
	addNames("animation", o.Animations)
	addNames("behavior", o.Behaviors)
	return rows
}

func printTable(out io.Writer, rows [][]string) error {
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, cli.Printable(strings.Join(row, "\t")))
	}
	err := w.Flush()
	for line := range strings.Lines(table.String()) {
		if err == nil {
			_, err = fmt.Fprintln(out, strings.TrimRight(line, " \n"))
		}
	}
	return err
}
