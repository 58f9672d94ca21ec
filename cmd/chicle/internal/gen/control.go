package gen

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
)

// A control is one of package controls, which an element's type embeds beside the node.
type control struct {
	Type string
	// shared are the methods that a node has too. Go would choose the node's, so the element's type forwards them.
	shared []method
	chicle.ControlType
}

type method struct{ Name, Parameters, Arguments, Results string }

func describeControl(t chicle.ControlType) *control {
	goType := reflect.TypeOf(t.New(nil))
	c := &control{Type: goType.Elem().Name(), ControlType: t}
	for m := range goType.Methods() {
		if _, ok := reflect.TypeFor[*chicle.Node]().MethodByName(m.Name); ok {
			c.shared = append(c.shared, describeMethod(m))
		}
	}
	return c
}

func describeMethod(m reflect.Method) method {
	var parameters, arguments, results []string
	for i := 1; i < m.Type.NumIn(); i++ {
		name := fmt.Sprintf("%c", 'a'+i-1)
		parameters, arguments = append(parameters, name+" "+m.Type.In(i).String()), append(arguments, name)
	}
	for result := range m.Type.Outs() {
		results = append(results, result.String())
	}
	return method{m.Name, strings.Join(parameters, ", "), strings.Join(arguments, ", "), strings.Join(results, ", ")}
}

// hasProperty reports whether the control, which may be nil, already gives access to a variable.
func (c *control) hasProperty(name string) bool {
	return c != nil && slices.ContainsFunc(c.Properties, func(p chicle.Property) bool { return p.Name == name })
}
