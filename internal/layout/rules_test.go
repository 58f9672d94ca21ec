package layout_test

import (
	"math"
	"testing"
)

const (
	row          = " ChildrenLayout=LeftToRightStack "
	column       = " ChildrenLayout=TopToBottomStack "
	wraps        = " WrapsChildren=true "
	widthByKids  = " Width=0:RelativeToChildren "
	heightByKids = " Height=0:RelativeToChildren "
	byKids       = widthByKids + heightByKids
	fullWidth    = " Width=0:RelativeToParent "
	fullHeight   = " Height=0:RelativeToParent "
	square       = " Width=100:PercentageOfOtherDimension "
	panel        = " Width=300 Height=200 "
	tile         = " Width=40 Height=30 "
)

type boxes map[string]box

type rule struct {
	name string
	tree *widget
	want boxes
}

func checkRules(t *testing.T, rules []rule) {
	t.Helper()
	for _, r := range rules {
		r.tree.Update(800, 600)
		for name, want := range r.want {
			got := r.tree.find(name).box()
			for i := range got {
				if !(math.Abs(float64(got[i]-want[i])) < 0.01) {
					t.Errorf("%s: %s is at %v, want %v", r.name, name, got, want)
					break
				}
			}
		}
	}
}

func TestSizeUnits(t *testing.T) {
	var rules []rule
	for words, size := range map[string][2]float32{
		"Width=-2.5 Height=0": {-2.5, 0},
		"Width=50:PercentageOfParent Height=-20:RelativeToParent":                         {150, 180},
		"Width=50:PercentageOfSourceFile Height=200:PercentageOfSourceFile file=40x10":    {20, 20},
		"Width=50:PercentageOfSourceFile Height=100:MaintainFileAspectRatio":              {32, 64},
		"Width=80 Height=50:MaintainFileAspectRatio file=40x10":                           {80, 10},
		"Width=100:MaintainFileAspectRatio Height=30 file=40x0":                           {40, 30},
		"Width=200:PercentageOfOtherDimension Height=10:PercentageOfParent":               {40, 20},
		"Width=7:PercentageOfOtherDimension Height=9:PercentageOfOtherDimension":          {7, 9},
		"Width=10:AbsoluteMultipliedByFontScale Height=10:ScreenPixel fontScale=3 zoom=2": {30, 5},
		"Width=100 MaxWidth=50 MinWidth=70 Height=100 MaxHeight=50":                       {70, 50},
		"Width=5:RelativeToChildren Height=1:RelativeToChildren letters=12":               {125, 21},
		"Width=50" + heightByKids + "letters=12":                                          {50, 60},
		byKids + "MaxWidth=60 letters=12":                                                 {60, 40},
		"Points=-42,2;5,-35;x,99;NaN,99;99;-6,39":                                         {42, 39},
		"Width=3:Ratio Height=0:Ratio":                                                    {300, 0},
	} {
		rules = append(rules, rule{words, node(panel, node("a "+words)), boxes{"a": {0, 0, size[0], size[1]}}})
	}
	checkRules(t, rules)
}

func TestPositionUnits(t *testing.T) {
	var rules []rule
	for words, at := range map[string][2]float32{
		"X=5 Y=6": {5, 6},
		"X=-5:PixelsFromRight XOrigin=Right Y=-6:PixelsFromBottom YOrigin=Bottom":   {255, 164},
		"X=5:PixelsFromCenterX XOrigin=Center Y=6:PixelsFromCenterY YOrigin=Center": {135, 91},
		"X=10:PercentageWidth Y=6:PixelsFromCenterYInverted":                        {30, 94},
		"X=50:PercentageOfFile Y=25:PercentageHeight file=16x16":                    {8, 50},
		"Y=0:PixelsFromBaseline YOrigin=TextBaseline":                               {0, 170},
		"Y=100 YOrigin=TextBaseline letters=2":                                      {0, 74},
	} {
		rules = append(rules, rule{words, node(panel, node("a"+tile+words)), boxes{"a": {at[0], at[1], 40, 30}}})
	}
	checkRules(t, append(rules, rule{
		"a text's baseline is that of its last line",
		node("Width=50 Height=200 letters=8", node("a Y=0:PixelsFromBaseline"+tile)),
		boxes{"a": {0, 36, 40, 30}},
	}))
}

func TestSizedByChildren(t *testing.T) {
	var rules []rule
	for words, size := range map[string][2]float32{
		"X=5 Y=-40": {45, 0},
		"X=5:PixelsFromCenterX Y=-5:PixelsFromBottom YOrigin=Bottom": {90, 35},
		"Width=50:PercentageOfParent":                                {0, 30},
		"Y=5:PercentageHeight":                                       {40, 0},
		"Visible=false":                                              {0, 0},
		"IgnoredByParentSize=true":                                   {0, 0},
		"Rotation=90":                                                {40, 30},
		"Width=1:Ratio MinWidth=25":                                  {25, 30},
		"X=9 Width=7:RelativeToMaxParentOrChildren":                  {7, 30},
	} {
		rules = append(rules, rule{words, node("p"+byKids, node(tile+words)), boxes{"p": {0, 0, size[0], size[1]}}})
	}
	checkRules(t, append(rules, []rule{{
		"the larger of parent and children",
		node(panel, node("a Width=5:RelativeToMaxParentOrChildren Height=5:RelativeToMaxParentOrChildren",
			node("Width=400 Height=10"))),
		boxes{"a": {0, 0, 405, 200}},
	}, {
		"a height needs a width that needs the parent's",
		node("p Width=50"+heightByKids, node(fullWidth+heightByKids+"letters=12")),
		boxes{"p": {0, 0, 50, 60}},
	}, {
		"a width needs a height that needs a sibling's",
		node("p"+byKids+row, node("icon"+square+fullHeight), node(tile)),
		boxes{"p": {0, 0, 70, 30}, "icon": {0, 0, 30, 30}},
	}, {
		"a width needs a height from far above",
		node(panel, node("p"+widthByKids+fullHeight, node(widthByKids+fullHeight,
			node(square+"Height=0:RelativeToMaxParentOrChildren")))),
		boxes{"p": {0, 0, 200, 200}},
	}, {
		"a row's height and its square icon need each other",
		node("p Width=300"+heightByKids+row, node(square+fullHeight), node("label Width=1:Ratio letters=5"+heightByKids)),
		boxes{"p": {0, 0, 300, 20}, "label": {20, 0, 280, 20}},
	}}...))
}

func TestRatios(t *testing.T) {
	checkRules(t, []rule{{
		"shares of what siblings and spacings leave",
		node(panel+row+"StackSpacing=10", node(tile), node("a Width=1:Ratio"), node(tile+"Visible=false"), node("b Width=3:Ratio")),
		boxes{"a": {50, 0, 60, 150}, "b": {120, 0, 180, 150}},
	}, {
		"limits are not passed on",
		node(panel, node("Width=100 MaxWidth=10"), node("a Width=1:Ratio MinWidth=150"), node("b Width=1:Ratio")),
		boxes{"a": {0, 0, 150, 150}, "b": {0, 0, 100, 150}},
	}, {
		"a share of the width needs a share of the height",
		node(panel, node("a Width=1:Ratio Height=50"), node("b Height=1:Ratio"+square)),
		boxes{"a": {0, 0, 150, 50}, "b": {0, 0, 150, 150}},
	}, {
		"and that share needs a height which does not need the width",
		node(panel, node("b Height=1:Ratio"+square), node("a Width=1:Ratio"+heightByKids, node(tile))),
		boxes{"a": {0, 0, 130, 30}, "b": {0, 0, 170, 170}},
	}, {
		"a polygon is taken off by its points",
		node(panel+row, node("Points=0,0;20,10"), node("a Width=1:Ratio")),
		boxes{"a": {20, 0, 280, 150}},
	}, {
		"a root takes the canvas",
		node("a Width=2:Ratio Height=2:Ratio"),
		boxes{"a": {0, 0, 800, 600}},
	}})
}

func TestStacks(t *testing.T) {
	checkRules(t, []rule{{
		"an offset moves all later children, and a hidden child none",
		node("p StackSpacing=2"+byKids+column, node(tile+"Y=5"), node("hidden Visible=false"+tile), node("a X=3"+tile)),
		boxes{"p": {0, 0, 43, 67}, "hidden": {0, 37, 40, 30}, "a": {3, 37, 40, 30}},
	}, {
		"only the first visible child is anchored",
		node(panel+row, node("Visible=false"), node("a X=0:PixelsFromCenterX"+tile), node("b X=1:PixelsFromRight"+tile)),
		boxes{"a": {150, 0, 40, 30}, "b": {191, 0, 40, 30}},
	}, {
		"an exact fit stays, and a row is as thick as its lowest child",
		node("p Width=85 StackSpacing=5"+heightByKids+row+wraps, node(tile), node("a Y=4"+tile), node("b"+tile)),
		boxes{"p": {0, 0, 85, 69}, "a": {45, 4, 40, 30}, "b": {0, 39, 40, 30}},
	}, {
		"rounding wraps nothing",
		node("Width=100.1"+row+wraps, node("Width=1:Ratio"), node("Width=1:Ratio"), node("a Width=1:Ratio")),
		boxes{"a": {66.73, 0, 33.37, 150}},
	}, {
		"columns as long as the children that fit the maximum",
		node("p MaxHeight=70"+byKids+column+wraps, node(tile), node(tile), node("a"+tile)),
		boxes{"p": {0, 0, 80, 60}, "a": {40, 0, 40, 30}},
	}})
}

func TestGrids(t *testing.T) {
	const (
		cells = " AutoGridHorizontalCells=2 AutoGridVerticalCells=1 StackSpacing=10 "
		fill  = fullWidth + fullHeight
	)
	checkRules(t, []rule{{
		"a cell is the parent, and what does not fit spills",
		node(panel+cells+"ChildrenLayout=AutoGridHorizontal", node(""), node("Visible=false"), node("a"+fill), node("b"+fill)),
		boxes{"a": {155, 0, 145, 200}, "b": {0, 210, 145, 200}},
	}, {
		"columns are added, each as large as the largest need",
		node("p ChildrenLayout=AutoGridVertical"+cells+byKids, node(tile), node("Width=5 Height=5"), node("a"+fill)),
		boxes{"p": {0, 0, 140, 30}, "a": {100, 0, 40, 30}},
	}, {
		"there is always one cell",
		node(panel+"ChildrenLayout=AutoGridVertical AutoGridHorizontalCells=0 AutoGridVerticalCells=-1", node("a"+fill)),
		boxes{"a": {0, 0, 300, 200}},
	}})
}

func TestChildrenSetAsideOrReversed(t *testing.T) {
	const aside, reverses = " IgnoredByParentLayout=true ", " ReversesChildren=true "
	const grid = " ChildrenLayout=AutoGridHorizontal AutoGridHorizontalCells=2 AutoGridVerticalCells=2 "
	checkRules(t, []rule{{
		"a child set aside takes no place, spacing or share",
		node(panel+row+"StackSpacing=10", node(tile), node("a X=5"+tile+aside), node("b Width=1:Ratio Height=30")),
		boxes{"a": {5, 0, 40, 30}, "b": {50, 0, 250, 30}},
	}, {
		"it counts for its parent's size by where it reaches",
		node("p"+column+byKids, node(tile), node("X=100"+tile+aside), node(tile)),
		boxes{"p": {0, 0, 140, 60}},
	}, {
		"in a grid it has the whole parent and no cell",
		node(panel+grid, node("a"+fullWidth+fullHeight+aside), node("b"+fullWidth+fullHeight)),
		boxes{"a": {0, 0, 300, 200}, "b": {0, 0, 150, 100}},
	}, {
		"a reversed stack starts at its far end",
		node(panel+column+reverses+"StackSpacing=10", node("a X=3 Y=5"+tile), node("b"+tile), node("c"+tile+aside)),
		boxes{"a": {3, 165, 40, 30}, "b": {0, 125, 40, 30}, "c": {0, 0, 40, 30}},
	}, {
		"reversed rows start at the bottom right",
		node("Width=50 Height=200"+row+wraps+reverses, node("a"+tile), node("b"+tile)),
		boxes{"a": {10, 170, 40, 30}, "b": {10, 140, 40, 30}},
	}})
}

func TestRotationAndFlip(t *testing.T) {
	const flip = " FlipHorizontal=true "
	checkRules(t, []rule{{
		"a node turns about its origin, and its children about its corner",
		node("p X=100 Y=100 XOrigin=Center YOrigin=Center Rotation=90"+tile, node("a X=10 Y=2 Rotation=30"+tile)),
		boxes{"p": {85, 120, 40, 30, 90}, "a": {87, 110, 40, 30, 120}},
	}, {
		"a flip mirrors the children",
		node("p X=1"+panel+flip+row, node("a X=10"+tile), node("b Rotation=90"+tile)),
		boxes{"p": {1, 0, 300, 200}, "a": {251, 0, 40, 30}, "b": {251, -40, 40, 30, -90}},
	}, {
		"a flip reaches grandchildren, and two cancel",
		node(panel+flip, node(panel, node("a"+tile)), node(panel+flip, node("b"+tile))),
		boxes{"a": {260, 0, 40, 30}, "b": {0, 0, 40, 30}},
	}})
}
