// Package scaffold starts a new game: its code, its Gum project and its module.
package scaffold

import (
	"errors"
	"fmt"
	"os/exec"

	"github.com/spf13/cobra"
	"golang.org/x/mod/module"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/unpack"
)

const nextSteps = `
In that folder:
  go run -tags dev .   plays it, and shows each save in ui while it runs
  go generate          brings ui_gen.go up to date with the project
  go build             makes a release: one file, with the project inside

Gum's editor opens ui/Game.gumx.
`

type starter struct {
	command              *cobra.Command
	modulePath, checkout string
}

// Command returns the new command.
func Command() *cobra.Command {
	s := &starter{}
	s.command = &cobra.Command{
		Use:   "new DIR",
		Short: "Start a game, with a Gum project, generated types and hot reload",
		Long: "Write a game that runs at once into DIR, which is made if need be. If DIR has anything with the name of one\n" +
			"of the game's files, nothing is written.\n" +
			"The game uses the Chicle that this command came from: a checkout, through a replace line, or a version.",
		Example: "  chicle new mygame\n  chicle new . --module github.com/you/mygame\n  chicle new mygame --chicle ../chicle",
		Args:    cobra.MatchAll(cobra.ExactArgs(1), s.checkArguments),
		RunE:    func(_ *cobra.Command, args []string) error { return s.run(args[0]) },
	}
	flags := s.command.Flags()
	flags.StringVar(&s.modulePath, "module", "", "the game's module `PATH` (default: example.com/ and the folder's name)")
	flags.StringVar(&s.checkout, "chicle", "", "use the checkout of Chicle in this `FOLDER`")
	return s.command
}

func (s *starter) checkArguments(_ *cobra.Command, args []string) error {
	switch {
	case args[0] == "":
		return errors.New(`DIR is empty; "." is the working folder`)
	case s.modulePath == "":
		s.modulePath = modulePathFor(args[0])
	case s.modulePath == chicleModule:
		return errors.New("--module names the game's own module, not Chicle's")
	}
	return module.CheckImportPath(s.modulePath)
}

func (s *starter) run(dir string) error {
	from, err := findSource(s.checkout)
	if err != nil {
		return err
	}
	err = unpack.Into(dir, func(draft string) error {
		return errors.Join(writeGame(draft), writeModule(draft, s.modulePath, from))
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(s.command.OutOrStdout(), "Made the game %s in %s.\nIt uses %v.\n", s.modulePath, dir, from)
	if from.folder == "" {
		if err := s.tidy(dir); err != nil {
			return err
		}
	}
	fmt.Fprint(s.command.OutOrStdout(), nextSteps)
	return nil
}

// tidy has Go work out the requirements and checksums of a game that uses a downloaded Chicle.
func (s *starter) tidy(dir string) error {
	tidy := exec.CommandContext(s.command.Context(), "go", "mod", "tidy")
	tidy.Dir, tidy.Stderr = dir, s.command.ErrOrStderr()
	if err := tidy.Run(); err != nil {
		return fmt.Errorf(`the game is written, but "go mod tidy" must succeed in %s before it builds: %w`, dir, err)
	}
	return nil
}
