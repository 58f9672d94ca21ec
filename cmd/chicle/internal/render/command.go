// Package render draws a project's elements into PNG files, with no window.
package render

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/looks"
)

type renderer struct {
	command *cobra.Command
	path    string // of the project's file
	ui      *chicle.UI
	looks   looks.Flags
	output  string
	all     bool
	json    bool
}

// Command returns the render command.
func Command() *cobra.Command {
	r := &renderer{}
	r.command = &cobra.Command{
		Use:   "render PROJECT {ELEMENT -o FILE | --all -o FOLDER}",
		Short: "Draw an element, or all of them, into PNG files",
		Long: "Draw an element into a PNG file, with no window. With --all, draw every screen and component into a folder,\n" +
			"with a contact sheet; --state and --set then go to the elements that have what they name.",
		Example: "  chicle render ui Screens/Title -o title.png --size 1280x720\n" +
			"  chicle render ui Components/Button -o button.png --state Pushed --zoom 2\n" +
			"  chicle render ui --all -o review --theme Dark",
		Args: r.checkArguments,
		RunE: func(_ *cobra.Command, args []string) error { return r.run(args) },
	}
	flags := r.command.Flags()
	flags.StringVarP(&r.output, "output", "o", "", "the `PATH` of the PNG file or, with --all, of the folder")
	flags.BoolVar(&r.all, "all", false, "draw every screen and component, and a contact sheet")
	flags.BoolVar(&r.json, "json", false, "with --all, print what was written as JSON")
	r.looks.Register(flags)
	return r.command
}

func (r *renderer) checkArguments(_ *cobra.Command, args []string) error {
	switch {
	case r.all && len(args) != 1, !r.all && len(args) != 2:
		return errors.New("name a project, and either an element or --all")
	case r.output == "":
		return errors.New("say where to write with -o")
	case r.json && !r.all:
		return errors.New("--json goes with --all")
	}
	return nil
}

func (r *renderer) run(args []string) (err error) {
	if r.ui, r.path, err = r.looks.Open(r.command, args[0]); err != nil {
		return err
	}
	defer r.ui.Close()
	if r.all {
		return r.drawAll()
	}
	if err := r.looks.Show(r.ui, args[1]); err != nil {
		return cli.Located(err, r.path)
	}
	r.ui.Update(0)
	return cli.SavePicture(r.ui, r.output)
}
