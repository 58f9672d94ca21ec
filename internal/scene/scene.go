// Package scene arranges a UI's nodes in the tree that is laid out and drawn.
package scene

import (
	"sync/atomic"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/paint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/sheet"
	"github.com/chicle-ui/chicle/internal/visual"
)

// The layers of a scene, from the bottom.
const (
	LayerMain = iota
	LayerModal
	LayerPopup
	LayerOverlay
	layerCount
)

// An Observer hears of what happens to nodes. Its methods may change the scene.
type Observer interface {
	// Rebuilt is called for each node that was built, or whose values were worked out again, instances first.
	Rebuilt(*Node)
	// AttachedChanged is called for a node with an Attachment that has joined or left what is shown.
	AttachedChanged(*Node)
}

// A Scene is the nodes of one UI, with all that they share.
type Scene struct {
	World    *sheet.World
	Assets   *assets.Store
	Env      *visual.Env
	Log      *problem.Log
	Layers   [layerCount]*Node
	Observer Observer

	project       atomic.Pointer[gumfile.Project]
	workshop      *blueprint.Workshop
	report        func(*problem.Problem)
	root          *Node
	painter       *paint.Painter
	width, height float32
	resized       bool
	chosen        struct{ size, language bool } // by the game, over the project's settings
	spare         []Node                        // allocated, and not yet given out
	switched      []*Node                       // those with an Attachment whose attachment changed
	provisional   []*Node                       // see Link
	claimants     []*Node                       // see claim
	linking       scratch
	contentAge    uint32 // counts the changes of assets and language
	animator      animator
	heldBack      []*problem.Problem
}

// New returns an empty scene, of the size that the project gives.
func New(project *gumfile.Project, properties blueprint.Properties, report func(*problem.Problem), observer Observer) *Scene {
	s := &Scene{Log: problem.NewLog(report), report: report, Observer: observer}
	s.project.Store(project)
	s.World = sheet.New(blueprint.NewLibrary(project, properties), (*stage)(s), s.Log)
	s.workshop = s.World.Library().Workshop()
	s.Assets = assets.NewStore(project.Dir, report)
	s.Env = visual.NewEnv(s.Assets, (*stage)(s))
	s.painter = paint.New(s.Env)
	s.Env.SetLocalization(project.Settings.LocalizationFiles)
	s.root = Of(s.World.Blank(""))
	s.root.setAttached(true)
	for layer, name := range [layerCount]string{"", "#modal", "#popup", "#overlay"} {
		s.Layers[layer] = Of(s.World.Blank(name))
		s.Layers[layer].place(s.root, atEnd)
	}
	s.followSettings(project.Settings)
	s.commit()
	return s
}

// Project returns the current revision of the project. Any goroutine may call it.
func (s *Scene) Project() *gumfile.Project { return s.project.Load() }

// Build makes a detached node of an element.
func (s *Scene) Build(element string) (*Node, *problem.Problem) {
	part, failure := s.World.Build(element)
	if failure != nil {
		return nil, failure
	}
	return Of(part), nil
}

// Size returns the size of the canvas.
func (s *Scene) Size() (width, height float32) { return s.width, s.height }

// SetSize sets the size of the canvas.
func (s *Scene) SetSize(width, height float32) {
	s.chosen.size = true
	s.resize(width, height)
}

func (s *Scene) resize(width, height float32) {
	if width != s.width || height != s.height {
		s.width, s.height, s.resized = width, height, true
	}
}

// SetLanguage switches the texts, and the rows that read the language.
func (s *Scene) SetLanguage(index int) {
	s.chosen.language = true
	s.translate(index)
	s.commit()
}

func (s *Scene) translate(index int) {
	if index != s.Env.Language() {
		s.Env.SetLanguage(index)
		s.RefreshContent()
	}
	s.World.SetLanguage(index)
}

// followSettings takes the project's size and language, unless the game has chosen its own.
func (s *Scene) followSettings(settings gumfile.Settings) {
	for _, p := range settings.Unsupported {
		s.Log.Report(p)
	}
	if !s.chosen.size {
		s.resize(float32(settings.CanvasWidth), float32(settings.CanvasHeight))
	}
	if !s.chosen.language {
		s.translate(settings.Language)
	}
}

// RefreshContent has every node look up its text, font and picture again. Detached ones do so when next laid out.
func (s *Scene) RefreshContent() {
	s.contentAge++
	s.root.refreshContent()
}

// Advance moves animations on.
func (s *Scene) Advance(seconds float64) {
	s.Env.Advance(seconds)
	s.advanceAnimations(seconds)
}

// Settle brings what is shown up to date.
func (s *Scene) Settle() {
	if s.stale() || s.World.Unpolled() {
		s.World.Settle(nil)
	}
}

func (s *Scene) stale() bool { return s.resized || s.root.visual.Stale() }

// Frame settles the scene and returns its picture, which holds until the next call.
func (s *Scene) Frame(view paint.View) *drawlist.List {
	s.Settle()
	view.Linear = view.Linear || s.Project().Settings.LinearFilter
	return s.painter.Frame(&s.root.visual, view)
}

// commit finishes a change of the tree.
func (s *Scene) commit() {
	s.World.Commit()
	s.announce()
}

func (s *Scene) announce() {
	for len(s.switched) > 0 {
		switched := s.switched
		s.switched = nil
		for _, n := range switched {
			s.Observer.AttachedChanged(n)
		}
		if clear(switched); len(s.switched) == 0 {
			s.switched = switched[:0]
		}
	}
}
