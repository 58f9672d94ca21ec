package gen

import (
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A valueType says how a variable's values are written in Go.
type valueType struct {
	Type     string
	Read     string // an expression of that type, from the chicle.Value v
	Write    string // a call on a chicle.Variable that stores value, or "" if it has no setter for the type
	Nullable bool
}

func (d *describer) typeOf(t blueprint.Target) valueType {
	if c := d.categories[t.Category()]; c != nil {
		return stateType(c)
	}
	declared := t.Type()
	switch nullable := declared.Nullable; declared.Kind {
	case schema.KindBool:
		return valueType{"bool", "v.Bool()", "SetBool(value)", nullable}
	case schema.KindInt:
		return valueType{"int", "v.Int()", "SetInt(value)", nullable}
	case schema.KindFloat:
		return valueType{"float32", "v.Float()", "SetFloat(value)", nullable}
	case schema.KindDouble:
		return valueType{"float64", "v.Float64()", "", nullable}
	case schema.KindEnum:
		name := enumType(declared.Enum)
		return valueType{name, name + "(v.Int())", "SetString(value.String())", nullable}
	}
	return valueType{Type: "string", Read: "v.String()", Write: "SetString(value)"}
}

func stateType(c *category) valueType {
	return valueType{Type: c.Type, Read: c.Type + "(v.String())", Write: "SetString(string(value))"}
}

// enumType returns an enum's public type, which is named as in Gum but for the units.
func enumType(enum schema.Enum) string {
	return "chicle." + strings.Replace(enum.String(), "UnitType", "Unit", 1)
}
