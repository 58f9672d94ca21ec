// Package check reports all that is wrong with a project.
package check

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/analysis"
)

// Command returns the check command.
func Command() *cobra.Command {
	var asJSON, strict bool
	command := &cobra.Command{
		Use:   "check PROJECT",
		Short: "Report every problem in a project",
		Long: "Report every problem in a project: its files, elements, rows, states, animations, behaviors and assets.\n" +
			"The exit code is 1 if there is an error. Warnings do not fail, unless --strict is given.",
		Example: "  chicle check ui\n  chicle check ui/Game.gumx --strict --json",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			r, err := examine(args[0])
			if err != nil {
				return err
			}
			if asJSON {
				err = cli.PrintJSON(command.OutOrStdout(), r)
			} else {
				err = r.print(command.OutOrStdout())
			}
			if err == nil && (r.Errors > 0 || strict && r.Warnings > 0) {
				return cli.ErrReported
			}
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the problems as JSON")
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return command
}

func examine(argument string) (*report, error) {
	path, err := cli.FindProject(argument)
	if err != nil {
		return nil, err
	}
	project, err := chicle.Open(path)
	if unreadable, ok := errors.AsType[*chicle.Problem](err); ok {
		r := &report{}
		r.add(unreadable, analysis.Error, path)
		return r, nil
	} else if err != nil {
		return nil, err
	}
	r := &report{Problems: []finding{}}
	for _, p := range analysis.Check(project, *cli.Options(nil)) {
		r.add(p, analysis.SeverityOf(p.Code), path)
	}
	return r, nil
}
