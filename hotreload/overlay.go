package hotreload

import (
	"image/color"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/drawlist"
)

// An overlay shows the problems that hold a reload back. Its one node only carries a picture, so that the
// project's fonts, styles and translations have no say in it.
type overlay struct {
	ui   *chicle.UI
	node *chicle.Node // nil while nothing is held back
}

// showProblems gives a UI an overlay, until stop is called.
func showProblems(ui *chicle.UI) (stop func()) {
	o := &overlay{ui: ui}
	unsubscribe := ui.OnReload(func(r chicle.Reload) {
		if o.hide(); !r.Applied {
			o.show(r.Problems)
		}
	})
	return func() { unsubscribe(); o.hide() }
}

func (o *overlay) hide() {
	if o.node != nil {
		o.node.Remove()
		o.node = nil
	}
}

func (o *overlay) show(problems []*chicle.Problem) {
	n, err := o.ui.Build("Standards/Container")
	if err != nil {
		return // the UI has reported that, and the problems
	}
	o.node = n
	o.ui.Batch(func() {
		n.SetName("HotReloadProblems")
		fillParent(n)
		n.SetHasEvents(false)
		n.SetVisible(true)
		n.SetDrawer(&banner{problems: problems})
		o.ui.OverlayRoot().AddChild(n)
	})
}

// fillParent sets all that the project's Container may have other defaults for.
func fillParent(n *chicle.Node) {
	n.SetX(0)
	n.SetY(0)
	n.SetXUnits(chicle.PositionPixelsFromLeft)
	n.SetYUnits(chicle.PositionPixelsFromTop)
	n.SetXOrigin(chicle.HorizontalLeft)
	n.SetYOrigin(chicle.VerticalTop)
	n.SetWidth(0)
	n.SetHeight(0)
	n.SetWidthUnits(chicle.SizeRelativeToParent)
	n.SetHeightUnits(chicle.SizeRelativeToParent)
	n.ClearMaxWidth()
	n.ClearMaxHeight()
	n.SetRotation(0)
}

// A banner draws problems across the top of its node.
type banner struct {
	problems             []*chicle.Problem
	texture              *drawlist.Texture
	width, height, scale float32 // that the texture is for
}

func (b *banner) Draw(canvas drawlist.Canvas) {
	width, height := canvas.Size()
	scale := canvas.Scale()
	if width != b.width || height != b.height || scale != b.scale {
		b.width, b.height, b.scale, b.texture = width, height, scale, nil
		if picture, err := drawNotice(b.problems, width, height, scale); err == nil && !picture.Rect.Empty() {
			b.texture = drawlist.NewTexture(picture)
		}
	}
	if b.texture != nil {
		across, down := b.texture.Size()
		canvas.Picture(b.texture, 0, 0, float32(across)/scale, float32(down)/scale, color.NRGBA{255, 255, 255, 255})
	}
}
