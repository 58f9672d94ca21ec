package ebitengine

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chicle-ui/chicle/drawlist"
)

// Without a display Ebitengine only queues commands, so these tests look at what the renderer holds.

func listShowing(texture *drawlist.Texture, revision uint64) drawlist.List {
	mesh := &drawlist.Mesh{Quads: []drawlist.Quad{{{}, {X: 2}, {X: 2, Y: 2}, {Y: 2}}}, Bounds: image.Rect(0, 0, 2, 2)}
	return drawlist.List{
		Width: 4, Height: 4, Revision: revision, Textures: []*drawlist.Texture{texture},
		Batches: []drawlist.Batch{{Texture: texture, Meshes: []*drawlist.Mesh{mesh}}},
	}
}

func TestEveryVariantOfTheShaderCompiles(t *testing.T) {
	for i := range 8 {
		variant := sampling{linear: i&1 != 0, repeat: i&2 != 0, opaque: i&4 != 0}
		if _, err := ebiten.NewShader(variant.source()); err != nil {
			t.Errorf("%+v: %v", variant, err)
		}
	}
}

func TestRetiredTexturesAreFreed(t *testing.T) {
	renderer, screen := NewRenderer(), ebiten.NewImage(4, 4)
	var list drawlist.List
	for revision := range uint64(100) {
		list = listShowing(drawlist.NewTexture(image.NewRGBA(image.Rect(0, 0, 2, 2))), revision+1)
		renderer.Draw(screen, &list)
		if held := len(renderer.uploads.byTexture); held != 1 {
			t.Fatalf("%d images are held after %d frames", held, revision+1)
		}
	}
	if renderer.Dispose(); len(renderer.uploads.byTexture) != 0 || renderer.layer != nil {
		t.Error("images are held after Dispose")
	}
}

func TestTheGamesOwnImageIsNeitherCopiedNorKeptOnTheLayer(t *testing.T) {
	renderer := NewRenderer()
	list := listShowing(Texture(ebiten.NewImage(8, 8).SubImage(image.Rect(2, 2, 4, 4)).(*ebiten.Image)), 1)
	renderer.Draw(ebiten.NewImage(4, 4), &list)
	if len(renderer.uploads.byTexture) != 0 || renderer.layer != nil {
		t.Error("the renderer holds pixels that the game may change")
	}
}
