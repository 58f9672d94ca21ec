package play

import (
	"encoding/json"

	"github.com/chicle-ui/chicle"
)

// inputTick is the time that passes after each step of input.
const inputTick = 1.0 / 60

func inputVerbs() []verb {
	return []verb{
		{"move X Y", "move the mouse", (*player).move},
		{"down", "press the left button", (*player).down},
		{"up", "release it", (*player).up},
		{"wheel NOTCHES", "turn the wheel; positive scrolls up", (*player).wheel},
		{"key NAME", "press and release a key, as in Enter, Shift+Tab or PadA", (*player).key},
		{`type "TEXT"`, "enter a JSON string at the focus", (*player).typeText},
	}
}

func (p *player) input(send func(*chicle.Input)) action {
	return func() error {
		send(p.ui.Input())
		p.ui.Update(inputTick)
		return nil
	}
}

func (p *player) move(arguments string) (action, error) {
	at, err := numbers(arguments, 2)
	return p.input(func(in *chicle.Input) { in.MoveMouse(float32(at[0]), float32(at[1])) }), err
}

func (p *player) down(string) (action, error) {
	return p.input(func(in *chicle.Input) { in.PressMouse(chicle.MouseLeft) }), nil
}

func (p *player) up(string) (action, error) {
	return p.input(func(in *chicle.Input) { in.ReleaseMouse(chicle.MouseLeft) }), nil
}

func (p *player) wheel(arguments string) (action, error) {
	notches, err := numbers(arguments, 1)
	return p.input(func(in *chicle.Input) { in.Wheel(0, float32(notches[0])) }), err
}

func (p *player) key(name string) (action, error) {
	chord, err := chicle.ParseChord(name)
	return p.input(func(in *chicle.Input) { in.Tap(chord) }), err
}

func (p *player) typeText(quoted string) (action, error) {
	var text string
	if json.Unmarshal([]byte(quoted), &text) != nil {
		return nil, errSyntax
	}
	return p.input(func(in *chicle.Input) { in.Type(text) }), nil
}
