// Package looks holds the flags with which render and preview choose how an element appears.
package looks

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// The range of --zoom.
const leastZoom, mostZoom = 0.01, 64

// Flags are the choices on a command line. The zero value leaves everything as the project has it.
type Flags struct {
	width, height   int
	zoom            float64
	language, theme string
	styles, values  []assignment
	states          []string
}

// Register adds the flags to a command's.
func (f *Flags) Register(flags *pflag.FlagSet) {
	flags.Func("size", "the canvas, as `WxH` (default: the project's)", f.parseSize)
	flags.Func("zoom", "`N` pixels for each unit of the canvas (default 1)", f.parseZoom)
	flags.StringArrayVar(&f.states, "state", nil, "apply a state, as `[[INSTANCE.]CATEGORY=]STATE`; may be repeated")
	flags.StringVar(&f.language, "language", "", "a language's `NAME` or number; 0 shows the string IDs")
	flags.StringVar(&f.theme, "theme", "", "put the styles in a state, as `[ELEMENT:][CATEGORY=]STATE`")
	flags.Func("style", "change an authored value, as `ELEMENT:VARIABLE=VALUE`; may be repeated", f.parseStyle)
	flags.Func("set", "set a variable as a game would, as `PATH=VALUE`; may be repeated", f.parseValue)
}

func (f *Flags) parseSize(text string) error {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	f.width, _ = strconv.Atoi(width)
	f.height, _ = strconv.Atoi(height)
	if min(f.width, f.height) < 1 || max(f.width, f.height) > limits.ImageSide {
		return fmt.Errorf("a size is like 1280x720, and from 1 to %d each way", limits.ImageSide)
	}
	return nil
}

func (f *Flags) parseZoom(text string) error {
	if f.zoom, _ = strconv.ParseFloat(text, 32); f.zoom >= leastZoom && f.zoom <= mostZoom {
		return nil
	}
	return fmt.Errorf("a zoom is a number from %v to %v", leastZoom, mostZoom)
}

func (f *Flags) parseStyle(text string) error {
	target, value, hasValue := strings.Cut(text, "=")
	element, variable, hasElement := strings.Cut(target, ":")
	if !hasValue || !hasElement {
		return errors.New("a style is like Components/Styles:Primary.Color=#c82828")
	}
	f.styles = append(f.styles, assignment{element, variable, value})
	return nil
}

func (f *Flags) parseValue(text string) error {
	path, value, hasValue := strings.Cut(text, "=")
	if !hasValue {
		return errors.New("a value is like Score.Text=1200")
	}
	f.values = append(f.values, assignment{variable: path, text: value})
	return nil
}

// configure gives a UI its size, zoom, language, theme and styles.
func (f *Flags) configure(ui *chicle.UI) error {
	if f.width > 0 {
		ui.SetSize(float32(f.width), float32(f.height))
	}
	ui.SetViewport(chicle.Viewport{Zoom: float32(f.zoom)})
	if f.language != "" {
		if err := setLanguage(ui, f.language); err != nil {
			return err
		}
	}
	if f.theme != "" {
		theme, err := findTheme(ui, f.theme)
		if err != nil {
			return err
		}
		if err := ui.SetTheme(theme.Theme()); err != nil {
			return err
		}
	}
	for _, a := range f.styles {
		if err := a.write(func(value any) error { return ui.SetStyle(a.element, a.variable, value) }); err != nil {
			return err
		}
	}
	return nil
}

// Dress gives a shown node its states and values, and reveals it.
// It applies all that the node has, and returns an error for the rest.
func (f *Flags) Dress(n *chicle.Node) error {
	var failures []error
	for _, state := range f.states {
		failures = append(failures, setState(n, state))
	}
	for _, a := range f.values {
		failures = append(failures, a.write(func(value any) error { return n.Set(a.variable, value) }))
	}
	Reveal(n)
	return errors.Join(failures...)
}

// Reveal shifts the layer of a component that reaches off the canvas's top or left, as one does whose origin is
// its middle or bottom. A screen stays where the game would have it.
func Reveal(n *chicle.Node) {
	layer := n.Parent()
	layer.SetX(0)
	layer.SetY(0)
	if box := n.Box(); n.Standard() != "Screen" {
		layer.SetX(max(-box.X, 0))
		layer.SetY(max(-box.Y, 0))
	}
}

func setLanguage(ui *chicle.UI, name string) error {
	if number, err := strconv.Atoi(name); err == nil {
		return ui.SetLanguage(number)
	}
	languages := ui.Languages()
	index := slices.IndexFunc(languages, func(each string) bool { return strings.EqualFold(each, name) })
	if index < 0 {
		return unknown("the project", "language", name, languages)
	}
	return ui.SetLanguage(index + 1)
}

func unknown(owner, kind, name string, known []string) error {
	p := problem.New(problem.UnknownName, problem.Place{}, "%s has no %s %q", owner, kind, name)
	return problem.Suggest(p, name, known)
}
