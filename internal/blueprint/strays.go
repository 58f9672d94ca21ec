package blueprint

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A stray is a saved name that is no variable of the node at route, or of a node that is gone if route is nil.
// Most were left behind by a change of type, or are meant for the editor.
type stray struct {
	route *Route
	name  string
}

// strayNamed follows a path that does not resolve, through exposed names too.
func (e *Element) strayNamed(path string) stray {
	dot := strings.LastIndexByte(path, '.')
	at := stray{e.Self.Find(path[:max(dot, 0)]), path[dot+1:]}
	if at.route != nil {
		if exposed, ok := at.route.Element.exposedStrays[at.name]; ok {
			return stray{at.route.Join(exposed.route), exposed.name}
		}
	}
	return at
}

// compileStrays converts the variables of older editors, and reports those of Gum's that Chicle lacks.
func (c *compiler) compileStrays(s *State, strays []*gumfile.Variable) {
	var assigned map[Target]int // made on first need
	convert := func(t Target, value float32, at gumfile.Pos, overrides bool) {
		if assigned == nil {
			assigned = make(map[Target]int, len(s.Assignments))
			for i, a := range s.Assignments {
				assigned[a.Target] = i
			}
		}
		converted, ok := t.Type().Accept(schema.Float(value))
		switch i, has := assigned[t]; {
		case !ok:
		case !has:
			assigned[t], s.Assignments = len(s.Assignments), append(s.Assignments, Assignment{t, converted, at})
		case overrides:
			s.Assignments[i] = Assignment{t, converted, at}
		}
	}
	for _, saved := range strays {
		at := c.strayNamed(saved.Name)
		if at.route == nil {
			continue
		}
		builtIn := func(v schema.Var) Target { return Target{at.route, Slot(v)} }
		switch standard, value := at.route.Element.Standard, saved.Value; {
		case at.name == "Radius" && standard == schema.StandardCircle && value.IsNumber():
			convert(builtIn(schema.VarHeight), 2*value.Float(), saved.At, true)
			convert(builtIn(schema.VarWidth), 2*value.Float(), saved.At, true)
		case at.name == "DropshadowBlurX" && blurredPerAxis(standard) && value.IsNumber():
			convert(builtIn(schema.VarDropshadowBlur), value.Float(), saved.At, false)
		case standard.Lacks(at.name, value):
			c.report(problem.New(problem.Unsupported, s.Source.File.Place(saved.At),
				"%s is ignored: the %s of a %s is not supported", saved.Name, at.name, standard))
		}
	}
}

// reportTextEffects is for the tags that Gum animates in later formats.
func (c *compiler) reportTextEffects(s *State, saved *gumfile.Variable) {
	if c.library.Project.Settings.Version < gumfile.TextEffectsVersion {
		return
	}
	for _, tag := range [...]string{"Wave", "Shake", "Tornado", "Fade", "Rainbow", "Pulse"} {
		if strings.Contains(saved.Value.Text(), "[/"+tag+"]") {
			c.report(problem.New(problem.Unsupported, s.Source.File.Place(saved.At), "the %s tag is not supported, so %s shows it as written", tag, saved.Name))
		}
	}
}

func blurredPerAxis(s schema.Standard) bool {
	return slices.Contains([]schema.Standard{schema.StandardColoredCircle, schema.StandardRoundedRectangle, schema.StandardArc, schema.StandardLine}, s)
}
