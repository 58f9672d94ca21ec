package looks

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/problem"
)

// Open returns a configured UI of the project that an argument means, and the path of its file.
// The command prints the UI's problems.
func (f *Flags) Open(command *cobra.Command, argument string) (ui *chicle.UI, path string, err error) {
	project, path, err := cli.OpenProject(argument)
	if err != nil {
		return nil, "", err
	}
	ui = chicle.New(project, cli.Options(func(p *chicle.Problem) { command.PrintErrln(cli.Located(p, path)) }))
	return ui, path, cli.Located(f.configure(ui), path)
}

// Show shows an element, and dresses it.
func (f *Flags) Show(ui *chicle.UI, element string) error {
	shown, err := ui.Show(element)
	if WasReported(err) {
		return cli.ErrReported
	} else if err != nil {
		return err
	}
	return f.Dress(shown)
}

// WasReported tells an error of building an element that is a fault in the files, which the UI reports itself.
func WasReported(err error) bool {
	p, ok := errors.AsType[*chicle.Problem](err)
	return ok && p.Code != problem.UnknownName
}

// Elements returns a project's screens, and then its components.
func Elements(project *chicle.Project) []string {
	in := func(folder string) []string {
		return slices.DeleteFunc(project.Elements(), func(name string) bool { return !strings.HasPrefix(name, folder) })
	}
	return append(in("Screens/"), in("Components/")...)
}
