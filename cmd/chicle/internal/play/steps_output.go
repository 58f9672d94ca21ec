package play

import (
	"math"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
)

func outputVerbs() []verb {
	return []verb{
		{"get PATH", "print a variable, or AbsoluteLeft and its kin", (*player).get},
		{"dump", "print every node with its box, lines and colour", (*player).dump},
		{"problems", "print what was reported since the last time", (*player).takeProblems},
		{"png FILE", "save the frame", (*player).png},
		{"draw", "make the frame's draw list, and no picture", (*player).draw},
		{"measure N STEP ; STEP…", "print the time and bytes of one round of the steps", (*player).measure},
		{"echo TEXT", "print the text", (*player).echo},
	}
}

func (p *player) get(path string) (action, error) {
	n, name, err := p.member(path)
	return func() error {
		value, err := n.Get(name)
		printed := value.Interface()
		if f := value.Float64(); math.IsInf(f, 0) || math.IsNaN(f) {
			printed = value.String() // JSON has no such number
		}
		p.answer = map[string]any{"value": printed}
		return err
	}, err
}

func (p *player) takeProblems(string) (action, error) {
	return func() error {
		p.answer = map[string][]*chicle.Problem{"problems": append([]*chicle.Problem{}, p.problems...)}
		p.problems = nil
		return nil
	}, nil
}

func (p *player) png(path string) (action, error) {
	return func() error { return cli.SavePicture(p.ui, path) }, nil
}

func (p *player) draw(string) (action, error) {
	return func() error {
		p.ui.Frame()
		return nil
	}, nil
}

func (p *player) echo(text string) (action, error) {
	return func() error {
		p.answer = map[string]string{"echo": text}
		return nil
	}, nil
}
