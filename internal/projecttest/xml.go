package projecttest

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/schema"
)

const namespaces = `xmlns:xsd="http://www.w3.org/2001/XMLSchema" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"`

// escape spells out line breaks too, which in an attribute would be read as spaces.
func escape(text string) string { return strings.ReplaceAll(html.EscapeString(text), "\n", "&#xA;") }

func (e *Element) files() map[string]string {
	folder, extension := "Screens/", ".gusx"
	switch e.kind {
	case "Component":
		folder, extension = "Components/", ".gucx"
	case "StandardElement":
		folder, extension = "Standards/", ".gutx"
	}
	files := map[string]string{folder + e.Name + extension: e.xml()}
	if len(e.Animations) > 0 {
		files[folder+e.Name+"Animations.ganx"] = e.animationsXML()
	}
	return files
}

func (e *Element) xml() string {
	var b strings.Builder
	fmt.Fprintf(&b, "<%sSave %s>\n  <Name>%s</Name>\n", e.kind, namespaces, escape(e.Name))
	if e.BaseType != "" {
		fmt.Fprintf(&b, "  <BaseType>%s</BaseType>\n", escape(e.BaseType))
	}
	var categories []string
	for _, s := range e.States {
		if category, _, categorized := strings.Cut(s.Path, "/"); !categorized {
			s.write(&b, s.Path)
		} else if !slices.Contains(categories, category) {
			categories = append(categories, category)
		}
	}
	for _, category := range categories {
		fmt.Fprintf(&b, "  <Category>\n  <Name>%s</Name>\n", escape(category))
		for _, s := range e.States {
			if name, ok := strings.CutPrefix(s.Path, category+"/"); ok {
				s.write(&b, name)
			}
		}
		b.WriteString("  </Category>\n")
	}
	for _, instance := range e.Instances {
		fmt.Fprintf(&b, "  <Instance Name=\"%s\" BaseType=\"%s\" />\n", escape(instance.Name), escape(instance.Type))
	}
	b.WriteString("  <Behaviors>\n")
	for _, name := range e.Behaviors {
		fmt.Fprintf(&b, "    <ElementBehaviorReference><BehaviorName>%s</BehaviorName></ElementBehaviorReference>\n", escape(name))
	}
	fmt.Fprintf(&b, "  </Behaviors>\n</%sSave>\n", e.kind)
	return b.String()
}

func (s *State) write(b *strings.Builder, name string) {
	fmt.Fprintf(b, "  <State>\n    <Name>%s</Name>\n", escape(name))
	for _, v := range s.Variables {
		v.write(b)
	}
	for _, row := range s.Rows {
		list := strings.TrimPrefix(row.Owner+".VariableReferences", ".")
		fmt.Fprintf(b, "    <VariableList xsi:type=\"VariableListSaveOfString\">\n      <Type>string</Type>\n      <Name>%s</Name>\n"+
			"      <Value>\n        <string>%s</string>\n      </Value>\n    </VariableList>\n", escape(list), escape(row.Text))
	}
	b.WriteString("  </State>\n")
}

func (v Variable) write(b *strings.Builder) {
	typeName, saved, value := "string", "string", v.Value
	switch x := v.Value.(type) {
	case bool:
		typeName, saved = "bool", "boolean"
	case int:
		typeName, saved = "int", "int"
	case float32, float64:
		typeName, saved = "float", "float"
	case fmt.Stringer: // an enum
		enum := schema.EnumValue(x)
		typeName, saved, value = enum.Enum().String(), "int", enum.Int()
	}
	fmt.Fprintf(b, "    <Variable Type=\"%s\" Name=\"%s\" SetsValue=\"%t\"", cmp.Or(v.Type, typeName), escape(v.Name), value != nil)
	if v.ExposedAs != "" {
		fmt.Fprintf(b, " ExposedAsName=\"%s\"", escape(v.ExposedAs))
	}
	if v.Custom {
		b.WriteString(` IsCustomVariable="true"`)
	}
	if value == nil {
		b.WriteString(" />\n")
		return
	}
	fmt.Fprintf(b, ">\n      <Value xsi:type=\"xsd:%s\">%s</Value>\n    </Variable>\n", saved, escape(fmt.Sprint(value)))
}

func (e *Element) animationsXML() string {
	var b strings.Builder
	b.WriteString("<ElementAnimationsSave><Animations>\n")
	for _, a := range e.Animations {
		fmt.Fprintf(&b, "<AnimationSave><Name>%s</Name><Loops>%t</Loops><States>\n", escape(a.Name), a.Loops)
		for _, key := range a.Keys {
			fmt.Fprintf(&b, "<AnimatedStateSave><StateName>%s</StateName><Time>%v</Time>"+
				"<InterpolationType>Linear</InterpolationType><Easing>Out</Easing></AnimatedStateSave>\n", escape(key.Name), key.Time)
		}
		b.WriteString("</States><Events>\n")
		for _, event := range a.Events {
			fmt.Fprintf(&b, "<NamedEventSave><Name>%s</Name><Time>%v</Time></NamedEventSave>\n", escape(event.Name), event.Time)
		}
		b.WriteString("</Events></AnimationSave>\n")
	}
	return b.String() + "</Animations></ElementAnimationsSave>\n"
}
