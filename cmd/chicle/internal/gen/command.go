package gen

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/disk"
)

type generator struct {
	command *cobra.Command
	options Options
	output  string
	check   bool
}

// Command returns the gen command.
func Command() *cobra.Command {
	g := &generator{}
	g.command = &cobra.Command{
		Use:   "gen PROJECT",
		Short: "Write typed Go for screens, components, states, animations and styles",
		Long: "Write one Go file with a type for each screen and component, so that the compiler checks the names of\n" +
			"instances, variables, states, animations and styles. It replaces only a file that it generated.",
		Example: "  chicle gen ui\n  chicle gen ui -o screens/screens.go\n  //go:generate go tool chicle gen ui",
		Args:    cobra.MatchAll(cobra.ExactArgs(1), g.checkFlags),
		RunE:    func(_ *cobra.Command, args []string) error { return g.run(args[0]) },
	}
	flags := g.command.Flags()
	flags.StringVarP(&g.output, "output", "o", "ui_gen.go", "the `FILE` to write")
	flags.StringVar(&g.options.Package, "package", "", "the package's `NAME` (default: that of the Go files beside the output, or of its folder)")
	flags.BoolVar(&g.options.NoControls, "no-controls", false, "leave out package controls, for a UI that is made without it")
	flags.BoolVar(&g.check, "check", false, "write nothing, and fail if the file is out of date")
	return g.command
}

func (g *generator) checkFlags(*cobra.Command, []string) error {
	if filepath.Ext(g.output) != ".go" {
		return errors.New("the output's name must end in .go")
	}
	if g.options.Package != "" {
		return checkPackageName(g.options.Package)
	}
	return nil
}

func (g *generator) run(project string) error {
	old, err := previous(g.output)
	if err == nil && g.options.Package == "" {
		g.options.Package, err = packageFor(g.output, old)
	}
	if err != nil {
		return err
	}
	source, err := g.generate(project)
	switch {
	case err != nil || string(source) == old:
		return err
	case g.check:
		return fmt.Errorf("%s is out of date; run chicle gen without --check", g.output)
	}
	if err := os.MkdirAll(filepath.Dir(g.output), 0o777); err != nil {
		return err
	}
	return cli.WriteFile(g.output, source)
}

func (g *generator) generate(project string) ([]byte, error) {
	path, err := cli.FindProject(project)
	if err != nil {
		return nil, err
	}
	fsys, name, err := disk.Locate(path)
	if err != nil {
		return nil, err
	}
	g.options.OnWarning = func(p *chicle.Problem) { g.command.PrintErrln("warning:", cli.Located(p, path)) }
	source, err := Source(fsys, name, g.options)
	return source, cli.Located(err, path)
}
