package paint_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

func TestElements(t *testing.T) {
	half := color.RGBA{128, 128, 128, 128}
	for _, c := range []struct {
		name     string
		standard schema.Standard
		with     vars
		want     pixels
	}{
		{"edges round halves away from zero", schema.StandardColoredRectangle, box(1.5, 1.4, 2, 2, nil),
			pixels{{1, 1}: nothing, {2, 1}: white, {3, 2}: white, {4, 2}: nothing, {3, 3}: nothing}},
		{"stretched sprite", schema.StandardSprite, box(0, 0, 12, 6, vars{"SourceFile": "grid.png"}),
			pixels{{3, 1}: texel(1, 1), {11, 5}: texel(5, 5), {12, 5}: nothing}},
		{"flipped sprite", schema.StandardSprite, box(0, 0, 6, 6, vars{"SourceFile": "grid.png", "FlipHorizontal": true, "FlipVertical": true}),
			pixels{{0, 1}: texel(5, 4)}},
		{"quarter turn", schema.StandardSprite, box(0, 6, 6, 6, vars{"SourceFile": "grid.png", "Rotation": 90}),
			pixels{{0, 5}: texel(0, 0), {1, 0}: texel(5, 1)}},
		{"region past the edge", schema.StandardSprite,
			box(0, 0, 8, 2, vars{"SourceFile": "grid.png", "TextureAddress": schema.AddressCustom, "TextureLeft": 2, "TextureWidth": 8, "TextureHeight": 2}),
			pixels{{0, 1}: texel(2, 1), {7, 1}: texel(5, 1)}},
		{"huge wrapped sprite", schema.StandardSprite,
			box(0, 0, 1e9, 1e9, vars{"SourceFile": "grid.png", "TextureAddress": schema.AddressDimensionsBased, "Wrap": true, "TextureLeft": -1}),
			pixels{{0, 0}: texel(5, 0), {38, 27}: texel(1, 3)}},
		{"nine-slice", schema.StandardNineSlice, box(0, 0, 20, 20, vars{"SourceFile": "grid.png"}),
			pixels{{1, 1}: texel(1, 1), {9, 0}: texel(2, 0), {10, 10}: texel(3, 3), {18, 19}: texel(4, 5)}},
		{"narrow nine-slice crops its corners", schema.StandardNineSlice, box(0, 0, 2, 20, vars{"SourceFile": "grid.png"}),
			pixels{{0, 0}: texel(0, 0), {1, 0}: texel(5, 0)}},
		{"nine-slice without a frame", schema.StandardNineSlice, box(0, 0, 12, 12, vars{"SourceFile": "grid.png", "CustomFrameTextureCoordinateWidth": 0}),
			pixels{{1, 1}: texel(0, 0), {11, 2}: texel(5, 1)}},
		{"each side has its own cut and scale", schema.StandardNineSlice,
			box(0, 0, 20, 20, vars{"SourceFile": "grid.png", "CustomFrameTextureCoordinateLeft": 1, "CustomBorderScaleLeft": 4, "CustomBorderScaleBottom": 0}),
			pixels{{3, 1}: texel(0, 1), {4, 1}: texel(1, 1), {18, 0}: texel(4, 0), {19, 19}: texel(5, 3)}},
		{"a filled polygon keeps its outline", schema.StandardPolygon, box(1, 1, 0, 0, vars{"IsFilled": true, "FillGreen": 0, "FillBlue": 0}),
			pixels{{9, 0}: nothing, {9, 1}: white, {9, 9}: red}},
		{"few tiles", schema.StandardNineSlice, box(0, 0, 11, 11, vars{"SourceFile": "grid.png", "IsTilingMiddleSections": true}),
			pixels{{4, 5}: texel(2, 3), {8, 0}: texel(2, 0), {9, 0}: texel(4, 0)}},
		{"many tiles", schema.StandardNineSlice, box(0, 0, 4000, 4000, vars{"SourceFile": "grid.png", "IsTilingMiddleSections": true}),
			pixels{{34, 35}: texel(2, 3), {37, 1}: texel(3, 1)}},
		{"text", schema.StandardText, box(0, 0, 40, 40, vars{"Text": "a[Red=0][Green=0]b[/Green][/Red]"}),
			pixels{{0, 6}: nothing, {2, 6}: white, {8, 6}: blue, {14, 6}: nothing}},
		{"stroke lies inside", schema.StandardRectangle, box(1, 1, 10, 10, vars{"StrokeAlpha": 128}),
			pixels{{0, 0}: nothing, {1, 1}: half, {2, 5}: half, {3, 5}: nothing}},
		{"round corner", schema.StandardRectangle,
			box(0, 0, 30, 30, vars{"IsFilled": true, "FillGreen": 0, "FillBlue": 0, "CornerRadius": 10, "CustomRadiusBottomRight": 0}),
			pixels{{1, 1}: nothing, {15, 0}: white, {15, 1}: white, {15, 2}: red, {29, 29}: white, {30, 29}: nothing}},
		{"dashes", schema.StandardLine, box(0, 5, 40, 0, vars{"StrokeDashLength": 4, "StrokeGapLength": 2}),
			pixels{{0, 4}: white, {3, 5}: white, {4, 5}: nothing, {5, 5}: nothing, {6, 5}: white, {6, 6}: nothing}},
		{"dashes are square up to a corner", schema.StandardRectangle, box(0, 0, 40, 40, vars{"StrokeWidth": 6, "StrokeDashLength": 6, "StrokeGapLength": 4}),
			pixels{{8, 0}: white, {8, 5}: white, {9, 0}: nothing, {9, 5}: nothing}},
		{"a polygon's lines are sharp", schema.StandardPolygon, box(1, 1, 0, 0, nil),
			pixels{{9, 0}: nothing, {9, 1}: white, {9, 2}: nothing, {32, 9}: white}},
		{"arcs go anticlockwise", schema.StandardArc, box(0, 0, 40, 40, nil),
			pixels{{30, 9}: white, {30, 30}: nothing, {9, 9}: nothing, {22, 18}: nothing}},
		{"linear gradient", schema.StandardRoundedRectangle,
			box(0, 0, 40, 40, vars{"UseGradient": true, "GradientX1": 10.5, "GradientX2": 30.5, "GradientY2": 0}),
			pixels{{5, 20}: white, {20, 20}: {255, 255, 128, 255}, {35, 20}: {255, 255, 0, 255}}},
		{"radial gradient", schema.StandardRoundedRectangle,
			box(0, 0, 40, 40, vars{"UseGradient": true, "GradientType": schema.GradientRadial, "GradientX1": 0.5, "GradientY1": 0.5, "GradientInnerRadius": 10, "GradientOuterRadius": 30}),
			pixels{{5, 5}: white, {12, 16}: {255, 255, 128, 255}, {30, 30}: {255, 255, 0, 255}}},
		{"shadow fades evenly about its edge", schema.StandardRoundedRectangle,
			box(0, 0, 40, 20, vars{"HasDropshadow": true, "DropshadowOffsetY": 10, "DropshadowBlur": 8}),
			pixels{{20, 10}: white, {20, 24}: {A: 255}, {20, 29}: {A: 149}, {20, 30}: {A: 106}, {20, 35}: nothing}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newStage(40, 40)
			s.add(s.root, c.standard, c.with)
			c.want.check(t, s.picture())
		})
	}
}

// Gaps, overlaps and hard edges would all show in the sum of a shape's opacity.
func TestShapesCoverTheirArea(t *testing.T) {
	for _, c := range []struct {
		standard schema.Standard
		with     vars
		area     float64
	}{
		{schema.StandardColoredCircle, box(20.3, 20.6, 50, 50, nil), math.Pi * 25 * 25},
		{schema.StandardColoredCircle, box(20, 20, 50, 50, vars{"UseGradient": true, "GradientType": schema.GradientRadial, "GradientInnerRadius": 9, "GradientX1": 30}), math.Pi * 25 * 25},
		{schema.StandardCircle, box(20, 20, 50, 50, vars{"StrokeWidth": 0.5}), math.Pi * (25*25 - 24.5*24.5)},
		{schema.StandardCircle, box(20, 20, 50, 50, vars{"StrokeWidth": 99}), math.Pi * 25 * 25},
		{schema.StandardRoundedRectangle, box(20, 40, 50, 30, vars{"CornerRadius": 10, "Rotation": 20}), 1500 - (4-math.Pi)*100},
		{schema.StandardArc, box(20, 20, 60, 60, vars{"SweepAngle": -180}), math.Pi * 25 * 10},
		{schema.StandardArc, box(20, 20, 60, 60, vars{"IsEndRounded": true}), math.Pi*25*5 + math.Pi*25},
		{schema.StandardLine, box(20, 20, 30, 40, vars{"StrokeWidth": 10, "IsRounded": true}), 500 + math.Pi*25},
		{schema.StandardPolygon, box(20, 20, 0, 0, vars{"StrokeWidth": 4}), 32*32 - 24*24},
		{schema.StandardPolygon, box(20, 20, 0, 0, vars{"StrokeWidth": 0, "IsFilled": true, "Points": "0,0 30,40 60,0 60,60 0,60"}), 3600 - 1200},
		{schema.StandardPolygon, box(20, 20, 0, 0, vars{"StrokeWidth": 0, "IsFilled": true, "Points": "0,0 70,0 0,60 70,60 0,0"}), 2100},
	} {
		s := newStage(100, 100)
		s.add(s.root, c.standard, c.with)
		var area float64
		for i, v := range s.picture().Pix {
			if i%4 == 3 {
				area += float64(v) / 255
			}
		}
		if math.Abs(area/c.area-1) > 0.015 {
			t.Errorf("%v %v covers %.1f, want %.1f", c.standard, c.with, area, c.area)
		}
	}
}

func TestClipsNestAndTurn(t *testing.T) {
	s := newStage(40, 40)
	outer := s.add(s.root, schema.StandardContainer, box(0, 0, 25, 40, vars{"ClipsChildren": true}))
	diamond := s.add(outer, schema.StandardContainer, box(6, 20, 20, 20, vars{"ClipsChildren": true, "Rotation": 45}))
	s.add(diamond, schema.StandardColoredRectangle, box(-99, -99, 999, 999, nil))
	pixels{{8, 20}: white, {20, 8}: white, {10, 10}: nothing, {10, 30}: nothing, {24, 20}: white, {25, 20}: nothing}.check(t, s.picture())
	if n := len(s.frame().Batches); n != 1 {
		t.Errorf("%d batches", n)
	}
}

func TestTargetsFadeAsOneAndNest(t *testing.T) {
	s := newStage(40, 40)
	outer := s.add(s.root, schema.StandardContainer, box(5, 5, 20, 20, vars{"IsRenderTarget": true, "Alpha": 128}))
	s.add(outer, schema.StandardSprite, box(0, 0, 99, 10, vars{"SourceFile": "red.png"}))
	inner := s.add(outer, schema.StandardContainer, box(10, 0, 5, 20, vars{"IsRenderTarget": true}))
	s.add(inner, schema.StandardSprite, box(0, 0, 99, 99, vars{"SourceFile": "green.png"}))
	pixels{{5, 5}: {128, 0, 0, 128}, {15, 5}: {0, 128, 0, 128}, {20, 20}: nothing, {25, 5}: nothing}.check(t, s.picture())
}

func TestBlends(t *testing.T) {
	for blend, want := range map[schema.Blend][2]color.RGBA{ // on the screen, and in a target
		schema.BlendNormal:        {{191, 64, 0, 255}, {191, 64, 0, 255}},
		schema.BlendAdditive:      {{255, 64, 0, 255}, {255, 64, 0, 255}},
		schema.BlendReplace:       {green, {0, 64, 0, 64}},
		schema.BlendSubtractAlpha: {red, {191, 0, 0, 191}},
		schema.BlendReplaceAlpha:  {red, {64, 0, 0, 64}},
		schema.BlendMinAlpha:      {red, {64, 0, 0, 64}},
	} {
		for i, inTarget := range []bool{false, true} {
			s := newStage(2, 2)
			group := s.add(s.root, schema.StandardContainer, vars{"IsRenderTarget": inTarget})
			s.add(group, schema.StandardSprite, vars{"SourceFile": "red.png"})
			s.add(group, schema.StandardSprite, vars{"SourceFile": "green.png", "Alpha": 64, "Blend": blend})
			if got := s.picture().RGBAAt(0, 0); got != want[i] {
				t.Errorf("%v, in a target %v: got %v, want %v", blend, inTarget, got, want[i])
			}
		}
	}
}

func TestReplaceShowsTheColoursUnderTransparency(t *testing.T) {
	s := newStage(4, 1)
	texture := drawlist.NewTexture(image.NewRGBA(image.Rect(0, 0, 4, 1)))
	s.add(s.root, schema.StandardSprite, vars{"Blend": schema.BlendReplace}).SetImage(texture)
	pixels{{0, 0}: {A: 255}}.check(t, s.picture())
	texture.Pixels().SetRGBA(0, 0, color.RGBA{100, 0, 0, 100})
	texture.Touch(image.Rect(0, 0, 1, 1))
	pixels{{0, 0}: red, {1, 0}: red, {2, 0}: {A: 255}}.check(t, s.picture())
}

func TestATargetsBlendIsReportedAndNotApplied(t *testing.T) {
	s := newStage(2, 2)
	s.add(s.root, schema.StandardSprite, vars{"SourceFile": "red.png"})
	target := s.add(s.root, schema.StandardContainer, vars{"IsRenderTarget": true, "Blend": schema.BlendAdditive})
	s.add(target, schema.StandardSprite, vars{"SourceFile": "green.png"})
	pixels{{0, 0}: green}.check(t, s.picture())
	if len(s.problems) != 1 {
		t.Errorf("problems %v, want one", s.problems)
	}
}

func TestASpriteFollowsAHiddenTarget(t *testing.T) {
	s := newStage(40, 40)
	s.add(s.root, schema.StandardSprite, box(20, 0, 20, 20, vars{"RenderTargetTextureSource": "Node"}))
	target := s.add(s.root, schema.StandardContainer, box(0, 0, 4, 4, vars{"IsRenderTarget": true, "Visible": false}))
	dot := s.add(target, schema.StandardSprite, vars{"SourceFile": "red.png"})
	pixels{{0, 0}: nothing, {29, 9}: red, {30, 9}: nothing}.check(t, s.picture())
	set(dot, vars{"SourceFile": "green.png"})
	pixels{{29, 9}: green}.check(t, s.picture())
}

func TestZoomAndFilteringDoNotBleed(t *testing.T) {
	s := newStage(40, 40)
	s.view.Scale, s.view.OffsetX, s.view.Linear = 5, 10, true
	s.add(s.root, schema.StandardSprite, vars{"SourceFile": "red.png"})
	s.add(s.root, schema.StandardSprite, vars{"SourceFile": "green.png", "X": 2})
	s.add(s.root, schema.StandardSprite, vars{"SourceFile": "grid.png", "Y": 2})
	pixels{{9, 0}: nothing, {10, 0}: red, {19, 9}: red, {20, 0}: green, {29, 9}: green, {13, 10}: {8, 0, 7, 255}}.check(t, s.picture())
}

func TestDrawers(t *testing.T) {
	s := newStage(40, 40)
	clip := s.add(s.root, schema.StandardContainer, box(10, 10, 8, 20, vars{"ClipsChildren": true}))
	n := s.add(clip, schema.StandardLottieAnimation, box(0, 0, 10, 10, nil))
	set(clip, vars{"SourceShaderFile": "blur.fx"})
	for x := range 3 {
		set(n, vars{"X": 2 - x})
		s.frame()
	}
	if len(s.problems) != 2 || s.problems[0].Code != problem.Unsupported || s.problems[1].Code != problem.Unsupported {
		t.Errorf("problems %v, want one for the shader and one for the node", s.problems)
	}

	calls, picture := 0, plain(3, blue)
	n.SetDrawer(drawlist.DrawerFunc(func(c drawlist.Canvas) {
		width, height := c.Size()
		c.Picture(picture, 0, 0, width, height/2, color.NRGBA(white))
		c.Quad(nil, drawlist.Quad{{Y: 5, Color: red}, {X: 5, Y: 10, Color: red}, {Y: 10, Color: red}, {Y: 10, Color: red}})
		if calls++; calls < 3 {
			c.DrawAgain()
		}
	}))
	for range 5 {
		pixels{{17, 14}: blue, {18, 14}: nothing, {11, 19}: red, {14, 16}: nothing}.check(t, s.picture())
	}
	if calls != 3 {
		t.Errorf("drawn %d times, want 3", calls)
	}
}
