package schema

import (
	"math"
	"strings"
)

// A Type is what a variable is declared to hold.
type Type struct {
	Kind     Kind
	Enum     Enum
	Nullable bool
}

// TypeNamed reads a type as project files name it: "float?", "DimensionUnitType".
func TypeNamed(name string) (Type, bool) {
	name, nullable := strings.CutSuffix(name, "?")
	t := Type{Nullable: nullable}
	switch name {
	case "bool", "Boolean":
		t.Kind = KindBool
	case "int", "Int32", "long", "byte":
		t.Kind = KindInt
	case "float", "Single":
		t.Kind = KindFloat
	case "double", "Double", "decimal":
		t.Kind = KindDouble
	case "string", "String":
		t.Kind = KindString
	default:
		for e := Enum(1); int(e) < len(enums); e++ {
			if enums[e].savedName == name {
				t.Kind, t.Enum = KindEnum, e
			}
		}
	}
	return t, t.Kind != KindNone
}

func (t Type) String() string {
	name := [...]string{"unknown", "null", "bool", "int", "float", "double", "string", t.Enum.String()}[t.Kind]
	if t.Nullable {
		return name + "?"
	}
	return name
}

// Zero returns what a variable of this type holds before anything sets it.
func (t Type) Zero() Value {
	if t.Nullable {
		return Null()
	}
	return Value{kind: t.Kind, enum: t.Enum}
}

// Convert turns v into this type as a row does, or reports that the type refuses it.
// Numbers convert among themselves, anything becomes text, and an int or a name becomes an enum.
func (t Type) Convert(v Value) (Value, bool) { return t.convert(v, true) }

// Accept is Convert for what a game or a file gives, where a number or a bool is no text.
func (t Type) Accept(v Value) (Value, bool) { return t.convert(v, false) }

func (t Type) convert(v Value, printing bool) (Value, bool) {
	if v.IsNumber() && (t.Kind == KindFloat || t.Kind == KindDouble) {
		number := v.number
		if t.Kind == KindFloat {
			number = float64(float32(number))
		}
		finite := number-number == 0
		return Value{kind: t.Kind, number: number}, finite || t.Nullable && math.IsInf(v.number, 0)
	}
	switch {
	case t.Kind == KindString && v.kind != KindString && !printing:
		return t.Zero(), v.kind == KindNull
	case v.kind <= KindNull:
		return v, v.kind == KindNull && t.Nullable
	case t.Kind == KindString:
		return String(v.String()), true
	case t.Kind == KindBool:
		return v, v.kind == KindBool
	case t.Kind == KindEnum:
		return t.Enum.convert(v)
	case t.Kind == KindInt && v.IsNumber():
		return Int(int32(v.number)), v.number > math.MinInt32-1 && v.number < math.MaxInt32+1
	}
	return v, false
}

func (e Enum) convert(v Value) (Value, bool) {
	switch v.kind {
	case KindEnum:
		return v, v.enum == e && int(v.number) < len(enums[e].names)
	case KindInt:
		return e.Value(int(v.number)), v.number >= 0 && int(v.number) < enums[e].saved
	case KindString:
		return e.Named(v.text)
	}
	return v, false
}
