package gen

import (
	"reflect"
	"slices"

	"github.com/chicle-ui/chicle"
)

// A control is one of package controls, which an element's type embeds.
type control struct {
	Type string
	chicle.ControlType
}

func describeControl(t chicle.ControlType) *control {
	return &control{reflect.TypeOf(t.New(nil)).Elem().Name(), t}
}

// hasProperty reports whether the control, which may be nil, already gives access to a variable.
func (c *control) hasProperty(name string) bool {
	return c != nil && slices.ContainsFunc(c.Properties, func(p chicle.Property) bool { return p.Name == name })
}
