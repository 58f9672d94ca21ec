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
	c.Variables = append(c.Variables, Variable{Name: name + "State", Type: schema.Type{Kind: schema.KindString}, Initial: schema.String(""), Category: category})
}

func (c *compiler) expose(saved *gumfile.Variable) {
	if saved.ExposedAs == "" || !strings.Contains(saved.Name, ".") {
		return
	}
	if t := c.Resolve(saved.Name); t.Exists() && !t.Slot.IsAmbient() {
		c.name(saved.ExposedAs, t)
	} else if exposed := c.strayNamed(saved.Name); !t.Exists() && exposed.route != nil {
		if c.exposedStrays == nil {
			c.exposedStrays = map[string]stray{}
		}
		c.exposedStrays[saved.ExposedAs] = exposed
	}
}

// declareBehavior adds the properties of the behavior's control. They are variables like any other, so that
// files and rows set them, rows read them, and a reload keeps them.
func (c *compiler) declareBehavior(name string) {
	if slices.Contains(c.Behaviors, name) {
		return
	}
	c.Behaviors = append(c.Behaviors, name)
	behavior, failure := c.library.Project.Behavior(name)
	if c.needs.behaviors == nil {
		c.needs.behaviors = map[string]*gumfile.Behavior{}
	}
	c.needs.behaviors[name] = behavior
	if failure != nil && failure.Code != problem.MissingFile { // a control needs only the behavior's name
		c.report(failure)
	}
	var saved []gumfile.Variable
	if behavior != nil {
		saved = behavior.Properties
	}
	if c.library.properties != nil {
		for _, property := range c.library.properties(name) {
			c.declare(property.startingAs(saved))
		}
	}
	for i := range saved {
		c.declareSaved(&saved[i], true)
	}
}

// startingAs prefers the default that a behavior's file gives, since that is the one the editor shows.
func (v Variable) startingAs(saved []gumfile.Variable) Variable {
	for i := range saved {
		if given := saved[i].Value; saved[i].Name == v.Name && given.Kind() > schema.KindNull {
			if value, ok := v.Type.Accept(v.named(given)); ok {
				v.Initial = value
			}
		}
	}
	return v
}

// named turns the saved number of one of the variable's choices into its name.
func (v *Variable) named(saved schema.Value) schema.Value {
	if i := int(saved.Int()); saved.Kind() == schema.KindInt && i >= 0 && i < len(v.Choices) && v.Choices[i] != "" {
		return schema.String(v.Choices[i])
	}
	return saved
}
