package chicle

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// An assignment is a value for a variable.
type assignment struct {
	name  string
	value schema.Value
}

// channelNames returns the variables that a colour's name stands for: "FillColor" is FillRed, FillGreen,
// FillBlue and FillAlpha, and "Color2" is Red2 and so on.
func channelNames(name string) (names [4]string, ok bool) {
	before, after, ok := strings.CutLast(name, "Color")
	if !ok {
		return names, false
	}
	for c, channel := range [...]string{"Red", "Green", "Blue", "Alpha"} {
		names[c] = before + channel + after
	}
	return names, true
}

// hintAtChannels tells whoever tried to read a colour by its name how to, and returns the failure.
func hintAtChannels(failure *Problem, e *blueprint.Element, name string) *Problem {
	if names, isColor := channelNames(name); isColor && e.Resolve(names[0]).Exists() {
		failure.Hint = fmt.Sprintf("a colour is read by its channels, such as %q", names[0])
	}
	return failure
}

// assignments turns what a game gives for a name into values for an element's variables.
// A colour is one for each channel; its alpha is left out where there is no variable for it.
func assignments(e *blueprint.Element, name string, x any) ([]assignment, *Problem) {
	c, isColor := x.(color.Color)
	if !isColor {
		v, failure := convert(name, x)
		return []assignment{{name, v}}, failure
	}
	names, ok := channelNames(name)
	if !ok {
		return nil, badCall("%s cannot take a colour: a colour's name is like Color or FillColor", name)
	}
	all := make([]assignment, 0, len(names))
	for i, level := range channels(c) {
		if i < 3 || e.Resolve(names[i]).Exists() {
			all = append(all, assignment{names[i], level})
		}
	}
	return all, nil
}

func channels(c color.Color) [4]schema.Value {
	straight, ok := c.(color.NRGBA)
	if !ok {
		straight = color.NRGBAModel.Convert(c).(color.NRGBA)
	}
	return [4]schema.Value{
		schema.Int(int32(straight.R)), schema.Int(int32(straight.G)), schema.Int(int32(straight.B)), schema.Int(int32(straight.A)),
	}
}

// setColor writes four variables that stand in a row in the table, from red to alpha. A node that has an Alpha and no
// colour, such as a container, is left as it is.
func (n *Node) setColor(red schema.Var, c color.Color) {
	if p := n.inner().Part(); !p.Absent() && !p.Element().Builtin(red).Exists() {
		n.report(p.Builtin(red).Unknown())
		return
	}
	world := n.inner().Scene().World
	world.Begin()
	defer world.End()
	for i, level := range channels(c) {
		n.inner().SetValue(red+schema.Var(i), level)
	}
}

func (n *Node) color(red schema.Var) color.NRGBA {
	level := func(channel schema.Var) uint8 { return uint8(min(max(n.inner().Value(red+channel).Int(), 0), 255)) }
	return color.NRGBA{level(0), level(1), level(2), level(3)}
}

// Color returns Red, Green, Blue and Alpha. On a Rectangle or a Circle, those are the stroke's.
func (n *Node) Color() color.NRGBA { return n.color(schema.VarRed) }

// SetColor sets Red, Green, Blue and Alpha as one batch.
func (n *Node) SetColor(c color.Color) { n.setColor(schema.VarRed, c) }

// FillColor returns the fill of a Rectangle, a Circle or a Polygon.
func (n *Node) FillColor() color.NRGBA { return n.color(schema.VarFillRed) }

// SetFillColor sets the fill of a Rectangle, a Circle or a Polygon as one batch.
func (n *Node) SetFillColor(c color.Color) { n.setColor(schema.VarFillRed, c) }

// StrokeColor returns the stroke of a Rectangle or a Circle.
func (n *Node) StrokeColor() color.NRGBA { return n.color(schema.VarStrokeRed) }

// SetStrokeColor sets the stroke of a Rectangle or a Circle as one batch.
func (n *Node) SetStrokeColor(c color.Color) { n.setColor(schema.VarStrokeRed, c) }

// DropshadowColor returns the colour of a shape's or a text's shadow.
func (n *Node) DropshadowColor() color.NRGBA { return n.color(schema.VarDropshadowRed) }

// SetDropshadowColor sets the colour of a shape's or a text's shadow as one batch.
func (n *Node) SetDropshadowColor(c color.Color) { n.setColor(schema.VarDropshadowRed, c) }

// DrawnColor returns the main colour that the node is drawn in: for a Rectangle or a Circle its fill if it is
// filled and else its stroke, and white for a container.
func (n *Node) DrawnColor() color.NRGBA { return n.inner().Settled().Color() }
