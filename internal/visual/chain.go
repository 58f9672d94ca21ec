package visual

import (
	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/assets/chain"
)

// updatePlaying keeps the node in the list of those that Advance moves for as long as it is attached and animates.
func (n *Node) updatePlaying() {
	values, env := n.Values.Image, n.env
	plays := n.attached && values.Animate && assets.ShowsImage(n.Standard) && chain.IsFile(values.SourceFile)
	switch listed := n.sprite != nil && n.sprite.playing != 0; {
	case plays && !listed:
		env.playing = append(env.playing, n)
		n.needSprite().playing = len(env.playing)
	case listed && !plays:
		last := len(env.playing) - 1
		moved := env.playing[last]
		env.playing[n.sprite.playing-1], moved.sprite.playing = moved, n.sprite.playing
		env.playing[last], n.sprite.playing = nil, 0
		env.playing = env.playing[:last]
	}
}

func (n *Node) advance(seconds float64) {
	width, height, _ := n.FileSize()
	n.sprite.seconds += seconds
	if !n.chooseFrame() {
		return
	}
	if w, h, _ := n.FileSize(); w != width || h != height {
		n.ContentChanged()
	}
	n.InvalidatePaint()
}

// chooseFrame shows the frame for the sprite's time, and reports whether that is another one.
func (n *Node) chooseFrame() bool {
	s, before := n.sprite, n.sprite.frame
	if s.chain == nil {
		return false
	}
	if s.frame, s.seconds = s.chain.At(s.seconds); s.frame == before {
		return false
	}
	if n.image = nil; s.frame.Texture != "" {
		n.image = n.env.store.Image(s.frame.Texture)
	}
	return true
}

func (p *Picture) showFrame(frame *chain.Frame) {
	multiply := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 0xff) }
	c, by := &p.Tint, frame.Tint
	c.R, c.G, c.B, c.A = multiply(c.R, by.R), multiply(c.G, by.G), multiply(c.B, by.B), multiply(c.A, by.A)
	p.Region = frame.Region(p.Texture.Size())
	p.FlipHorizontal, p.FlipVertical, p.FlipDiagonal = frame.FlipHorizontal, frame.FlipVertical, frame.FlipDiagonal
	p.OffsetX, p.OffsetY = frame.OffsetX, frame.OffsetY
}
