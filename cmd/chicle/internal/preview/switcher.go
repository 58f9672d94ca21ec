package preview

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/looks"
)

const (
	elementKey  = chicle.KeyF1 + 1
	stateKey    = chicle.KeyF1 + 2
	themeKey    = chicle.KeyF1 + 3
	languageKey = chicle.KeyF1 + 4

	keyHelp = "F2 element, F3 state, F4 theme, F5 language (with Shift: back), F12 inspector"
)

// A switcher steps through what a project can show. It goes by names, since saves change the lists.
type switcher struct {
	ui    *chicle.UI
	looks *looks.Flags

	element      string
	state, theme looks.State // zero for none
}

// press acts on a chord, and reports whether it is one of the switcher's.
func (s *switcher) press(chord chicle.Chord) (used bool, err error) {
	step := 1
	if chord.Modifiers == chicle.ModShift {
		step = -1
	} else if chord.Modifiers != 0 {
		return false, nil
	}
	switch chord.Key {
	case elementKey:
		s.element, s.state = after(looks.Elements(s.ui.Project()), s.element, step), looks.State{}
		return true, s.show()
	case stateKey:
		s.state = after(append(looks.States(s.ui.Screen()), looks.State{}), s.state, step)
		return true, s.show()
	case themeKey:
		if s.theme = after(append(looks.Themes(s.ui), looks.State{}), s.theme, step); s.theme == (looks.State{}) {
			return true, s.ui.SetTheme(chicle.Theme{})
		}
		return true, s.ui.SetTheme(s.theme.Theme())
	case languageKey:
		count := len(s.ui.Languages()) + 1
		return true, s.ui.SetLanguage((s.ui.Language() + step + count) % count)
	}
	return false, nil
}

// show builds the element anew, so that nothing stays of the state before.
func (s *switcher) show() error {
	n, err := s.ui.Show(s.element)
	if err != nil {
		return err
	}
	_ = s.looks.Dress(n) // the flags were for the first element, and others take what they have
	if s.state == (looks.State{}) {
		return nil
	}
	defer looks.Reveal(n)
	return n.SetState(s.state.Category, s.state.Name)
}

// String says what is shown.
func (s *switcher) String() string {
	parts := []string{s.ui.Screen().Element()}
	if s.state != (looks.State{}) {
		parts = append(parts, "state "+s.state.String())
	}
	if s.theme != (looks.State{}) {
		parts = append(parts, "theme "+s.theme.Name)
	}
	switch languages, language := s.ui.Languages(), s.ui.Language(); {
	case language > 0 && language <= len(languages):
		parts = append(parts, "language "+languages[language-1])
	case len(languages) > 0:
		parts = append(parts, "string IDs")
	}
	return strings.Join(parts, ", ")
}

// after returns the choice that is a step from the current one, round and round.
func after[T comparable](choices []T, current T, step int) T {
	if len(choices) == 0 {
		return current
	}
	return choices[(slices.Index(choices, current)+step+2*len(choices))%len(choices)]
}
