package chicle_test

import (
	"testing"

	"github.com/chicle-ui/chicle"
)

func TestTheCanvasAndThePointerFollowTheWindow(t *testing.T) {
	for name, c := range map[string]struct {
		window        chicle.FitOptions
		size, pointer [2]float32 // on the canvas, the latter for pixel 1000, 600
	}{
		"expand":          {chicle.FitOptions{Width: 2000, Height: 1200}, [2]float32{2000, 1200}, [2]float32{1000, 600}},
		"expand, dense":   {chicle.FitOptions{Width: 2000, Height: 1200, Scale: 2}, [2]float32{1000, 600}, [2]float32{500, 300}},
		"zoom":            {chicle.FitOptions{Width: 2000, Height: 1200, Fit: chicle.FitZoom}, [2]float32{1000, 600}, [2]float32{500, 300}},
		"zoom, own size":  {chicle.FitOptions{Width: 2000, Height: 1200, Fit: chicle.FitZoom, DesignWidth: 500, DesignHeight: 100}, [2]float32{500, 300}, [2]float32{250, 150}},
		"letterbox":       {chicle.FitOptions{Width: 2000, Height: 1200, Scale: 1.5, Fit: chicle.FitLetterbox}, [2]float32{800, 600}, [2]float32{400, 300}},
		"letterbox, tall": {chicle.FitOptions{Width: 1600, Height: 2000, Fit: chicle.FitLetterbox}, [2]float32{800, 600}, [2]float32{500, 100}},
		"minimised":       {chicle.FitOptions{Fit: chicle.FitZoom}, [2]float32{800, 600}, [2]float32{1000, 600}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.FitWindow(c.window)
			d.listen(d.Screen(), "n", c.pointer[0]-1, c.pointer[1]-1, 2, "click")
			d.clickAt(1000, 600)
			d.wantHeard("n.click")
			box := d.Screen().Box()
			wantEqual(t, "the screen's size", [2]float32{box.Width, box.Height}, c.size)
		})
	}
}

func TestALetterboxsBarsTakeNoPointer(t *testing.T) {
	d := newDesk(t)
	d.FitWindow(chicle.FitOptions{Width: 1000, Height: 600, Fit: chicle.FitLetterbox})
	for _, layer := range []*chicle.Node{d.Root(), d.ModalRoot(), d.PopupRoot()} {
		d.listen(layer, "n", -50, 0, 100, "click")
		d.clickAt(90, 10)
		d.clickAt(110, 10)
		d.wantHeard("n.click")
	}
}
