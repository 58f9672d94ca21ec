// Package demo unpacks the demo's project and plays it, in a window or else as a tour in pictures.
package demo

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/preview"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/unpack"
	"github.com/chicle-ui/chicle/examples/waylight"
)

type demo struct {
	command  *cobra.Command
	tourOnly bool
}

// Command returns the demo command.
func Command() *cobra.Command {
	d := &demo{}
	d.command = &cobra.Command{
		Use:   "demo [DIR]",
		Short: "Play a small game's menus, and edit them while they run",
		Long: "Unpack the demo's Gum project into DIR, or a new temporary folder, and play it in a window that follows\n" +
			"your saves. A DIR that holds the demo already is played as it is, with your edits.\n" +
			"With no display, play a short tour instead and write a picture of each step.",
		Example: "  chicle demo\n  chicle demo waylight\n  chicle demo --tour",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return d.runInTemporary()
			}
			return d.runIn(args[0])
		},
	}
	d.command.Flags().BoolVar(&d.tourOnly, "tour", false, "play the tour even if there is a display")
	return d.command
}

func (d *demo) runInTemporary() error {
	dir, err := newCopy("", "chicle-demo-")
	if err != nil {
		return err
	}
	d.say("Unpacked the demo into %s. To keep your edits, name a folder: chicle demo DIR", dir)
	if played, err := d.play(dir); played || err != nil {
		return err
	}
	return playTour(d.command, dir)
}

func (d *demo) runIn(dir string) error {
	if _, err := os.Stat(projectIn(dir)); err == nil {
		d.say("Using the demo in %s, with any edits.", dir)
	} else if err := unpack.Into(dir, copyProject); err != nil {
		return err
	} else {
		d.say("Unpacked the demo into %s.", dir)
	}
	if played, err := d.play(dir); played || err != nil {
		return err
	}
	// The tour edits a file and writes pictures, so it stays out of what the user may have changed.
	dir, err := newCopy(dir, "tour-")
	if err != nil {
		return err
	}
	return playTour(d.command, dir)
}

// play runs the demo in a window until that is closed, and reports whether there was one.
func (d *demo) play(dir string) (played bool, err error) {
	if d.tourOnly {
		return false, nil
	}
	ui, err := start(d.command, dir)
	if err != nil {
		return false, err
	}
	defer ui.Close()
	err = preview.Window{UI: ui, Path: projectIn(dir), Title: "Waylight", Fit: chicle.FitZoom, Opened: func() {
		d.say("Open %s in Gum's editor, or change a colour in %s.", projectIn(dir), stylesIn(dir))
		d.say("The window follows each save. F12 opens the inspector.")
	}}.Run(d.command)
	if errors.Is(err, preview.ErrNoDisplay) {
		d.say("No window: %v.\nHere is a tour in pictures instead.", err)
		return false, nil
	}
	return true, err
}

func (d *demo) say(format string, args ...any) {
	fmt.Fprintf(d.command.OutOrStdout(), format+"\n", args...)
}

// start loads the project in dir and starts the game on it.
func start(command *cobra.Command, dir string) (*chicle.UI, error) {
	project, path, err := cli.OpenProject(projectIn(dir))
	if err != nil {
		return nil, err
	}
	ui := chicle.New(project, cli.Options(func(p *chicle.Problem) { command.PrintErrln(cli.Located(p, path)) }))
	return ui, cli.Located(waylight.Start(ui), path)
}

// newCopy unpacks the project into a new folder in parent, as [os.MkdirTemp] names it.
func newCopy(parent, prefix string) (string, error) {
	dir, err := os.MkdirTemp(parent, prefix)
	if err != nil {
		return "", err
	}
	return dir, copyProject(dir)
}

func copyProject(dir string) error { return os.CopyFS(dir, waylight.Files) }

func projectIn(dir string) string { return filepath.Join(dir, waylight.ProjectPath) }

func stylesIn(dir string) string { return filepath.Join(dir, "ui", "Components", "Styles.gucx") }
