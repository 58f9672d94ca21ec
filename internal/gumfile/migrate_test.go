package gumfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/gumfile"
)

func summary(state *gumfile.State) string {
	var parts []string
	for _, v := range state.Variables {
		if v.SetsValue {
			parts = append(parts, v.Name+"="+v.Value.Quoted())
		} else {
			parts = append(parts, v.Name+" unset")
		}
	}
	return strings.Join(parts, " ")
}

func TestOldVariablesAreBroughtUpToDate(t *testing.T) {
	variable := func(kind, name, value, attributes string) string {
		return fmt.Sprintf(`<Variable Type=%q Name=%q %s><Value>%s</Value></Variable>`, kind, name, attributes, value)
	}
	for _, c := range []struct{ base, instance, variables, want string }{
		{"Text", "Text", variable("string", "A.X", "8", "") + variable("string", "A.Visible", "False", ""), "A.X=8 A.Visible=False"},
		{"Text", "Text", variable("string", "A.X", "wide", "") + variable("string", "A.Text", "8", ""), `A.X="wide" A.Text="8"`},
		{"Text", "Planet", variable("string", "A.Thickness", "8", ""), `A.Thickness="8"`},
	} {
		e, fault := component(t, "C.gucx", fmt.Sprintf(
			`<ComponentSave><BaseType>%s</BaseType><State>%s</State><Instance Name="A" BaseType=%q/></ComponentSave>`, c.base, c.variables, c.instance))
		if fault != nil {
			t.Fatal(fault)
		}
		if got := summary(e.Default); got != c.want {
			t.Errorf("%s in a %s: got %s, want %s", c.variables, c.base, got, c.want)
		}
	}
}

func TestDefaultsSetTheirValuesInTheFirstFormat(t *testing.T) {
	for version, want := range map[string]string{"<Version>0</Version>": "X=5 State unset", "": "X unset State unset"} {
		e, _ := load(t, newFolder(map[string]string{
			"P.gumx": "<GumProjectSave>" + version + `<StandardElementReference Name="Text"/></GumProjectSave>`,
			"Standards/Text.gutx": `<StandardElementSave><State><Variable Type="float" Name="X" SetsValue="false"><Value>5</Value></Variable>
				<Variable Name="State" SetsValue="false"/></State></StandardElementSave>`,
		}), "P.gumx").Element("Standards/Text")
		if got := summary(e.Default); got != want {
			t.Errorf("with %q: got %s, want %s", version, got, want)
		}
	}
}
