package looks

import (
	"fmt"
	"path"
	"strings"

	"github.com/chicle-ui/chicle"
)

// A State is one state of an element.
type State struct{ Element, Category, Name string }

// String spells the state as --state takes it.
func (s State) String() string { return s.Category + "=" + s.Name }

// Theme returns the theme in which the element is in this state.
func (s State) Theme() chicle.Theme { return chicle.StateTheme(s.Element, s.Category, s.Name) }

// States returns the states of all of a node's categories.
func States(n *chicle.Node) (states []State) {
	for _, category := range n.Categories() {
		for _, name := range n.States(category) {
			if category != "" || name != "Default" {
				states = append(states, State{n.Element(), category, name})
			}
		}
	}
	return states
}

// Themes returns the states of the project's styles components, which are those whose name ends in "Styles".
func Themes(ui *chicle.UI) (themes []State) {
	for _, element := range ui.Project().Elements() {
		if !strings.HasSuffix(strings.ToLower(path.Base(element)), "styles") {
			continue
		}
		if n, err := ui.Build(element); err == nil {
			themes = append(themes, States(n)...)
		}
	}
	return themes
}

func findTheme(ui *chicle.UI, text string) (State, error) {
	element, state, hasElement := strings.Cut(text, ":")
	if !hasElement {
		return pick(Themes(ui), text, "the project's Styles component")
	}
	n, err := ui.Build(element)
	if err != nil {
		return State{}, err
	}
	return pick(States(n), state, element)
}

func setState(n *chicle.Node, text string) error {
	if category, state, hasCategory := strings.Cut(text, "="); hasCategory {
		return n.Set(category+"State", state)
	}
	state, err := pick(States(n), text, n.Element())
	if err != nil {
		return err
	}
	return n.SetState(state.Category, state.Name)
}

// pick returns the one state that "State" or "Category=State" means.
func pick(states []State, text, owner string) (State, error) {
	var names, meanings []string
	var found State
	for _, s := range states {
		names = append(names, s.Name)
		if s.Name == text || s.String() == text {
			found, meanings = s, append(meanings, s.String()+" of "+s.Element)
		}
	}
	switch len(meanings) {
	case 0:
		return State{}, unknown(owner, "state", text, names)
	case 1:
		return found, nil
	}
	return State{}, fmt.Errorf("%q may mean %s, so name it in full", text, strings.Join(meanings, " or "))
}
