// Package inspector shows, over a running UI, what a node is and why it has its values.
//
//	inspector.New(ui, nil) // F12 turns it on and off
//
// While it is on, the node under the mouse is outlined, and a panel gives its path, box, states and values.
// A click pins the node, another on that spot goes to the node beneath, and a right click goes to the parent.
// The game gets no clicks meanwhile. While it is off, it has no nodes and does no work.
package inspector

import (
	"cmp"
	"fmt"
	"math"

	"github.com/chicle-ui/chicle"
)

// refreshSeconds is how often the panel follows values that change by themselves.
const refreshSeconds = 0.25

// sameSpot is how far a click may be from the one that pinned a node, and still go beneath it.
const sameSpot = 6

// Options configure an inspector. The zero value is ready for use.
type Options struct {
	// Key turns the inspector on and off. The zero Chord means F12.
	Key chicle.Chord
}

// An Inspector belongs to a UI, and to that UI's goroutine.
type Inspector struct {
	ui      *chicle.UI
	stops   []func()
	session *session // nil while it is off
}

// New gives a UI an inspector, which starts off. options may be nil.
func New(ui *chicle.UI, options *Options) *Inspector {
	if options == nil {
		options = &Options{}
	}
	key := cmp.Or(options.Key, chicle.Chord{Key: chicle.KeyF12})
	in := &Inspector{ui: ui}
	in.stops = []func(){ui.OnClose(in.Close), ui.OnKeyDown(func(e *chicle.KeyEvent) {
		if e.Chord == key {
			if e.Stop(); !e.Repeat {
				in.SetOn(!in.On())
			}
		}
	})}
	return in
}

// On reports whether the inspector is showing.
func (in *Inspector) On() bool { return in.session != nil }

// SetOn does what the key does. After [Inspector.Close] it does nothing.
func (in *Inspector) SetOn(on bool) {
	switch {
	case on && in.session == nil && in.stops != nil:
		in.session = startSession(in.ui)
	case !on && in.session != nil:
		in.session.end()
		in.session = nil
	}
}

// Close turns the inspector off for good, and frees its key. Closing the UI does that too.
func (in *Inspector) Close() {
	in.SetOn(false)
	for _, stop := range in.stops {
		stop()
	}
	in.stops = nil
}

// A session is the time for which an inspector is on.
type session struct {
	ui      *chicle.UI
	overlay *overlay
	stops   []func()

	node           *chicle.Node
	pinned         bool
	opened         map[string]bool // the variables whose whole history is shown
	lines          []line
	mouseX, mouseY float32
	untilRefresh   float64
}

// startSession returns nil, after a report, if the project's standard elements are too broken to make a panel of.
func startSession(ui *chicle.UI) *session {
	o, err := newOverlay(ui)
	if err != nil {
		ui.Report(fmt.Errorf("the inspector cannot be shown: %w", err))
		return nil
	}
	s := &session{ui: ui, overlay: o, opened: map[string]bool{}}
	s.stops = []func(){ui.OnUpdate(s.update), ui.OnPress(s.press), ui.OnReload(func(chicle.Reload) { s.untilRefresh = 0 })}
	return s
}

func (s *session) end() {
	for _, stop := range s.stops {
		stop()
	}
	s.overlay.root.Remove()
}

func (s *session) update(seconds float64) {
	s.untilRefresh -= seconds
	if s.node != nil && !s.node.Attached() {
		s.choose(nil, false)
	}
	x, y, present := s.ui.Input().Mouse()
	if !s.pinned && present && (x != s.mouseX || y != s.mouseY || s.untilRefresh <= 0) {
		s.mouseX, s.mouseY = x, y
		s.choose(pileAt(s.ui, x, y, s.overlay.root).likeliest(), false)
	}
	if s.untilRefresh <= 0 {
		s.untilRefresh, s.lines = refreshSeconds, describe(s.node, s.pinned, s.opened)
	}
	s.overlay.show(s.node, s.lines, s.pinned, s.mouseX)
}

func (s *session) choose(n *chicle.Node, pinned bool) {
	if n != s.node {
		s.overlay.scrolled = 0
	}
	if n != s.node || pinned != s.pinned {
		s.node, s.pinned, s.untilRefresh = n, pinned, 0
	}
}

func (s *session) press(e *chicle.PointerEvent) {
	e.Stop()
	if l, inPanel := s.overlay.lineAt(e.X, e.Y); inPanel && s.pinned {
		s.opened[l.variable], s.untilRefresh = !s.opened[l.variable], 0
		return
	}
	switch {
	case e.Button == chicle.MouseRight:
		// A layer has no parent, and is of no interest.
		if s.node != nil && s.node.Parent() != nil && s.node.Parent().Parent() != nil {
			s.choose(s.node.Parent(), true)
		}
	case s.pinned && math.Hypot(float64(e.X-s.mouseX), float64(e.Y-s.mouseY)) <= sameSpot:
		n := pileAt(s.ui, e.X, e.Y, s.overlay.root).beneath(s.node)
		s.choose(n, n != nil)
	case s.pinned:
		s.choose(nil, false)
	default:
		s.mouseX, s.mouseY = e.X, e.Y
		n := pileAt(s.ui, e.X, e.Y, s.overlay.root).likeliest()
		s.choose(n, n != nil)
	}
}
