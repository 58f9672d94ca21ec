package scene

import (
	"math"
	"slices"

	"github.com/chicle-ui/chicle/internal/animation"
	"github.com/chicle-ui/chicle/internal/event"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// An animator moves on the animations of a scene's attached nodes.
type animator struct {
	playing []*Player
	clips   map[clipKey]*clip
	epoch   uint64 // of clips
	pose    []setting
	raised  []raised
	events  []string
}

// raised is an event or the end of an animation, whose handlers have yet to be called.
type raised struct {
	handlers *event.List[string]
	name     string
}

// A Player plays a node's animations, one at a time.
type Player struct {
	speed        float64
	events, ends event.List[string]
	node         *Node
	current      *track
	tracks       map[string]*track
	blends       []*blend
	time         float64
	heard        float64 // the events up to this time have been raised
	playing      bool
	paused       bool
	enlisted     bool
}

// A track is what the record keeps of an animation: its name, and the time of its last pose.
type track struct {
	name  string
	time  float64
	memo  sheet.Memo
	clip  *clip // nil if a reload took the animation away
	epoch uint64
}

// Player returns the node's player.
func (n *Node) Player() *Player {
	if n.player == nil {
		n.player = &Player{speed: 1, node: n, tracks: map[string]*track{}}
	}
	return n.player
}

// Play starts an animation from its beginning, in place of any other. Its first pose comes with the next update.
func (p *Player) Play(name string) *problem.Problem {
	if _, failure := p.node.clip(name); failure != nil && !p.node.part.Absent() {
		return failure
	}
	t := p.tracks[name]
	if t == nil {
		t = &track{name: name}
		p.tracks[name] = t
		p.node.part.Keep(&t.memo, func() { p.pose(t) })
	}
	t.epoch = 0
	p.current, p.time, p.heard, p.playing, p.paused = t, 0, animation.Start, true, false
	p.enlist()
	return nil
}

// Playing returns the name of the animation that is running or paused, or "".
func (p *Player) Playing() string {
	if !p.playing {
		return ""
	}
	return p.current.name
}

// Events returns the handlers of the animations' named events.
func (p *Player) Events() *event.List[string] { return &p.events }

// Ends returns the handlers that hear which animation has completed.
func (p *Player) Ends() *event.List[string] { return &p.ends }

// Speed returns what multiplies the time.
func (p *Player) Speed() float64 { return p.speed }

// SetSpeed sets what multiplies the time, if it is finite.
func (p *Player) SetSpeed(speed float64) {
	if isFinite(speed) {
		p.speed = speed
	}
}

func isFinite(f float64) bool { return !math.IsNaN(f) && !math.IsInf(f, 0) }

// Time returns the seconds that the animation has played.
func (p *Player) Time() float64 { return p.time }

// Paused reports whether the animation waits for Resume.
func (p *Player) Paused() bool { return p.paused }

// SetPaused holds the animation, or lets it go on.
func (p *Player) SetPaused(paused bool) {
	p.paused = paused && p.playing
	p.enlist()
}

// Stop ends the animation, and leaves the values as they are.
func (p *Player) Stop() { p.playing, p.paused = false, false }

// Seek shows the current animation's pose at a time, and raises no events on the way.
func (p *Player) Seek(seconds float64) {
	if p.current != nil && isFinite(seconds) {
		world := p.node.scene.World
		p.node.part.CatchUp()
		p.time, p.heard = seconds, seconds
		world.Begin()
		p.show()
		world.End()
	}
}

func (p *Player) runs() bool { return p.playing && !p.paused && p.node.part.Attached() }

func (p *Player) enlist() {
	if a := &p.node.scene.animator; p.runs() && !p.enlisted {
		p.enlisted, a.playing = true, append(a.playing, p)
	}
}

func (p *Player) show() {
	p.current.time = p.time
	p.current.memo.Stamp()
	p.pose(p.current)
}

func (p *Player) pose(t *track) {
	s := p.node.scene
	if t.epoch != s.World.Epoch() {
		t.clip, _ = p.node.clip(t.name)
		t.epoch = s.World.Epoch()
	}
	if t.clip != nil {
		s.animator.pose = t.clip.AppendPose(s.animator.pose[:0], t.time)
		p.node.strike(s.animator.pose)
	}
}

func (n *Node) strike(pose []setting) {
	for i := range pose {
		n.part.At(pose[i].Target.Route).Pose(pose[i].Target.Slot, pose[i].Value)
	}
}

func (s *Scene) advanceAnimations(seconds float64) {
	a := &s.animator
	if len(a.playing) == 0 {
		return
	}
	a.playing = slices.DeleteFunc(a.playing, func(p *Player) bool {
		p.enlisted = p.runs()
		return !p.enlisted
	})
	s.World.Begin()
	for _, p := range a.playing {
		p.advance(seconds)
	}
	s.World.End()
	pending := a.raised
	a.raised = nil
	for _, r := range pending {
		r.handlers.Call(r.name)
	}
	clear(pending)
	a.raised = pending[:0]
}

func (p *Player) advance(seconds float64) {
	a := &p.node.scene.animator
	p.time = max(0, p.time+seconds*p.speed)
	p.show()
	clip := p.current.clip
	if clip == nil {
		return // it goes on if a later save brings it back
	}
	if !p.events.Empty() {
		a.events = clip.AppendEvents(a.events[:0], p.heard, p.time)
		for _, name := range a.events {
			a.raised = append(a.raised, raised{&p.events, name})
		}
	}
	p.heard = p.time
	if p.speed >= 0 && !clip.Loops && p.time >= clip.Length || p.speed < 0 && p.time == 0 {
		p.playing, a.raised = false, append(a.raised, raised{&p.ends, p.current.name})
	}
}
