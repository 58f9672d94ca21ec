package chicle

import (
	"image/color"
	"strings"

	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/scene"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// splitPath parts "Ok.Label.Red" into "Ok.Label" and "Red".
func splitPath(path string) (node, name string) {
	if node, name, nested := strings.CutLast(path, "."); nested {
		return node, name
	}
	return "", path
}

// locate returns the part that a path's last name is used on.
func (n *Node) locate(path string) (*sheet.Part, string, *Problem) {
	holder, name := splitPath(path)
	found, rest := n.inner().Lookup(holder)
	if rest != "" {
		if !found.Part().Absent() {
			return nil, "", found.Unknown(rest)
		}
		found = (*Node)(found).Find(rest).inner()
	}
	return found.Part(), name, nil
}

func unknownVariable(p *sheet.Part, name string) *Problem {
	return hintAtChannels(p.Element().Unknown(problem.UnknownName, problem.Place{}, name), p.Element(), name)
}

// Get returns a variable by a path such as "Width", "Health" or "Ok.Label.Red". It may be built in, custom or
// exposed, a control's property, a category's state ("LookState"), or follow from layout ("AbsoluteLeft", "Index").
func (n *Node) Get(path string) (Value, error) {
	p, name, failure := n.locate(path)
	if failure != nil {
		return Value{}, failure
	}
	if t := p.Element().Resolve(name); t.Exists() {
		return Value{p.At(t.Route).Get(t.Slot)}, nil
	}
	if p.Absent() {
		return Value{p.Handle(name).Get()}, nil
	}
	return Value{}, unknownVariable(p, name)
}

// Set writes a variable by a path as for [Node.Get], and runs the rows that read it. The value stays through
// styles and reloads, until [Node.Reset].
//
// value is anything that [ValueOf] takes; an enum or a state may be given by its name. A [color.Color] sets the
// channels of a name such as "Color" or "FillColor". A write that is refused changes nothing.
func (n *Node) Set(path string, value any) error {
	p, name, failure := n.locate(path)
	if failure != nil {
		return failure
	}
	if _, isColor := value.(color.Color); isColor {
		return asError(setChannels(p, name, value))
	}
	v, failure := convert(name, value)
	if failure == nil {
		failure = p.Set(name, v, sheet.FromGame)
	}
	return asError(failure)
}

func setChannels(p *sheet.Part, name string, value any) *Problem {
	all, failure := assignments(p.Element(), name, value)
	for _, a := range all {
		if failure == nil && !p.Absent() {
			failure = sheet.Check(p.Element(), a.name, a.value)
		}
	}
	if failure != nil {
		return failure
	}
	world := scene.Of(p).Scene().World
	world.Begin()
	defer world.End()
	for _, a := range all {
		p.Set(a.name, a.value, sheet.FromGame) //nolint:errcheck // checked above
	}
	return nil
}

// Reset takes back what the game wrote to a variable, by whichever name, or to a colour's channels. The variable
// is then what it would be had the game never set it.
func (n *Node) Reset(path string) error {
	p, name, failure := n.locate(path)
	if failure != nil {
		return failure
	}
	names := []string{name}
	if channels, isColor := channelNames(name); isColor && !p.Element().Resolve(name).Exists() {
		names = channels[:]
	}
	if !p.Absent() && !p.Element().Resolve(names[0]).Exists() {
		return unknownVariable(p, name)
	}
	for _, each := range names {
		p.Handle(each).Reset()
	}
	n.inner().Scene().World.Commit()
	return nil
}

// ResetAll takes back all values and states that the game set on the node, inside it and under it, and stops
// their animations. Nodes that the game added, moved or removed stay so.
func (n *Node) ResetAll() { n.inner().ResetValues() }

// Variables returns the names of the node's own variables, exposed ones included, sorted.
func (n *Node) Variables() []string { return n.inner().Part().Element().Names() }
