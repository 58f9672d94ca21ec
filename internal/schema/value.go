package schema

import (
	"math"
	"strconv"
)

// A Kind is what a Value holds.
type Kind uint8

// The kinds. Int, Float and Double are C#'s: 32, 32 and 64 bits.
const (
	KindNone Kind = iota // no value at all, such as that of a missing variable
	KindNull
	KindBool
	KindInt
	KindFloat
	KindDouble
	KindString
	KindEnum
)

// A Value is the value of a variable or of an expression. The zero Value is no value. Values compare with ==.
type Value struct {
	text   string
	number float64 // exact for every kind but text
	kind   Kind
	enum   Enum
}

// Optional is a number that may be null.
type Optional[T int32 | float32] struct {
	Value T
	Valid bool
}

// Null returns the value of a nullable variable that holds nothing.
func Null() Value { return Value{kind: KindNull} }

// Bool wraps b.
func Bool(b bool) Value {
	if b {
		return Value{kind: KindBool, number: 1}
	}
	return Value{kind: KindBool}
}

// Int wraps n.
func Int(n int32) Value { return Value{kind: KindInt, number: float64(n)} }

// Float wraps f.
func Float(f float32) Value { return Value{kind: KindFloat, number: float64(f)} }

// Double wraps f.
func Double(f float64) Value { return Value{kind: KindDouble, number: f} }

// String wraps s.
func String(s string) Value { return Value{kind: KindString, text: s} }

// OptionalFloat wraps o.
func OptionalFloat(o Optional[float32]) Value {
	if !o.Valid {
		return Null()
	}
	return Float(o.Value)
}

// OptionalInt wraps o.
func OptionalInt(o Optional[int32]) Value {
	if !o.Valid {
		return Null()
	}
	return Int(o.Value)
}

// intIfWhole is how FontSize reads: files declare it an int, but code may set a fraction.
func intIfWhole(f float32) Value {
	if n := int32(f); float32(n) == f {
		return Int(n)
	}
	return Float(f)
}

// Kind returns what v holds.
func (v Value) Kind() Kind { return v.kind }

// Enum returns the type of an enum's value.
func (v Value) Enum() Enum { return v.enum }

// IsNumber reports whether v is an int, a float or a double.
func (v Value) IsNumber() bool { return v.kind >= KindInt && v.kind <= KindDouble }

// Bool returns a bool's value.
func (v Value) Bool() bool { return v.number != 0 }

// Int returns an int's value, or an enum's number.
func (v Value) Int() int32 { return int32(v.number) }

// Float returns any number as a float.
func (v Value) Float() float32 { return float32(v.number) }

// Double returns any number as a double.
func (v Value) Double() float64 { return v.number }

// Text returns a string's value, and "" for other kinds.
func (v Value) Text() string { return v.text }

// OptionalFloat returns a number or null as a float.
func (v Value) OptionalFloat() Optional[float32] { return Optional[float32]{v.Float(), v.IsNumber()} }

// OptionalInt returns a number or null as an int.
func (v Value) OptionalInt() Optional[int32] { return Optional[int32]{v.Int(), v.IsNumber()} }

// String prints v as C# does in the invariant culture. Null and no value are empty.
func (v Value) String() string {
	switch v.kind {
	case KindBool:
		if v.Bool() {
			return "True"
		}
		return "False"
	case KindInt:
		return strconv.Itoa(int(v.number))
	case KindFloat:
		return formatFloat(v.number, 32, float64(float32(1e-4)), 1e9)
	case KindDouble:
		return formatFloat(v.number, 64, 1e-4, 1e17)
	case KindEnum:
		if names := v.enum.Names(); int(v.number) >= 0 && int(v.number) < len(names) {
			return names[int(v.number)]
		}
		return strconv.Itoa(int(v.number))
	}
	return v.text
}

// Quoted prints v for a message, where text needs quotes and null a name.
func (v Value) Quoted() string {
	switch v.kind {
	case KindNone:
		return "no value"
	case KindNull:
		return "null"
	case KindString:
		return strconv.Quote(v.text)
	}
	return v.String()
}

// formatFloat prints the shortest digits that read back as f. Like .NET, it uses an exponent
// below small, and from large up, where the whole part has more digits than the type needs.
func formatFloat(f float64, bits int, small, large float64) string {
	switch {
	case math.IsNaN(f):
		return "NaN"
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	}
	if size := math.Abs(f); size != 0 && size < small || size >= large {
		return strconv.FormatFloat(f, 'E', -1, bits)
	}
	return strconv.FormatFloat(f, 'f', -1, bits)
}
