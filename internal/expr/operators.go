package expr

import (
	"math"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/schema"
)

// apply gives the result of an operator or a function, or no value. A unary one ignores b.
func apply(op operator, a, b schema.Value) schema.Value {
	switch {
	case op.isUnary():
		return unary(op, a)
	case op == opAnd || op == opOr:
		return logic(op, a, b)
	case a.IsNumber() && b.IsNumber():
		return arithmetic(op, max(a.Kind(), b.Kind()), a.Double(), b.Double())
	case op == opAdd:
		return join(a, b)
	case op == opEqual || op == opNotEqual:
		if same, ok := equal(a, b); ok {
			return schema.Bool(same == (op == opEqual))
		}
	}
	return schema.Value{}
}

// arithmetic works on two numbers as C# does, in the wider of their kinds.
func arithmetic(op operator, kind schema.Kind, x, y float64) schema.Value {
	x, y = widen(kind, x), widen(kind, y)
	switch op {
	case opAdd, opSubtract, opMultiply:
		return number(kind, calculate(op, kind, x, y))
	case opDivide:
		if y == 0 || kind == schema.KindInt && x/y > math.MaxInt32 {
			return schema.Value{}
		}
		return number(kind, x/y)
	case opRemainder:
		return remainder(kind, x, y)
	case opMin:
		return number(kind, min(x, y))
	case opMax:
		return number(kind, max(x, y))
	}
	return schema.Bool(compare(op, x, y))
}

// calculate adds, subtracts or multiplies. A double has digits to spare, so narrowing
// its result to a float or an int gives what that type's own operator would.
func calculate(op operator, kind schema.Kind, x, y float64) float64 {
	switch {
	case op == opAdd:
		return x + y
	case op == opSubtract:
		return x - y
	case kind == schema.KindInt:
		return float64(int32(x) * int32(y)) // the one result that can be too long for a double
	}
	return float64(x * y) // the conversion forbids fusing this with the next sum
}

// widen converts a number to a kind at least as wide as its own. Only an int into a float loses digits.
func widen(kind schema.Kind, x float64) float64 {
	if kind == schema.KindFloat {
		return float64(float32(x))
	}
	return x
}

// narrow rounds a result to a kind. An int drops its fraction, and wraps around.
func narrow(kind schema.Kind, x float64) float64 {
	if kind == schema.KindInt {
		return float64(int32(int64(x)))
	}
	return widen(kind, x)
}

// number wraps a result, narrowed to a kind.
func number(kind schema.Kind, x float64) schema.Value {
	switch kind {
	case schema.KindInt:
		return schema.Int(int32(narrow(kind, x)))
	case schema.KindFloat:
		return schema.Float(float32(x))
	}
	return schema.Double(x)
}

func remainder(kind schema.Kind, x, y float64) schema.Value {
	switch {
	case y == 0:
		return schema.Value{}
	case kind == schema.KindInt:
		return schema.Int(int32(x) % int32(y))
	}
	return number(kind, math.Mod(x, y))
}

func compare(op operator, x, y float64) bool {
	switch op {
	case opLess:
		return x < y
	case opLessOrEqual:
		return x <= y
	case opGreater:
		return x > y
	case opGreaterOrEqual:
		return x >= y
	case opEqual:
		return x == y
	}
	return x != y
}

func logic(op operator, a, b schema.Value) schema.Value {
	switch {
	case a.Kind() != schema.KindBool || b.Kind() != schema.KindBool:
		return schema.Value{}
	case op == opAnd:
		return schema.Bool(a.Bool() && b.Bool())
	}
	return schema.Bool(a.Bool() || b.Bool())
}

// equal compares two values that are not both numbers. An enum equals the text of its name.
func equal(a, b schema.Value) (same, ok bool) {
	if a.Kind() > b.Kind() {
		a, b = b, a
	}
	if a.Kind() == schema.KindString && b.Kind() == schema.KindEnum {
		return a.Text() == b.String(), true
	}
	return a == b, a.Kind() == b.Kind() && a.Enum() == b.Enum()
}

func join(a, b schema.Value) schema.Value {
	joins := func(v schema.Value) bool { return v.IsNumber() || v.Kind() == schema.KindString }
	if !joins(a) || !joins(b) {
		return schema.Value{}
	}
	left, right := a.String(), b.String()
	if len(left)+len(right) > limits.TextBytes {
		return schema.Value{}
	}
	return schema.String(left + right)
}

func unary(op operator, a schema.Value) schema.Value {
	switch {
	case op == opNot && a.Kind() == schema.KindBool:
		return schema.Bool(!a.Bool())
	case op == opNot || !a.IsNumber():
		return schema.Value{}
	case op == opNegate:
		return number(a.Kind(), -a.Double())
	case op == opAbs:
		return number(a.Kind(), math.Abs(a.Double()))
	}
	if result := function(op, a.Double()); !math.IsNaN(result) {
		return schema.Double(result)
	}
	return schema.Value{}
}

// function gives NaN where there is no answer.
func function(op operator, x float64) float64 {
	switch op {
	case opSin:
		return sine(x)
	case opCos:
		return cosine(x)
	case opTan:
		if cos := cosine(x); cos != 0 {
			return sine(x)/cos + 0 // adding 0 turns -0 into 0
		}
		return math.NaN()
	case opSqrt:
		return math.Sqrt(x)
	case opFloor:
		return math.Floor(x)
	case opCeiling:
		return math.Ceil(x)
	}
	return math.RoundToEven(x)
}

func cosine(degrees float64) float64 { return sine(90 - math.Remainder(degrees, 360)) }

// sine is exact wherever the answer is 0, a half or 1, so that an int target is not cut to one less.
func sine(degrees float64) float64 {
	degrees = math.Remainder(degrees, 360)
	acute := min(math.Abs(degrees), 180-math.Abs(degrees))
	switch acute {
	case 0:
		return 0
	case 30:
		return math.Copysign(0.5, degrees)
	}
	return math.Copysign(math.Sin(acute*(math.Pi/180)), degrees)
}
