package analysis

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/scene"
)

func sceneOf(ui *chicle.UI) *scene.Scene { return (*scene.Node)(ui.Root()).Scene() }

// useAll makes every element of its project known to a UI, and returns those that can be built and why
// the others cannot.
func useAll(ui *chicle.UI) (elements []*blueprint.Element, failures []*problem.Problem) {
	s := sceneOf(ui)
	s.Project().PrefetchAll()
	log := problem.NewLog(func(p *problem.Problem) { failures = append(failures, p) })
	for _, name := range s.Project().Names() {
		if e, failure := s.World.Library().Element(name); failure != nil {
			log.Report(failure)
		} else {
			s.World.Use(e)
			elements = append(elements, e)
		}
	}
	return elements, failures
}

// sourceOf returns an element's own file, rather than one of its bases'.
func sourceOf(e *blueprint.Element) *gumfile.Element { return e.Layers[len(e.Layers)-1].Source }

// ownStates returns the states that are saved in an element's own file, the default one first.
func ownStates(e *blueprint.Element) []*blueprint.State {
	states := []*blueprint.State{e.Layers[len(e.Layers)-1]}
	for _, category := range e.Categories {
		for _, s := range category.States {
			if s.Category != nil && s.Source == sourceOf(e) {
				states = append(states, s)
			}
		}
	}
	return states
}

// channelsOf returns a path or, if it names a colour as a row would, the paths of its channels.
func channelsOf(e *blueprint.Element, path string) (paths []string) {
	row, err := expr.Parse("Color = " + path)
	if e.Resolve(path).Exists() || err != nil || !row.IsCopy() || row.Channels() == nil {
		return []string{path}
	}
	for _, channel := range row.Channels() {
		if !e.Resolve(channel.Reads[0].Path).Exists() {
			return []string{path}
		}
		paths = append(paths, channel.Reads[0].Path)
	}
	return paths
}
