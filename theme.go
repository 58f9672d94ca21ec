package chicle

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Theme is a set of styles. It is a value: it belongs to no UI, and never changes. The zero Theme has none.
type Theme struct{ styles []themeStyle }

type themeStyle struct {
	element, variable string
	value             any
	optional          bool // it comes from another project, so ours need not have it
}

// With returns the theme with one more style, given as for [UI.SetStyle].
func (t Theme) With(element, variable string, value any) Theme {
	return Theme{append(slices.Clip(t.styles), themeStyle{element: element, variable: variable, value: value})}
}

// StateTheme returns the theme in which an element, usually the styles component, is in one of its states.
// It follows edits to that state through reloads.
func StateTheme(element, category, state string) Theme {
	return Theme{}.With(element, category+"State", state)
}

// ProjectTheme returns the values that an element has in another project, after its rows, as a theme for the
// element of the same name in ours. Variables that only one of the two has are passed over. Fonts and pictures
// go by name, so our project needs those files.
func ProjectTheme(other *Project, element string) (Theme, error) {
	world := New(other, &Options{OnProblem: func(*Problem) {}}).scene.World
	e, failure := world.Library().Element(element)
	if failure != nil {
		return Theme{}, failure
	}
	var t Theme
	routes := []*blueprint.Route{e.Self}
	for i := range e.Instances {
		routes = append(routes, e.Self.Child(int32(i)))
	}
	for _, r := range routes {
		for _, name := range r.Element.Names() {
			if target := r.Resolve(name); target.Category() != nil || target.Slot == blueprint.Slot(schema.VarParent) {
				continue
			}
			path := blueprint.JoinNames(r.Name(), name)
			if v, failure := world.Authored(blueprint.Address{Element: element, Path: path}); failure == nil {
				t.styles = append(t.styles, themeStyle{element, path, Value{v}, true})
			}
		}
	}
	return t, nil
}

// SetTheme applies a theme's styles in one batch, in place of those of the theme before. The zero Theme takes
// them back. Styles that [UI.SetStyle] set stay on top. After an error, nothing has changed.
func (ui *UI) SetTheme(theme Theme) error {
	next := make(map[blueprint.Address]schema.Value, len(theme.styles))
	var order []blueprint.Address
	for _, s := range theme.styles {
		if s.optional && !ui.hasStyle(s.element, s.variable) {
			continue
		}
		all, failure := ui.checkStyle(s.element, s.variable, s.value)
		if failure != nil {
			if s.optional && failure.Code == problem.BadValue {
				continue
			}
			return failure
		}
		for _, a := range all {
			at := blueprint.Address{Element: s.element, Path: a.name}
			next[at], order = a.value, append(order, at)
		}
	}
	world := ui.scene.World
	for at := range ui.styles.theme {
		if _, stays := next[at]; !stays && !ui.styles.single[at] {
			world.ResetStyle(at)
		}
	}
	for _, at := range order {
		if !ui.styles.single[at] {
			world.SetStyle(at, next[at])
		}
	}
	ui.styles.theme = next
	world.Commit()
	return nil
}

// hasStyle is false for a variable that an element lacks. A missing element is left for checkStyle to describe.
func (ui *UI) hasStyle(element, variable string) bool {
	e, _ := ui.scene.World.Library().Element(element)
	return e == nil || e.Resolve(variable).Exists()
}
