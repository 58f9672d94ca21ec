// Package clitest runs one command in its tests, as the program would.
package clitest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// Root returns a program that has only this command, ready to run it with these arguments.
func Root(command *cobra.Command, args ...string) *cobra.Command {
	root := &cobra.Command{Use: "chicle"}
	root.AddCommand(command)
	root.SetArgs(append([]string{command.Name()}, args...))
	return root
}

// Run runs a command to its end.
func Run(command *cobra.Command, args ...string) (code int, stdout, stderr string) {
	var out, complaints strings.Builder
	root := Root(command, args...)
	root.SetOut(&out)
	root.SetErr(&complaints)
	return cli.Run(root), out.String(), complaints.String()
}

// Save writes a project into the folder ui of a temporary folder, and returns the path of ui.
func Save(tb testing.TB, p *projecttest.Project) (dir string) {
	tb.Helper()
	dir = filepath.Join(tb.TempDir(), "ui")
	if err := os.CopyFS(dir, p.Save()); err != nil {
		tb.Fatal(err)
	}
	return dir
}
