// Package pack puts the files that a project uses into one .gumpkg.
package pack

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/disk"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
)

const packageExtension = ".gumpkg"

// A result is what was packed, as --json prints it.
type result struct {
	Package  string             `json:"package"`
	Bytes    int                `json:"bytes"`
	Files    []string           `json:"files"`
	Problems []*problem.Problem `json:"problems"`
}

// Command returns the pack command.
func Command() *cobra.Command {
	var (
		output  string
		include []string
		asJSON  bool
	)
	command := &cobra.Command{
		Use:   "pack PROJECT",
		Short: "Put the files that a project uses into one .gumpkg",
		Long: "Put the files that a project uses into one .gumpkg, which chicle.Load reads like the project itself: its\n" +
			"elements, behaviors, animations and translations, and the pictures and fonts of every state, language and row.\n" +
			"Files that only the game's code names need --include.",
		Example: "  chicle pack ui -o Game.gumpkg\n  chicle pack ui --include Icons --include 'FontCache/*Bold.fnt'",
		Args: cobra.MatchAll(cobra.ExactArgs(1), func(*cobra.Command, []string) error {
			if output != "" && lowerExtension(output) != packageExtension {
				return fmt.Errorf("the output's name must end in %s, or it could not be loaded", packageExtension)
			}
			return nil
		}),
		RunE: func(command *cobra.Command, args []string) error {
			path, err := cli.FindProject(args[0])
			if err != nil {
				return err
			}
			if output == "" {
				output = stem(path) + packageExtension
			}
			packed, err := pack(path, output, include)
			if err != nil {
				return cli.Located(err, path)
			}
			if asJSON {
				return cli.PrintJSON(command.OutOrStdout(), packed)
			}
			for _, p := range packed.Problems {
				command.PrintErrln("warning:", cli.Located(p, path))
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "%s: %d files, %d bytes\n", output, len(packed.Files), packed.Bytes)
			return err
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write (default: the project's name, in the working folder)")
	command.Flags().StringArrayVar(&include, "include", nil, "also pack a file, folder or `PATTERN` with *, relative to the project's folder")
	command.Flags().BoolVar(&asJSON, "json", false, "print the packed files and the problems as JSON")
	return command
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func pack(path, output string, include []string) (*result, error) {
	fsys, name, err := disk.Locate(path)
	if err != nil {
		return nil, err
	}
	project, failure := gumfile.Load(fsys, name)
	if failure != nil {
		return nil, failure
	}
	used, err := collect(project, include, cli.Options(nil).Decoders)
	if err != nil {
		return nil, err
	}
	packed, err := used.read(stem(output))
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	if err := gumfile.WritePackage(&archive, packed); err != nil {
		return nil, err
	}
	made := &result{output, archive.Len(), slices.Sorted(maps.Keys(packed)), append([]*problem.Problem{}, used.problems...)}
	return made, cli.WriteFile(output, archive.Bytes())
}
