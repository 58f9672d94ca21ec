package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A player is the state of one script.
type player struct {
	path     string
	controls bool
	ui       *chicle.UI
	size     *[2]float32 // once the script has chosen one
	problems []*chicle.Problem
	answer   any // what the current step prints, as JSON
	// generation counts the steps after which a path may mean another node.
	generation int
}

// An action is a step whose paths and values are resolved.
type action func() error

// A verb is one kind of step.
type verb struct {
	syntax, does string
	prepare      func(p *player, arguments string) (action, error)
}

func (v verb) name() string {
	name, _, _ := strings.Cut(v.syntax, " ")
	return name
}

func verbs() []verb {
	return slices.Concat(nodeVerbs(), projectVerbs(), listVerbs(), inputVerbs(), outputVerbs())
}

func usage() string {
	var text strings.Builder
	for _, v := range verbs() {
		fmt.Fprintf(&text, "  %-32s %s\n", v.syntax, v.does)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// errSyntax is answered with how the step is written.
var errSyntax = errors.New("syntax")

func (p *player) prepare(line string) (action, error) {
	name, arguments := cut(line)
	var names []string
	for _, v := range verbs() {
		if names = append(names, v.name()); v.name() != name {
			continue
		}
		act, err := v.prepare(p, arguments)
		if errors.Is(err, errSyntax) || (arguments == "") != (v.syntax == name) && name != "echo" {
			return nil, fmt.Errorf("the step is written: %s", v.syntax)
		}
		return act, err
	}
	failure := problem.New(problem.UnknownName, problem.Place{}, "there is no step %q", name)
	return nil, problem.Suggest(failure, name, names)
}

func (p *player) do(line string) error {
	act, err := p.prepare(line)
	if err != nil {
		return err
	}
	return p.perform(act)
}

func (p *player) perform(act action) error {
	err := act()
	p.ui.Layout()
	return err
}

func (p *player) report(found *chicle.Problem) { p.problems = append(p.problems, found) }

func (p *player) load() error {
	project, err := chicle.Open(p.path)
	if failure, ok := errors.AsType[*chicle.Problem](err); ok {
		p.report(failure)
	}
	if err != nil {
		return err
	}
	options := cli.Options(p.report)
	if !p.controls {
		options.Controls = nil
	}
	p.ui = chicle.New(project, options)
	if p.generation++; p.size != nil {
		p.ui.SetSize(p.size[0], p.size[1])
	}
	return nil
}
