package gumfile

import (
	"cmp"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
)

func (d *decoder) element(file *File, name, tag string) (*Element, *problem.Problem) {
	e := &Element{Name: name, File: file}
	state := func() {
		if s := d.state(); e.Default == nil {
			e.Default = s
		} else {
			e.States = append(e.States, s)
		}
	}
	category := func() { e.Categories = append(e.Categories, d.category()) }
	instance := func() { d.instances = append(d.instances, d.instance().Instance) }
	fault := d.decode(file, tag, func(field string) bool {
		switch field {
		case "Name":
			if e.BaseType == "" {
				e.At = d.at
			}
		case "BaseType":
			e.At = d.at
			e.BaseType = d.name()
		case "State":
			state()
		case "States":
			d.array(state)
		case "Category":
			category()
		case "Categories":
			d.array(category)
		case "Instance":
			instance()
		case "Instances":
			d.array(instance)
		case "Behaviors":
			for range d.items("ElementBehaviorReference") {
				if behavior := d.nameIn("BehaviorName"); behavior != "" {
					e.Behaviors = append(e.Behaviors, behavior)
				}
			}
		case "AnimationFiles":
			for range d.items("AnimationFile") {
				e.AnimationFile = cmp.Or(e.AnimationFile, files.Clean(d.name()))
			}
		default:
			return false
		}
		return true
	})
	e.Instances = drain(&d.instances)
	if fault != nil {
		return nil, fault
	}
	if e.Default == nil {
		e.Default = &State{Name: "Default", At: e.At}
	}
	return e, nil
}

func (d *decoder) category() *Category {
	c := &Category{}
	state := func() { c.States = append(c.States, d.state()) }
	for field := range d.fields {
		switch field {
		case "Name":
			c.Name = d.text()
		case "State":
			state()
		case "States":
			d.array(state)
		}
	}
	return c
}

func (d *decoder) instance() RequiredInstance {
	in := RequiredInstance{At: d.at}
	for field := range d.fields {
		switch field {
		case "Name":
			in.Name = d.text()
		case "BaseType":
			in.BaseType = d.name()
		case "DefinedByBase":
			in.DefinedByBase = d.flag(field)
		case "Behaviors":
			for range d.items("BehaviorReference") {
				in.Behaviors = append(in.Behaviors, d.nameIn("Name"))
			}
		}
	}
	return in
}

func (d *decoder) behavior(file *File, name string) (*Behavior, *problem.Problem) {
	b := &Behavior{Name: name, File: file}
	property := func() { b.Properties = append(b.Properties, d.variable()) }
	category := func() { b.Categories = append(b.Categories, d.category()) }
	fault := d.decode(file, "BehaviorSave", func(field string) bool {
		switch field {
		case "Name":
		case "FormsProperty":
			property()
		case "FormsProperties":
			d.array(property)
		case "Category":
			category()
		case "Categories":
			d.array(category)
		case "ToolOnlyVariableReference":
			b.ToolRows = appendRow(b.ToolRows, d.cursor.scalar())
		case "ToolOnlyVariableReferences":
			d.array(func() { b.ToolRows = appendRow(b.ToolRows, d.cursor.scalar()) })
		case "RequiredVariables":
			b.Variables = d.state().Variables
		case "RequiredInstances":
			for range d.items("InstanceSave") {
				b.Instances = append(b.Instances, d.instance())
			}
		case "RequiredAnimations":
			b.Animations = d.texts()
		case "DefaultImplementation":
			b.DefaultImplementation = d.name()
		default:
			return false
		}
		return true
	})
	if fault != nil {
		return nil, fault
	}
	allowParsing(b.ToolRows)
	return b, nil
}
