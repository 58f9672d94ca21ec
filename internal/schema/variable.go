// Package schema defines what a variable is: its values, its types, and the table of the built-in ones.
package schema

import "strings"

//go:generate go run ./gen

// A Var is a built-in variable.
type Var uint16

// An Effect says what a change to a variable makes stale. All but AffectsNothing make the drawing stale.
type Effect uint8

// The effects.
const (
	AffectsNothing Effect = iota
	AffectsPaint
	AffectsLayout
	AffectsText    // the lines of a text, and so perhaps its size
	AffectsTexture // the picture or its region, and so perhaps its size
)

type variableInfo struct {
	name   string
	typ    Type
	effect Effect
	owners standardSet
}

var variablesByName = func() map[string]Var {
	byName := make(map[string]Var, VarCount)
	for v := range VarCount {
		byName[variables[v].name] = v
	}
	return byName
}()

// Lookup finds a built-in variable by name, also by an old one with spaces ("Width Units").
func Lookup(name string) (Var, bool) {
	v, ok := variablesByName[name]
	if !ok && strings.Contains(name, " ") {
		v, ok = variablesByName[strings.ReplaceAll(name, " ", "")]
	}
	return v, ok
}

func (v Var) String() string { return variables[v].name }

// Type returns the variable's declared type.
func (v Var) Type() Type { return variables[v].typ }

// Effect returns what a change to the variable makes stale.
func (v Var) Effect() Effect { return variables[v].effect }

// Share returns a copy of s that shares its groups. Whichever of the two is set next copies the group first.
func (s *Values) Share() Values {
	s.owned = 0
	return *s
}
