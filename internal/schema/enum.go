package schema

import "slices"

// An Enum is one of the enum types that built-in variables have.
type Enum uint8

type enumInfo struct {
	savedName string
	saved     int // how many of the names a file can hold
	names     []string
}

// String returns the type's name in project files.
func (e Enum) String() string { return enums[e].savedName }

// Names returns the names of the enum's values, in the order of their numbers. The slice is for reading only.
func (e Enum) Names() []string { return enums[e].names }

// Value returns the enum's value with that number.
func (e Enum) Value(number int) Value { return Value{kind: KindEnum, enum: e, number: float64(number)} }

// Named returns the enum's value with that name.
func (e Enum) Named(name string) (Value, bool) {
	number := slices.Index(enums[e].names, name)
	return e.Value(number), number >= 0
}
