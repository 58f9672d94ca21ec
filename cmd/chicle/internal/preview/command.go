// Package preview shows a project, in a window or else in a PNG file, and follows its saves.
package preview

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/looks"
)

type previewer struct {
	command *cobra.Command
	path    string // of the project's file
	ui      *chicle.UI
	looks   looks.Flags
	output  string
}

// Command returns the preview command.
func Command() *cobra.Command {
	p := &previewer{}
	p.command = &cobra.Command{
		Use:   "preview PROJECT [ELEMENT]",
		Short: "Show an element in a window that follows each save",
		Long: "Show an element, or else the first screen, in a window that follows each save, and print a line for each\n" +
			"reload. With no display, rewrite a PNG file on each save instead.\n\nKeys: " + keyHelp + ".",
		Example: "  chicle preview ui\n" +
			"  chicle preview ui Components/Button --state Pushed --zoom 2\n" +
			"  chicle preview ui Screens/Title -o title.png",
		Args: cobra.RangeArgs(1, 2),
		RunE: func(_ *cobra.Command, args []string) error { return p.run(args) },
	}
	p.command.Flags().StringVarP(&p.output, "output", "o", "", "open no window, and rewrite the PNG file at `PATH`")
	p.looks.Register(p.command.Flags())
	return p.command
}

func (p *previewer) run(args []string) (err error) {
	if p.ui, p.path, err = p.looks.Open(p.command, args[0]); err != nil {
		return err
	}
	defer p.ui.Close()
	elements := append(args[1:], looks.Elements(p.ui.Project())...)
	if len(elements) == 0 {
		return fmt.Errorf("%s has no screens or components", p.path)
	}
	if err := p.looks.Show(p.ui, elements[0]); err != nil {
		return cli.Located(err, p.path)
	}
	p.ui.OnReload(func(chicle.Reload) { looks.Reveal(p.ui.Screen()) })
	ctx, stop := signal.NotifyContext(p.command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	p.command.SetContext(ctx)
	if p.output != "" {
		return p.rewritePicture(ctx, p.output)
	}
	if err = p.window(elements[0]).Run(p.command); !errors.Is(err, ErrNoDisplay) {
		return err
	}
	p.command.PrintErrf("No window: %v.\n", err)
	folder, err := os.MkdirTemp("", "chicle-preview-")
	if err != nil {
		return err
	}
	return p.rewritePicture(ctx, filepath.Join(folder, "preview.png"))
}

func (p *previewer) window(element string) Window {
	s := &switcher{ui: p.ui, looks: &p.looks, element: element}
	title := func() string { return s.String() + " - Chicle" }
	p.ui.OnKeyDown(func(e *chicle.KeyEvent) {
		used, err := s.press(e.Chord)
		if !used {
			return
		}
		if e.Stop(); err != nil {
			p.command.PrintErrln("cannot switch:", cli.Located(err, p.path))
			return
		}
		p.command.PrintErrln("Showing", s)
		ebiten.SetWindowTitle(title())
	})
	w := Window{UI: p.ui, Path: p.path, Title: title()}
	w.Opened = func() { p.command.PrintErrf("Showing %v, and following saves.\nKeys: %s.\n", s, keyHelp) }
	if p.ui.Viewport().Zoom != 1 {
		w.Fit = chicle.FitZoom
	}
	return w
}
