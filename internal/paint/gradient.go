package paint

import (
	"image/color"

	"github.com/chicle-ui/chicle/internal/paint/shape"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/visual"
)

// inkOf returns a plain colour, or the node's gradient.
func inkOf(n *visual.Node, plain color.NRGBA, graded bool, scale float32) shape.Ink {
	if !graded {
		return shape.Ink{From: colorOf(premultiplied(plain))}
	}
	f, from := n.Values.Finish, plain
	if n.Standard != schema.StandardRectangle && n.Standard != schema.StandardCircle && n.Standard != schema.StandardArc {
		from = channels(f.Red1, f.Green1, f.Blue1, f.Alpha1) // the others start from their own colour
	}
	width, height := n.Size()
	ink := shape.Ink{
		Kind:  shape.Linear,
		From:  colorOf(premultiplied(from)),
		To:    colorOf(premultiplied(channels(f.Red2, f.Green2, f.Blue2, f.Alpha2))),
		Start: point(gradientPosition(f.GradientX1, f.GradientX1Units, width)*scale, gradientPosition(f.GradientY1, f.GradientY1Units, height)*scale),
		End:   point(gradientPosition(f.GradientX2, f.GradientX2Units, width)*scale, gradientPosition(f.GradientY2, f.GradientY2Units, height)*scale),
		Inner: float64(gradientRadius(f.GradientInnerRadius, f.GradientInnerRadiusUnits, width) * scale),
		Outer: float64(gradientRadius(f.GradientOuterRadius, f.GradientOuterRadiusUnits, width) * scale),
	}
	if f.GradientType == schema.GradientRadial {
		ink.Kind = shape.Radial
	}
	return ink
}

func gradientPosition(value float32, units schema.PositionUnit, size float32) float32 {
	switch units {
	case schema.PositionPercentageWidth, schema.PositionPercentageHeight:
		return size * value / 100
	case schema.PositionPixelsFromCenterX, schema.PositionPixelsFromCenterY:
		return size/2 + value
	case schema.PositionPixelsFromCenterYInverted, schema.PositionPixelsFromMiddleInverted:
		return size/2 - value
	case schema.PositionPixelsFromRight, schema.PositionPixelsFromBottom:
		return size + value
	default:
		return value
	}
}

func gradientRadius(value float32, units schema.DimensionUnit, width float32) float32 {
	switch units {
	case schema.SizePercentageOfParent:
		return width * value / 100
	case schema.SizeRelativeToParent:
		return width + value
	default:
		return value
	}
}
