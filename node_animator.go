package chicle

import "github.com/chicle-ui/chicle/internal/scene"

// An Animator plays a node's keyframe animations, one at a time. They move on in [UI.Update] while the node is
// attached, and go on through styles and reloads with their states' new values.
type Animator scene.Player

// Animator returns the node's animator.
func (n *Node) Animator() *Animator { return (*Animator)(n.inner().Player()) }

// Animations returns the names of the node's animations.
func (n *Node) Animations() []string { return n.inner().Animations() }

// Play is short for n.Animator().Play.
func (n *Node) Play(animation string) error { return n.Animator().Play(animation) }

func (a *Animator) inner() *scene.Player { return (*scene.Player)(a) }

// Play starts an animation from its beginning, in place of any other. Its first pose comes with the next update.
func (a *Animator) Play(animation string) error { return asError(a.inner().Play(animation)) }

// Pause holds the animation where it is.
func (a *Animator) Pause() { a.inner().SetPaused(true) }

// Resume lets a paused animation go on.
func (a *Animator) Resume() { a.inner().SetPaused(false) }

// Stop ends the animation without completing it, and leaves the values as they are.
func (a *Animator) Stop() { a.inner().Stop() }

// Playing returns the name of the animation that is running or paused, or "".
func (a *Animator) Playing() string { return a.inner().Playing() }

// Paused reports whether the animation waits for [Animator.Resume].
func (a *Animator) Paused() bool { return a.inner().Paused() }

// Time returns the seconds that the animation has played.
func (a *Animator) Time() float64 { return a.inner().Time() }

// Seek shows the pose at a time of the animation that was played last, and raises no events on the way.
func (a *Animator) Seek(seconds float64) { a.inner().Seek(seconds) }

// Speed returns what [Animator.SetSpeed] set, or 1.
func (a *Animator) Speed() float64 { return a.inner().Speed() }

// SetSpeed multiplies the time of this and later animations. At a negative speed one plays back, with no events,
// and completes at its beginning.
func (a *Animator) SetSpeed(speed float64) { a.inner().SetSpeed(speed) }

// OnEvent calls f with the name of each event that an animation passes, until stop is called.
func (a *Animator) OnEvent(f func(event string)) (stop func()) { return a.inner().Events().Add(f) }

// OnComplete calls f with the name of each animation that reaches its end, until stop is called. A loop has none.
func (a *Animator) OnComplete(f func(animation string)) (stop func()) { return a.inner().Ends().Add(f) }

// Blend sets the node's values a share of the way, from 0 to 1, between two states such as "Look/Calm" and
// "Look/Hot". Numbers move in a line.
func (a *Animator) Blend(from, to string, share float32) error {
	return asError(a.inner().Blend(from, to, share))
}
