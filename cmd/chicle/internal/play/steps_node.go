package play

import (
	"errors"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle"
)

func nodeVerbs() []verb {
	return []verb{
		{"show ELEMENT", "show Screens/Name, Components/Name or Standards/Name", (*player).show},
		{"set PATH JSON", "set a variable, state or property, as in Ok.Label.Red", (*player).set},
		{"reset PATH", "take back what set did", (*player).reset},
		{"add PARENT NAME ELEMENT [INDEX]", "build an element and add it under . or a path", (*player).add},
		{"remove PATH", "remove a node", (*player).remove},
		{"play [PATH.]ANIMATION", "start an animation", (*player).play},
	}
}

func (p *player) show(element string) (action, error) {
	return func() error {
		p.generation++
		_, err := p.ui.Show(element)
		return err
	}, nil
}

func (p *player) set(arguments string) (action, error) {
	path, text := cut(arguments)
	value, err := parseValue(text)
	if err != nil {
		return nil, err
	}
	n, name, err := p.member(path)
	if err != nil {
		return nil, err
	}
	if name == "Parent" && n.Owner() == nil {
		return p.moveAdded(n, value)
	}
	variable, _ := n.LookupVariable(name)
	return func() error { return variable.Set(value) }, nil
}

// moveAdded gives a node that add made, and that so has no Parent variable, another parent.
func (p *player) moveAdded(n *chicle.Node, path chicle.Value) (action, error) {
	parent, err := p.node(path.String())
	if err == nil && n.Contains(parent) {
		err = errors.New("a node cannot be moved into itself")
	}
	return func() error {
		p.generation++
		parent.AddChild(n)
		return nil
	}, err
}

func (p *player) reset(path string) (action, error) {
	n, name, err := p.member(path)
	return func() error { return n.Reset(name) }, err
}

func (p *player) add(arguments string) (action, error) {
	path, rest := cut(arguments)
	name, element := cut(rest)
	index := -1
	if space := strings.LastIndexByte(element, ' '); space >= 0 {
		if n, err := strconv.Atoi(element[space+1:]); err == nil && n >= 0 {
			element, index = strings.TrimSpace(element[:space]), n
		}
	}
	if element == "" || strings.Contains(name, ".") {
		return nil, errSyntax
	}
	parent, err := p.node(path)
	return func() error {
		child, err := p.ui.Build(element)
		if err != nil {
			return err
		}
		p.generation++
		if child.SetName(name); index < 0 {
			parent.AddChild(child)
		} else {
			parent.InsertChild(index, child)
		}
		return nil
	}, err
}

func (p *player) remove(path string) (action, error) {
	n, err := p.node(path)
	return func() error {
		p.generation++
		n.Remove()
		return nil
	}, err
}

func (p *player) play(path string) (action, error) {
	n, name, err := p.member(path)
	return func() error { return n.Play(name) }, err
}
