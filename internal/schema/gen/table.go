package main

import (
	_ "embed"
	"slices"
	"strings"
)

var (
	//go:embed variables.txt
	variablesText string
	//go:embed enums.txt
	enumsText string
)

type table struct {
	Variables []variable
	Enums     []enum
	Groups    []string
}

type variable struct{ Name, Type, Group, Effect, Default, Owners string }

type enum struct {
	Name, SavedName string
	Values          []string
	Saved           int
}

func readTable() table {
	var t table
	for _, f := range rows(variablesText) {
		t.Variables = append(t.Variables, variable{f[0], f[1], f[2], f[3], f[4], f[5]})
		if !slices.Contains(t.Groups, f[2]) {
			t.Groups = append(t.Groups, f[2])
		}
	}
	for _, f := range rows(enumsText) {
		e := enum{Name: f[0], SavedName: f[1], Values: f[2:], Saved: len(f) - 2}
		if bar := slices.Index(e.Values, "|"); bar >= 0 {
			e.Values, e.Saved = slices.Delete(e.Values, bar, bar+1), bar
		}
		t.Enums = append(t.Enums, e)
	}
	return t
}

func rows(text string) (all [][]string) {
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0][0] != '#' {
			all = append(all, fields)
		}
	}
	return all
}

// Prefix keeps the constants of different enums apart: AlignLeft, SizeRatio.
func (e enum) Prefix() string { return prefixOf(e.Name) }

func prefixOf(enum string) string {
	return map[string]string{
		"PositionUnit": "Position", "DimensionUnit": "Size", "ChildrenLayout": "Layout",
		"HorizontalAlignment": "Horizontal", "VerticalAlignment": "Vertical",
		"TextOverflowHorizontalMode": "Overflow", "TextOverflowVerticalMode": "Overflow",
		"TextureAddress": "Address", "Blend": "Blend", "GradientType": "Gradient",
	}[enum]
}

// A form is how one type of variable is spelled in generated code; %s stands for a value.
type form struct{ Field, Declared, Wrap, Unwrap string }

func (v variable) Form() form {
	switch v.Type {
	case "float":
		wrap := "Float(%s)"
		if v.Name == "FontSize" {
			wrap = "intIfWhole(%s)"
		}
		return form{"float32", "Type{Kind: KindFloat}", wrap, "%s.Float()"}
	case "float?":
		return form{"Optional[float32]", "Type{Kind: KindFloat, Nullable: true}", "OptionalFloat(%s)", "%s.OptionalFloat()"}
	case "int":
		return form{"int32", "Type{Kind: KindInt}", "Int(%s)", "%s.Int()"}
	case "int?":
		return form{"Optional[int32]", "Type{Kind: KindInt, Nullable: true}", "OptionalInt(%s)", "%s.OptionalInt()"}
	case "bool":
		return form{"bool", "Type{Kind: KindBool}", "Bool(%s)", "%s.Bool()"}
	case "string":
		return form{"string", "Type{Kind: KindString}", "String(%s)", "%s.Text()"}
	}
	return form{v.Type, "Type{Kind: KindEnum, Enum: Enum" + v.Type + "}", "Enum" + v.Type + ".Value(int(%s))", v.Type + "(%s.Int())"}
}

// Initial is the default as a Go expression, or empty for null.
func (v variable) Initial() string {
	if v.Default == "null" {
		return ""
	}
	return prefixOf(v.Type) + v.Default
}

func (v variable) EffectName() string {
	if v.Effect == "-" {
		return "AffectsNothing"
	}
	return "Affects" + strings.ToUpper(v.Effect[:1]) + v.Effect[1:]
}

func (v variable) Nullable() bool { return strings.HasSuffix(v.Type, "?") }

// A publicForm is how a variable is spelled in package chicle.
type publicForm struct{ Type, Wrap, Unwrap string }

func (v variable) Public() publicForm {
	switch strings.TrimSuffix(v.Type, "?") {
	case "float":
		return publicForm{"float32", "schema.Float(%s)", "%s.Float()"}
	case "int":
		return publicForm{"int", "whole(float64(%s))", "int(%s.Int())"}
	case "bool":
		return publicForm{"bool", "schema.Bool(%s)", "%s.Bool()"}
	case "string":
		return publicForm{"string", "schema.String(%s)", "%s.Text()"}
	}
	return publicForm{v.Type, "schema.Enum" + v.Type + ".Value(int(%s))", v.Type + "(%s.Int())"}
}

// Of says in a doc comment which nodes have the variable.
func (v variable) Of() string {
	return map[string]string{
		"containers": " of a Container", "texts": " of a Text", "nineSlices": " of a NineSlice", "sprites": " of a Sprite",
		"textured": " of a Sprite or NineSlice", "pictures": " of a Sprite, NineSlice or Svg", "arcs": " of an Arc",
		"lines": " of a Line", "polygons": " of a Polygon", "twoTone": " of a Rectangle or Circle",
		"cornered": " of a Rectangle or RoundedRectangle", "fillable": " of a shape", "shapes": " of a shape",
		"shadowed": " of a shape or Text", "tinted": " of a node that draws", "ownFill": " of a Rectangle, Circle or Polygon",
	}[v.Owners]
}
