// Package cli holds what the commands share.
package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

// The exit codes.
const (
	exitFailed  = 1
	exitMisused = 2
)

// ErrReported ends a command that has already said what is wrong.
var ErrReported = errors.New("failed")

// Run executes the command line, prints any error, and returns the exit code.
func Run(root *cobra.Command) int {
	root.SilenceUsage, root.SilenceErrors = true, true
	started := false
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := errors.Join(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		started = err == nil
		return err
	}
	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return 0
	case !started:
		root.PrintErrln(fmt.Sprintf("chicle: %v\nRun '%s --help' for usage.", err, command.CommandPath()))
		return exitMisused
	case !errors.Is(err, ErrReported):
		root.PrintErrln("chicle:", err)
	}
	return exitFailed
}
