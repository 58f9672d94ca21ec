package gumfile

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/schema"
)

// A migration brings what older editors saved in one element up to date. It sees that file alone, so it leaves
// the variables of anything that is not directly a standard element, where the same names may be custom ones.
type migration struct {
	element   *Element
	baseTypes map[string]string // by instance; made on first need
}

func migrate(e *Element, beforeSetsValue bool) {
	m := migration{element: e}
	if _, ok := m.standardOf(""); ok && beforeSetsValue {
		setValues(e.Default)
	}
	for state := range e.AllStates {
		outdated := false
		for i := range state.Variables {
			v := &state.Variables[i]
			if v.Value.Kind() == schema.KindString {
				m.parseText(v)
			}
			outdated = outdated || hasOwnName(v.Name, "Radius") || hasOwnName(v.Name, "DropshadowBlurX")
		}
		if outdated {
			m.replaceVariables(state)
		}
	}
}

func hasOwnName(name, own string) bool {
	owner, ok := strings.CutSuffix(name, own)
	return ok && (owner == "" || strings.HasSuffix(owner, "."))
}

// standardOf returns the standard element that an instance, or for "" the element, is directly made from.
func (m *migration) standardOf(owner string) (schema.Standard, bool) {
	e := m.element
	if owner == "" {
		if name, ok := strings.CutPrefix(e.Name, roles[standardRole].folder); ok {
			return schema.StandardNamed(name)
		}
		return schema.StandardNamed(e.BaseType)
	}
	if m.baseTypes == nil {
		m.baseTypes = make(map[string]string, len(e.Instances))
		for _, instance := range e.Instances {
			m.baseTypes[instance.Name] = instance.BaseType
		}
	}
	return schema.StandardNamed(m.baseTypes[owner])
}

// setValues mends the first format, which saved every default as not setting its value.
func setValues(defaults *State) {
	for i := range defaults.Variables {
		if v := &defaults.Variables[i]; !strings.HasSuffix(v.Name, "State") {
			v.SetsValue = true
		}
	}
}

// parseText mends an instance's number or bool that was saved as text.
func (m *migration) parseText(v *Variable) {
	owner, own := splitName(v.Name)
	builtIn, ok := schema.Lookup(own)
	if !ok || owner == "" {
		return
	}
	value := parseValue(v.Value.Text(), builtIn.Type().Kind)
	if value.Kind() == schema.KindNone {
		return
	}
	if standard, ok := m.standardOf(owner); ok && standard.Has(builtIn) {
		v.Value, v.Type = value, builtIn.Type().String()
	}
}

// replaceVariables turns a circle's Radius into its Width and Height, which it overrides as in Gum, and an older
// shape's DropshadowBlurX into DropshadowBlur, unless the state has that too.
func (m *migration) replaceVariables(state *State) {
	var added []Variable
	replaced, set := map[string]bool{}, map[string]bool{}
	for _, v := range state.Variables {
		set[v.Name] = v.SetsValue
	}
	add := func(old Variable, name string, value float32) {
		_, own := splitName(old.Name)
		name = strings.TrimSuffix(old.Name, own) + name
		added = append(added, Variable{Name: name, Type: "float", Value: schema.Float(value), SetsValue: true, At: old.At})
		replaced[name], replaced[old.Name] = true, true
	}
	for _, v := range state.Variables {
		owner, own := splitName(v.Name)
		if own != "Radius" && own != "DropshadowBlurX" || v.Custom || !v.SetsValue || !v.Value.IsNumber() {
			continue
		}
		switch standard, _ := m.standardOf(owner); {
		case own == "Radius" && standard == schema.StandardCircle:
			add(v, "Height", 2*v.Value.Float())
			add(v, "Width", 2*v.Value.Float())
		case own == "DropshadowBlurX" && blursPerAxis(standard) && !set[strings.TrimSuffix(v.Name, "X")]:
			add(v, "DropshadowBlur", v.Value.Float())
		}
	}
	if added == nil {
		return
	}
	kept := slices.DeleteFunc(state.Variables, func(v Variable) bool { return replaced[v.Name] && v.ExposedAs == "" })
	for i := range kept {
		if replaced[kept[i].Name] { // it stays only to be exposed
			kept[i].Value, kept[i].SetsValue = schema.Null(), false
		}
	}
	state.Variables = append(kept, added...)
}

func blursPerAxis(s schema.Standard) bool {
	return s == schema.StandardColoredCircle || s == schema.StandardRoundedRectangle || s == schema.StandardArc || s == schema.StandardLine
}
