package raster_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/raster"
)

var white = color.RGBA{255, 255, 255, 255}

func randomColor(random *rand.Rand) color.RGBA {
	alpha := []int{0, 255, random.IntN(256), random.IntN(256)}[random.IntN(4)]
	channel := func() uint8 { return uint8(random.IntN(alpha + 1)) }
	return color.RGBA{channel(), channel(), channel(), uint8(alpha)}
}

func dot(c color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
	picture.SetRGBA(0, 0, c)
	return picture
}

func listOf(material drawlist.Material, quads ...drawlist.Quad) *drawlist.List {
	mesh := &drawlist.Mesh{Quads: quads, Bounds: image.Rect(0, 0, 1000, 1000)}
	return &drawlist.List{Batches: []drawlist.Batch{{Material: material, Meshes: []*drawlist.Mesh{mesh}}}}
}

func rectangle(width, height, u0, v0, u1, v1 float32, tint color.RGBA) drawlist.Quad {
	return drawlist.Quad{
		{U: u0, V: v0, Color: tint}, {X: width, U: u1, V: v0, Color: tint},
		{X: width, Y: height, U: u1, V: v1, Color: tint}, {Y: height, U: u0, V: v1, Color: tint},
	}
}

func TestBlendsFollowTheirFormulas(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for blend, formula := range map[drawlist.Blend]func(s, d, alpha float64, isAlpha bool) float64{
		drawlist.BlendOver:  func(s, d, a float64, _ bool) float64 { return s + d*(1-a) },
		drawlist.BlendAdd:   func(s, d, _ float64, _ bool) float64 { return s + d },
		drawlist.BlendCopy:  func(s, _, _ float64, _ bool) float64 { return s },
		drawlist.BlendErase: func(_, d, a float64, _ bool) float64 { return d * (1 - a) },
		drawlist.BlendKeep:  func(_, d, a float64, _ bool) float64 { return d * a },
		drawlist.BlendCopyAlpha: func(s, d, a float64, isAlpha bool) float64 {
			if isAlpha {
				return s
			}
			return d * a
		},
	} {
		for range 200 {
			texel, tint, under := dot(randomColor(random)), randomColor(random), dot(randomColor(random))
			got := dot(under.RGBAAt(0, 0))
			raster.Draw(got, listOf(drawlist.Material{Texture: drawlist.NewTexture(texel), Blend: blend}, rectangle(1, 1, 0, 0, 1, 1, tint)))
			source := func(i int) float64 { return float64(texel.Pix[i]) * float64(dot(tint).Pix[i]) / 255 }
			for i := range 4 {
				if want := min(formula(source(i), float64(under.Pix[i]), source(3)/255, i == 3), 255); math.Abs(float64(got.Pix[i])-want) > 1.5 {
					t.Fatalf("blend %d of %v × %v on %v: channel %d is %d, want %.1f", blend, texel.Pix, tint, under.Pix, i, got.Pix[i], want)
				}
			}
		}
	}
}

// The picture is large enough to be drawn in several bands.
func TestTrianglesNeitherOverlapNorLeaveGaps(t *testing.T) {
	const cells, cell = 20, 20
	random := rand.New(rand.NewPCG(3, 4))
	var corners [cells + 3][cells + 3]drawlist.Vertex
	for y := range corners {
		for x := range corners[y] {
			// Half pixels put many edges through the centres of pixels.
			jitter := func(i int) float32 { return float32((i-1)*cell) + float32(random.IntN(cell/2))/2 }
			corners[y][x] = drawlist.Vertex{X: jitter(x), Y: jitter(y), Color: color.RGBA{1, 1, 1, 1}}
		}
	}
	var quads []drawlist.Quad
	for y := range cells + 2 {
		for x := range cells + 2 {
			quads = append(quads, drawlist.Quad{corners[y][x], corners[y][x+1], corners[y+1][x+1], corners[y+1][x]})
		}
	}
	got := image.NewRGBA(image.Rect(0, 0, cells*cell, cells*cell))
	raster.Draw(got, listOf(drawlist.Material{Texture: drawlist.NewTexture(dot(white)), Blend: drawlist.BlendAdd}, quads...))
	if once := bytes.Count(got.Pix, []byte{1}); once != len(got.Pix) {
		t.Errorf("%d pixels were not drawn exactly once", (len(got.Pix)-once)/4)
	}
}

func TestRectanglesMatchTheirTriangles(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	pixels := image.NewRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		pixels.SetRGBA(i%8, i/8, randomColor(random))
	}
	for round := range 200 {
		texel := func() float32 { return random.Float32()*30 - 10 }
		q := rectangle(1+random.Float32()*20, 1+random.Float32()*20, texel(), texel(), texel(), texel(), randomColor(random))
		material := drawlist.Material{Texture: drawlist.NewTexture(pixels), Area: image.Rect(1, 2, 6, 8), Repeat: round%2 == 0}
		draw := func(q drawlist.Quad) []byte {
			picture, list := image.NewRGBA(image.Rect(0, 0, 16, 16)), listOf(material, q)
			list.Linear = round%4 < 2
			raster.Draw(picture, list)
			return picture.Pix
		}
		if !bytes.Equal(draw(q), draw(drawlist.Quad{q[1], q[2], q[3], q[0]})) {
			t.Fatalf("%v differs when it starts from another corner", q)
		}
	}
}

func TestDrawingStaysInASubImage(t *testing.T) {
	whole := image.NewRGBA(image.Rect(0, 0, 6, 6))
	part := image.Rect(2, 3, 4, 5)
	raster.Draw(whole.SubImage(part).(*image.RGBA), listOf(drawlist.Material{Texture: drawlist.NewTexture(dot(white))}, rectangle(9, 1, 0, 0, 1, 1, white)))
	for i := range 36 {
		if at := image.Pt(i%6, i/6); (whole.RGBAAt(at.X, at.Y) == white) != (at.In(part) && at.Y == 3) {
			t.Errorf("wrong pixel at %v", at)
		}
	}
}
