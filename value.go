package chicle

import (
	"math"
	"reflect"

	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Value is the value of a variable. Values compare with ==. The zero Value is that of a name that means nothing.
type Value struct{ v schema.Value }

// Exists reports whether v is a value at all. Null is one.
func (v Value) Exists() bool { return v.v.Kind() != schema.KindNone }

// IsNull reports whether v is the null of a nullable variable, such as MinWidth.
func (v Value) IsNull() bool { return v.v.Kind() == schema.KindNull }

// Bool returns a bool's value.
func (v Value) Bool() bool { return v.v.Bool() }

// Int returns a number, rounded toward zero, or an enum's number.
func (v Value) Int() int { return int(v.v.Double()) }

// Float returns a number.
func (v Value) Float() float32 { return v.v.Float() }

// Float64 returns a number, with all the precision of a double.
func (v Value) Float64() float64 { return v.v.Double() }

// String returns text, the name of an enum's value or of a state, or any other value as a row would print it.
func (v Value) String() string { return v.v.String() }

// Interface returns v as a bool, int, float32, float64 or string, or nil. An enum is its name.
func (v Value) Interface() any {
	switch v.v.Kind() {
	case schema.KindBool:
		return v.Bool()
	case schema.KindInt:
		return v.Int()
	case schema.KindFloat:
		return v.Float()
	case schema.KindDouble:
		return v.Float64()
	case schema.KindString, schema.KindEnum:
		return v.String()
	}
	return nil
}

// ValueOf converts nil, a bool, a number, a string, one of this package's enums or a Value, and allocates nothing.
// For anything else it returns the zero Value.
func ValueOf(x any) Value {
	switch x := x.(type) {
	case nil:
		return Value{schema.Null()}
	case Value:
		return x
	case float32:
		return Value{schema.Float(x)}
	}
	switch v := reflect.ValueOf(x); {
	case v.Kind() == reflect.Bool:
		return Value{schema.Bool(v.Bool())}
	case v.Kind() == reflect.String:
		return Value{schema.String(v.String())}
	case v.CanFloat():
		return Value{schema.Double(v.Float())}
	case v.CanInt():
		return Value{whole(float64(v.Int()))}
	case v.CanUint():
		if enum := schema.EnumValue(x); enum.Kind() == schema.KindEnum {
			return Value{enum}
		}
		return Value{whole(float64(v.Uint()))}
	}
	return Value{}
}

// whole wraps an integer. One too large for an int stays a double, which an int variable then refuses.
func whole(n float64) schema.Value {
	if n < math.MinInt32 || n > math.MaxInt32 {
		return schema.Double(n)
	}
	return schema.Int(int32(n))
}

func convert(name string, x any) (schema.Value, *Problem) {
	v := ValueOf(x)
	if !v.Exists() {
		return v.v, problem.New(problem.BadValue, problem.Place{}, "%s cannot take a %v", name, reflect.TypeOf(x))
	}
	return v.v, nil
}
