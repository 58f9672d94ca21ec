// Package graph prints the graph of a project's rows.
package graph

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/analysis"
)

// Command returns the graph command.
func Command() *cobra.Command {
	var asMermaid, asJSON bool
	command := &cobra.Command{
		Use:   "graph PROJECT [ELEMENT [PATH]]",
		Short: "Print the graph of rows, as DOT or Mermaid",
		Long: "Print which variables the rows read and set, as Graphviz's DOT. Loops are red, and names that mean nothing\n" +
			"are dashed. With an element, or one of its variables, print only what leads to it and what follows from it.",
		Example: "  chicle graph ui | dot -Tsvg -o rows.svg\n  chicle graph ui Components/Styles Primary.Color --mermaid",
		Args:    cobra.RangeArgs(1, 3),
		RunE: func(command *cobra.Command, args []string) error {
			ui, path, err := cli.OpenQuietly(args[0])
			if err != nil {
				return err
			}
			defer ui.Close()
			args = append(args, "", "")
			g, err := analysis.GraphOf(ui, args[1], args[2])
			if err != nil {
				return cli.Located(err, path)
			}
			for _, p := range g.Unbuilt {
				command.PrintErrln("left out:", cli.Printable(cli.Located(p, path).Error()))
			}
			switch out := command.OutOrStdout(); {
			case asJSON:
				for i := range g.Edges {
					g.Edges[i].File = cli.FileIn(path, g.Edges[i].File)
				}
				err = cli.PrintJSON(out, g)
			case asMermaid:
				_, err = io.WriteString(out, mermaid(g))
			default:
				_, err = io.WriteString(out, dot(g))
			}
			return err
		},
	}
	command.Flags().BoolVar(&asMermaid, "mermaid", false, "print a Mermaid flowchart")
	command.Flags().BoolVar(&asJSON, "json", false, "print the variables and edges as JSON")
	command.MarkFlagsMutuallyExclusive("mermaid", "json")
	return command
}
