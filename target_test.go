package chicle_test

import (
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestASpriteTakesItsRenderTargetsSize(t *testing.T) {
	files := projecttest.New()
	design := files.Screen("Main").Instance("Half", "Sprite").Instance("Map", "Container").
		Set("Half.RenderTargetTextureSource", "Map").
		Set("Half.WidthUnits", "PercentageOfSourceFile").Set("Half.Width", 50.0).
		Set("Half.HeightUnits", "MaintainFileAspectRatio").Set("Half.Height", 100.0).
		Set("Map.IsRenderTarget", true).Set("Map.Visible", false).Set("Map.Width", 200.0).Set("Map.Height", 80.0)
	g, screen := shown(t, files, "Screens/Main")
	sprite, target := screen.Find("Half"), screen.Find("Map")
	for _, step := range []struct {
		name          string
		change        func()
		width, height float32
	}{
		{"at first", func() {}, 100, 40},
		{"resized", func() { target.SetWidth(40) }, 20, 40},
		{"no longer a target", func() { target.SetIsRenderTarget(false) }, 32, 64},
		{"a target again", func() { target.SetIsRenderTarget(true) }, 20, 40},
		{"reloaded", func() { design.Set("Map.Height", 20.0); g.save() }, 20, 10},
		{"removed", target.Remove, 32, 64},
		{"added", func() { screen.AddChild(target) }, 20, 10},
		{"no longer named", func() { sprite.SetRenderTargetTextureSource("") }, 32, 64},
	} {
		step.change()
		if box := sprite.Box(); box.Width != step.width || box.Height != step.height {
			t.Errorf("%s: the sprite is %v by %v, want %v by %v", step.name, box.Width, box.Height, step.width, step.height)
		}
	}
}
