package schema

import "slices"

// A Standard is the standard element at the bottom of an element's bases. It decides how a node is drawn.
type Standard uint8

// The standard elements. Other stands for one that a plugin of the editor added.
const (
	StandardContainer Standard = iota
	StandardScreen
	StandardText
	StandardSprite
	StandardNineSlice
	StandardColoredRectangle
	StandardRectangle
	StandardCircle
	StandardPolygon
	StandardColoredCircle
	StandardRoundedRectangle
	StandardArc
	StandardLine
	StandardSvg
	StandardLottieAnimation
	StandardCanvas
	StandardOther
)

var standardNames = [...]string{
	"Container", "Screen", "Text", "Sprite", "NineSlice", "ColoredRectangle", "Rectangle", "Circle", "Polygon",
	"ColoredCircle", "RoundedRectangle", "Arc", "Line", "Svg", "LottieAnimation", "Canvas", "Other",
}

type standardSet uint32

// The sets that the table of variables names as owners.
const (
	all        = ^standardSet(0)
	containers = 1<<StandardContainer | 1<<StandardScreen
	texts      = 1 << StandardText
	nineSlices = 1 << StandardNineSlice
	arcs       = 1 << StandardArc
	lines      = 1 << StandardLine
	polygons   = 1 << StandardPolygon
	sprites    = 1<<StandardSprite | 1<<StandardSvg | 1<<StandardLottieAnimation
	textured   = sprites | nineSlices
	pictures   = textured | 1<<StandardOther
	twoTone    = 1<<StandardRectangle | 1<<StandardCircle
	cornered   = 1<<StandardRectangle | 1<<StandardRoundedRectangle
	ownFill    = twoTone | polygons
	fillable   = ownFill | cornered | 1<<StandardColoredCircle
	shapes     = fillable | arcs | lines
	shadowed   = shapes | texts
	tinted     = all &^ (containers | 1<<StandardCanvas)
)

// StandardNamed finds a standard element by the name of its file.
func StandardNamed(name string) (Standard, bool) {
	if name == "Component" {
		return StandardContainer, true
	}
	i := slices.Index(standardNames[:StandardOther], name)
	if i < 0 || Standard(i) == StandardScreen {
		return StandardOther, false
	}
	return Standard(i), true
}

func (s Standard) String() string { return standardNames[s] }

// Drawable reports whether Chicle can show the standard element without a drawer of the game's.
func (s Standard) Drawable() bool { return s < StandardLottieAnimation }

// Has reports whether nodes of this standard element have the variable.
func (s Standard) Has(v Var) bool { return variables[v].owners&(1<<s) != 0 }

// Defaults returns the values that hold where the standard element's own file says nothing.
func (s Standard) Defaults() Values { return standardDefaults[s] }

var standardDefaults = func() (defaults [len(standardNames)]Values) {
	common := commonDefaults()
	for s := range defaults {
		values := common.Share()
		for v, value := range ownDefaults(Standard(s)) {
			values.Set(v, value)
		}
		defaults[s] = values.Share()
	}
	return defaults
}()

func ownDefaults(s Standard) map[Var]Value {
	own := map[Var]Value{}
	size := func(width, height float32, units DimensionUnit) {
		own[VarWidth], own[VarHeight] = Float(width), Float(height)
		own[VarWidthUnits], own[VarHeightUnits] = EnumValue(units), EnumValue(units)
	}
	switch s {
	case StandardContainer:
		size(150, 150, SizeAbsolute)
		own[VarHasEvents], own[VarExposeChildrenEvents] = Bool(true), Bool(true)
	case StandardScreen:
		size(0, 0, SizeRelativeToParent)
		own[VarExposeChildrenEvents] = Bool(true)
	case StandardText:
		size(100, 50, SizeAbsolute)
	case StandardSprite:
		size(100, 100, SizePercentageOfSourceFile)
	case StandardNineSlice:
		own[VarExposeChildrenEvents] = Bool(true)
	case StandardColoredRectangle, StandardRectangle:
		size(50, 50, SizeAbsolute)
	case StandardCircle:
		size(32, 32, SizeAbsolute)
	case StandardPolygon:
		size(0, 0, SizeAbsolute)
		own[VarPoints], own[VarStrokeWidth] = String("0,0 32,0 32,32 0,32 0,0"), Float(1)
	case StandardColoredCircle:
		own[VarIsFilled] = Bool(true)
	case StandardRoundedRectangle:
		own[VarIsFilled], own[VarCornerRadius] = Bool(true), Float(5)
	case StandardLine:
		size(64, 0, SizeAbsolute)
	case StandardSvg, StandardLottieAnimation:
		size(100, 100, SizeAbsolute)
	}
	return own
}
