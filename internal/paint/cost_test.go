package paint_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// buttons fills a panel with a grid of buttons, and returns the panel and the last label.
func buttons(s *stage, count int) (panel, label *visual.Node) {
	panel = s.add(s.root, schema.StandardContainer, nil)
	for i := range count {
		button := s.add(panel, schema.StandardNineSlice, box(float64(i%20*96), float64(i/20*21), 90, 20, vars{"SourceFile": "grid.png"}))
		s.add(button, schema.StandardSprite, box(2, 2, 16, 16, vars{"SourceFile": "red.png"}))
		label = s.add(button, schema.StandardText, box(20, 2, 70, 16, vars{"Text": "Button 12"}))
	}
	return panel, label
}

func shadowedShapes(s *stage, count int) (panel *visual.Node) {
	panel = s.add(s.root, schema.StandardContainer, nil)
	for i := range count {
		s.add(panel, schema.StandardRectangle, box(float64(i%40*48), float64(i/40*42), 40, 32, vars{"IsFilled": true, "CornerRadius": 8, "HasDropshadow": true, "DropshadowBlur": 6}))
	}
	return panel
}

// alternate returns a step that gives a variable two values in turn, and makes a frame.
func alternate(s *stage, n *visual.Node, v schema.Var, a, b schema.Value) func() {
	return func() {
		a, b = b, a
		write(n, v, a)
		s.frame()
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	s := newStage(400, 300)
	panel, label := buttons(s, 3)
	shapes := shadowedShapes(s, 3)
	set(shapes, vars{"IsRenderTarget": true})
	set(panel, vars{"ClipsChildren": true})
	for name, step := range map[string]func(){
		"idle":  func() { s.frame() },
		"text":  alternate(s, visual.Of(visual.Of(panel.Children()[0]).Children()[1]), schema.VarText, schema.String("1"), schema.String("12345")),
		"hide":  alternate(s, visual.Of(label.Parent().Parent()), schema.VarVisible, schema.Bool(true), schema.Bool(false)),
		"turn":  alternate(s, panel, schema.VarRotation, schema.Float(0), schema.Float(-10)),
		"shape": alternate(s, visual.Of(shapes.Children()[0]), schema.VarCornerRadius, schema.Float(3), schema.Float(9)),
	} {
		step()
		step()
		if n := testing.AllocsPerRun(9, step); n != 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	}
}

func TestAChangeTouchesOnlyItsOwnPixels(t *testing.T) {
	s := newStage(1920, 1080)
	_, label := buttons(s, 1000)
	shadowedShapes(s, 2)
	revision := s.frame().Revision
	if list := s.frame(); list.Revision != revision || len(list.Batches) != 1 {
		t.Errorf("revision %d after %d, and %d batches", list.Revision, revision, len(list.Batches))
	}
	for _, change := range []vars{{"Text": "Pressed"}, {"Visible": false}, {"Visible": true}, {"Text": ""}} {
		set(label, change)
		list := s.frame()
		if list.Revision != revision+1 || list.Damage.Empty() || list.Damage.Dx() > 90 || list.Damage.Dy() > 20 {
			t.Errorf("%v: revision %d after %d, damage %v", change, list.Revision, revision, list.Damage)
		}
		revision = list.Revision
	}
}

func TestANewGlyphTouchesOnlyItsOwnLabel(t *testing.T) {
	s := newStage(400, 300)
	outline := func(top float64, text string) *visual.Node {
		return s.add(s.root, schema.StandardText, box(0, top, 90, 30, vars{"Font": "Go", "Text": text}))
	}
	outline(200, "abc")
	label := outline(0, "abc")
	s.picture()
	set(label, vars{"Text": "XYZ"})
	list := s.frame()
	if list.Damage.Empty() || !list.Damage.In(image.Rect(0, 0, 90, 30)) {
		t.Errorf("the damage is %v", list.Damage)
	}
	got := pictureOf(list)
	s = newStage(400, 300)
	outline(200, "abc")
	outline(0, "XYZ")
	if !bytes.Equal(got.Pix, s.picture().Pix) {
		t.Error("the new glyphs are not shown")
	}
}

func TestWhatIsClippedAwayIsNotPainted(t *testing.T) {
	s := newStage(400, 300)
	window := s.add(s.root, schema.StandardContainer, box(0, 0, 50, 50, vars{"ClipsChildren": true}))
	content := s.add(window, schema.StandardContainer, vars{"Y": -5005})
	drawn := 0
	for i := range 1000 {
		s.add(content, schema.StandardCanvas, box(0, float64(10*i), 50, 10, nil)).SetDrawer(drawlist.DrawerFunc(func(drawlist.Canvas) { drawn++ }))
	}
	if s.frame(); drawn != 6 {
		t.Errorf("%d rows were painted, want the 6 in sight", drawn)
	}
}

func TestReplacedTexturesAreRetired(t *testing.T) {
	for _, side := range []int{8, 200} {
		s := newStage(4, 4)
		sprite := s.add(s.root, schema.StandardSprite, nil)
		for i := range 16000 / side {
			shade := color.RGBA{uint8(i), 0, 0, 255}
			sprite.SetImage(plain(side, shade))
			list, texels := s.frame(), 0
			for _, texture := range list.Textures {
				width, height := texture.Size()
				texels += width * height
			}
			if got := pictureOf(list).RGBAAt(3, 3); texels > 2<<20 || got != shade {
				t.Fatalf("side %d, texture %d: %d texels are held, and the colour is %v", side, i, texels, got)
			}
		}
	}
}

func TestTexturesThatComeBackStay(t *testing.T) {
	s := newStage(4, 4)
	sprite := s.add(s.root, schema.StandardSprite, nil)
	var frames []*drawlist.Texture
	for range 30 {
		frames = append(frames, plain(256, red))
	}
	loop := func() {
		for _, frame := range frames {
			sprite.SetImage(frame)
			s.frame()
		}
	}
	loop()
	if n := testing.AllocsPerRun(1, loop); n != 0 {
		t.Errorf("the third loop of an animation made %v allocations", n)
	}
}

func TestATouchedTextureIsShownAnew(t *testing.T) {
	s := newStage(4, 4)
	texture := plain(4, red)
	s.add(s.root, schema.StandardSprite, nil).SetImage(texture)
	s.frame()
	texture.Pixels().SetRGBA(3, 2, green)
	texture.Touch(image.Rect(3, 2, 4, 3))
	pixels{{2, 2}: red, {3, 2}: green}.check(t, s.picture())
}
