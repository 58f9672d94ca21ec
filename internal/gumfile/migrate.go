package gumfile

import (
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
		for i := range state.Variables {
			if v := &state.Variables[i]; v.Value.Kind() == schema.KindString {
				m.parseText(v)
			}
		}
	}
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
