package blueprint

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// declareVariables gives a slot to each name that is not built in, and resolves the exposed names.
func (c *compiler) declareVariables() {
	for _, file := range c.needs.files {
		for i := range file.Default.Variables {
			if saved := &file.Default.Variables[i]; saved.Custom {
				c.declareSaved(saved, false)
			} else if saved.Name == "DefaultChildContainer" && saved.SetsValue {
				c.DefaultSlot = saved.Value.Text()
			}
		}
		if len(file.States) > 0 {
			c.declareCategory("")
		}
		for _, category := range file.Categories {
			c.declareCategory(category.Name)
		}
	}
	for _, file := range c.needs.files {
		for i := range file.Default.Variables {
			c.expose(&file.Default.Variables[i])
		}
	}
	for _, file := range slices.Backward(c.needs.files) {
		for _, behavior := range file.Behaviors {
			c.declareBehavior(behavior)
		}
	}
}

func (c *compiler) name(name string, t Target) {
	if c.names == nil {
		c.names = map[string]Target{}
	}
	c.names[name] = t
	if v, ok := schema.Lookup(name); ok && v.String() == name {
		c.shadowed[v] = true
	}
}

// declare adds a variable, unless its name already means one.
func (c *compiler) declare(v Variable) {
	if t := c.Resolve(v.Name); t.Exists() && !t.Slot.IsAmbient() || strings.Contains(v.Name, ".") {
		return
	}
	if v.Initial.Kind() == schema.KindNone {
		v.Initial = v.Type.Zero()
	}
	c.name(v.Name, Target{c.Self, FirstCustom + Slot(len(c.Variables))})
	c.Variables = append(c.Variables, v)
}

func (c *compiler) declareSaved(saved *gumfile.Variable, withValue bool) {
	typ, known := schema.TypeNamed(saved.Type)
	if !known { // an enum of the game's own is saved as its number
		typ = schema.Type{Kind: schema.KindString}
		if kind := saved.Value.Kind(); kind > schema.KindNull {
			typ.Kind = kind
		}
	}
	v := Variable{Name: saved.Name, Type: typ}
	if value, ok := typ.Accept(saved.Value); ok && withValue {
		v.Initial = value
	}
	c.declare(v)
}

func (c *compiler) declareCategory(name string) {
	if c.Category(name) != nil {
		return
	}
	category := &Category{Name: name, Slot: FirstCustom + Slot(len(c.Variables))}
	c.Categories = append(c.Categories, category)
	c.name(name+"State", Target{c.Self, category.Slot})
	c.Variables = append(c.Variables, Variable{name + "State", schema.Type{Kind: schema.KindString}, schema.String(""), category})
}

func (c *compiler) expose(saved *gumfile.Variable) {
	if saved.ExposedAs == "" || !strings.Contains(saved.Name, ".") {
		return
	}
	if t := c.Resolve(saved.Name); t.Exists() && !t.Slot.IsAmbient() {
		c.name(saved.ExposedAs, t)
	}
}

// declareBehavior adds the properties of the behavior's control. They are variables like any other, so that
// files and rows set them, rows read them, and a reload keeps them.
func (c *compiler) declareBehavior(name string) {
	if slices.Contains(c.Behaviors, name) {
		return
	}
	c.Behaviors = append(c.Behaviors, name)
	if c.library.properties != nil {
		for _, property := range c.library.properties(name) {
			c.declare(property)
		}
	}
	behavior, failure := c.library.Project.Behavior(name)
	if c.needs.behaviors == nil {
		c.needs.behaviors = map[string]*gumfile.Behavior{}
	}
	c.needs.behaviors[name] = behavior
	if failure != nil && failure.Code != problem.MissingFile { // a control needs only the behavior's name
		c.report(failure)
	}
	if behavior != nil {
		for i := range behavior.Properties {
			c.declareSaved(&behavior.Properties[i], true)
		}
	}
}
