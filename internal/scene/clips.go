package scene

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/animation"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

type (
	clip    = animation.Clip[blueprint.Target]
	setting = animation.Setting[blueprint.Target]
)

type clipKey struct {
	element *blueprint.Element
	name    string
}

// clip compiles one of the node's animations, from the values that its states have now.
func (n *Node) clip(name string) (*clip, *problem.Problem) {
	s, e := n.scene, n.Part().Element()
	if a := &s.animator; a.epoch != s.World.Epoch() || a.clips == nil {
		a.epoch, a.clips = s.World.Epoch(), map[clipKey]*clip{}
	}
	if known := s.animator.clips[clipKey{e, name}]; known != nil {
		return known, nil
	}
	cast := &cast{node: n}
	source, ok := performer{cast, e.Self}.own(name)
	if !ok {
		failure := problem.New(problem.UnknownName, problem.Place{}, "%s has no animation %q", e.Name, name)
		return nil, problem.Suggest(failure, name, n.Animations())
	}
	compiled, failure := animation.Compile(source, s.Log.Report)
	if failure != nil {
		s.Log.Report(failure)
		return nil, failure
	}
	if !cast.readsLive {
		s.animator.clips[clipKey{e, name}] = compiled
	}
	return compiled, nil
}

// Animations returns the names of the animations of the node's element and its bases.
func (n *Node) Animations() []string { return n.scene.AnimationNames(n.Part().Element()) }

// AnimationNames is Node.Animations for an element.
func (s *Scene) AnimationNames(e *blueprint.Element) (names []string) {
	s.eachAnimation(e, func(a *gumfile.Animation, _ *gumfile.File) bool {
		if !slices.Contains(names, a.Name) {
			names = append(names, a.Name)
		}
		return true
	})
	return names
}

func (s *Scene) eachAnimation(e *blueprint.Element, yield func(*gumfile.Animation, *gumfile.File) bool) {
	for _, layer := range slices.Backward(e.Layers) {
		animations, failure := s.Project().Animations(layer.Source.Name)
		if failure != nil {
			s.Log.Report(failure)
		}
		if animations == nil {
			continue
		}
		for _, a := range animations.List {
			if !yield(a, animations.File) {
				return
			}
		}
	}
}

// A cast is the node that plays an animation.
type cast struct {
	node      *Node
	readsLive bool // a key has a live row, so the clip is this node's alone
}

// A performer resolves the names in the animations of the cast's node, or of an instance inside it.
type performer struct {
	*cast
	route *blueprint.Route
}

func (p performer) part() *sheet.Part { return p.node.part.At(p.route) }

func (p performer) State(name string) (settings []setting, ok bool) {
	state := p.route.Element.State(name)
	if state == nil {
		return nil, false
	}
	p.readsLive = p.readsLive || slices.ContainsFunc(state.Rows, func(row *blueprint.Row) bool { return row.IsLive })
	index := map[blueprint.Target]int{}
	p.part().StateValues(state, func(t blueprint.Target, v schema.Value) {
		if i, repeated := index[t]; repeated {
			settings[i].Value = v
			return
		}
		index[t], settings = len(settings), append(settings, setting{Target: t.Under(p.route), Value: v})
	})
	return settings, true
}

func (p performer) Default(t blueprint.Target) schema.Value {
	v, _ := p.node.scene.World.Authored(blueprint.Address{Element: p.node.part.Element().Name, Path: t.Name()})
	return v
}

func (p performer) Animation(name string) (animation.Source[blueprint.Target], bool) {
	if instance, inner, nested := strings.Cut(name, "."); nested {
		if route := p.route.Find(instance); route != nil {
			return performer{p.cast, route}.own(inner)
		}
	}
	return p.own(name)
}

func (p performer) own(name string) (source animation.Source[blueprint.Target], found bool) {
	p.node.scene.eachAnimation(p.route.Element, func(a *gumfile.Animation, file *gumfile.File) bool {
		if found = a.Name == name; found {
			source = animation.Source[blueprint.Target]{Animation: a, File: file, Element: p}
		}
		return !found
	})
	return source, found
}
