package gen

import (
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A styleSet holds the styles of one element.
type styleSet struct {
	Name, Type, In string
	Styles         []*style
}

type style struct {
	Name, Field string
	valueType
	Channels []string // of a colour: red, green, blue and perhaps alpha
}

var channelName = regexp.MustCompile(`(?s)^(.*)(?:Red|Green|Blue)(\d*)$`)

// addStyles describes the elements that other elements' rows read, and any named Styles.
func (d *describer) addStyles(compiled []*blueprint.Element) {
	read := map[string]map[string]bool{}
	for _, e := range compiled {
		for _, row := range e.Rows {
			for _, input := range row.Reads {
				if at := input.Foreign; at.Element != "" {
					if read[at.Element] == nil {
						read[at.Element] = map[string]bool{}
					}
					read[at.Element][at.Path] = true
				}
			}
		}
	}
	for _, e := range compiled {
		if read[e.Name] != nil || path.Base(e.Name) == "Styles" {
			d.addStyleSet(e, slices.AppendSeq(savedVariables(e), maps.Keys(read[e.Name])))
		}
	}
}

// savedVariables returns what an element's default state sets or declares, so that a style stays when its last reader goes.
func savedVariables(e *blueprint.Element) []string {
	names := declaredVariables(e)
	for _, layer := range ownLayers(e) {
		layer.Targets(func(t blueprint.Target) {
			if t.Slot != blueprint.Slot(schema.VarParent) {
				names = append(names, t.Name())
			}
		})
	}
	return names
}

func (d *describer) addStyleSet(e *blueprint.Element, variables []string) {
	styles := map[string]*style{}
	for _, name := range variables {
		if t := e.Resolve(name); t.Exists() && !t.Slot.IsAmbient() {
			s := colorStyle(e, name)
			if s == nil {
				s = &style{Name: name, valueType: d.typeOf(t)}
			}
			styles[s.Name], d.UsesColors = s, d.UsesColors || s.Channels != nil
		}
	}
	set, fields := &styleSet{Name: e.Name}, newScope()
	for _, name := range slices.Sorted(maps.Keys(styles)) {
		set.Styles = append(set.Styles, styles[name])
		fields.want(&styles[name].Field, rankFirst, name, exported(name), "")
	}
	fields.settle()
	stem := exported(ownName(e))
	if described := d.elements[e]; described != nil {
		stem = described.Type
	}
	d.names.want(&set.Type, rankDerived, e.Name, stem+"Values", "")
	d.names.want(&set.In, rankDerived, e.Name, stem+"In", "UI")
	d.Styles = append(d.Styles, set)
}

// colorStyle returns the colour that a variable is the red, green or blue of, or nil.
func colorStyle(e *blueprint.Element, variable string) *style {
	parts := channelName.FindStringSubmatch(variable)
	if parts == nil || e.Resolve(parts[1]+"Color"+parts[2]).Exists() {
		return nil
	}
	s := &style{Name: parts[1] + "Color" + parts[2], Type: "color.Color"}
	for _, channel := range []string{"Red", "Green", "Blue", "Alpha"} {
		name := parts[1] + channel + parts[2]
		switch t := e.Resolve(name); {
		case t.Exists() && t.Type().Kind == schema.KindInt:
			s.Channels = append(s.Channels, name)
		case t.Exists() || channel != "Alpha":
			return nil
		}
	}
	return s
}
