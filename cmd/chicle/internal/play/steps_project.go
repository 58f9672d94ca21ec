package play

import "strconv"

func projectVerbs() []verb {
	return []verb{
		{"size W H", "set the size of the canvas", (*player).resize},
		{"style ELEMENT VARIABLE JSON", "change an authored value", (*player).style},
		{"language N", "switch language; 0 shows the string IDs", (*player).language},
		{"tick SECONDS", "run one update", (*player).tick},
		{"reload", "apply what has changed on disk", (*player).reload},
		{"load", "load the project again, as at start-up", func(p *player, _ string) (action, error) { return p.load, nil }},
	}
}

func (p *player) resize(arguments string) (action, error) {
	n, err := numbers(arguments, 2)
	if err != nil || n[0] < 0 || n[1] < 0 {
		return nil, errSyntax
	}
	size := &[2]float32{float32(n[0]), float32(n[1])}
	return func() error {
		p.size = size
		p.ui.SetSize(size[0], size[1])
		return nil
	}, nil
}

func (p *player) style(arguments string) (action, error) {
	element, rest := cut(arguments)
	variable, text := cut(rest)
	value, err := parseValue(text)
	boxed := any(value)
	return func() error { return p.ui.SetStyle(element, variable, boxed) }, err
}

func (p *player) language(arguments string) (action, error) {
	index, err := strconv.Atoi(arguments)
	if err != nil {
		return nil, errSyntax
	}
	return func() error { return p.ui.SetLanguage(index) }, nil
}

func (p *player) tick(arguments string) (action, error) {
	seconds, err := numbers(arguments, 1)
	if err != nil || seconds[0] < 0 {
		return nil, errSyntax
	}
	return func() error {
		p.ui.Update(seconds[0])
		return nil
	}, nil
}

func (p *player) reload(string) (action, error) {
	return func() error {
		p.generation++
		p.ui.Reload()
		return nil
	}, nil
}
