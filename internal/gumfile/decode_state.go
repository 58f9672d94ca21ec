package gumfile

import (
	"math"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle/internal/schema"
)

func (d *decoder) state() *State {
	s := &State{At: d.at}
	variable := func() { d.variables = append(d.variables, d.variable()) }
	for field := range d.fields {
		switch field {
		case "Name":
			s.Name = d.text()
		case "Variable":
			variable()
		case "Variables":
			d.array(variable)
		case "VariableList":
			d.variableList()
		case "VariableLists":
			d.array(d.variableList)
		}
	}
	s.Variables, s.Rows = drain(&d.variables), drain(&d.rows)
	allowParsing(s.Rows)
	return s
}

func (d *decoder) variable() Variable {
	v := Variable{At: d.at, SetsValue: true}
	saved := scalar{null: true}
	for field := range d.fields {
		switch field {
		case "Name":
			v.Name = d.text()
		case "Type":
			v.Type = d.text()
		case "SetsValue":
			v.SetsValue = d.flag(field)
		case "Value":
			saved = d.cursor.scalar()
		case "ExposedAsName":
			v.ExposedAs = d.text()
		case "IsCustomVariable":
			v.Custom = d.flag(field)
		case "ValueAsString", "ValueAsFloat", "ValueAsInt", "ValueAsLong", "ValueAsDouble", "ValueAsBool":
			saved = d.cursor.scalar()
			saved.kind = field
		}
	}
	if saved.kind == "" {
		saved.kind = strings.TrimSuffix(v.Type, "?")
	}
	if v.Value = saved.value(); v.Value.Kind() == schema.KindNone {
		v.Unreadable, v.At = saved.text, saved.at
	}
	return v
}

// value returns no value if the text is not of its kind.
func (s scalar) value() schema.Value {
	if s.null {
		return schema.Null()
	}
	switch s.kind {
	case "float", "ValueAsFloat":
		return parseValue(s.text, schema.KindFloat)
	case "int", "long", "short", "byte", "unsignedByte", "unsignedShort", "unsignedInt", "ValueAsInt", "ValueAsLong":
		return parseValue(s.text, schema.KindInt)
	case "boolean", "bool", "ValueAsBool":
		return parseValue(s.text, schema.KindBool)
	case "double", "decimal", "ValueAsDouble":
		return parseValue(s.text, schema.KindDouble)
	case "string", "ValueAsString":
		return schema.String(s.text)
	}
	// Any other kind is an enum or a category: a number, or else a name.
	if number := parseValue(s.text, schema.KindInt); number.IsNumber() {
		return number
	}
	return schema.String(strings.TrimSpace(s.text))
}

// parseValue reads a bool or a number. It returns no value if it cannot.
func parseValue(text string, kind schema.Kind) schema.Value {
	text = strings.TrimSpace(text)
	switch kind {
	case schema.KindBool:
		if flag, err := strconv.ParseBool(text); err == nil {
			return schema.Bool(flag)
		}
	case schema.KindInt:
		if number, err := strconv.ParseInt(text, 10, 32); err == nil {
			return schema.Int(int32(number))
		}
		// Scripts write "3.0", and a long may not fit.
		if number, err := strconv.ParseFloat(text, 64); err == nil && number == math.Trunc(number) {
			if number < math.MinInt32 || number > math.MaxInt32 {
				return schema.Double(number)
			}
			return schema.Int(int32(number))
		}
	case schema.KindFloat:
		if number, err := strconv.ParseFloat(text, 32); err == nil {
			return schema.Float(float32(number))
		}
	case schema.KindDouble:
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			return schema.Double(number)
		}
	default:
	}
	return schema.Value{}
}

// variableList keeps the two lists that bear on what is shown: rows, and a polygon's points.
func (d *decoder) variableList() {
	at, name, firstRow := d.at, "", len(d.rows)
	var points []string
	row := func() { d.rows = appendRow(d.rows, d.cursor.scalar()) }
	point := func() { points = append(points, d.point()) }
	for field := range d.fields {
		switch field {
		case "Name":
			name = d.text()
		case "StringValues":
			d.array(row)
		case "Vector2Values":
			d.array(point)
		case "Value":
			for item := range d.fields {
				switch item {
				case "string":
					row()
				case "Vector2":
					point()
				}
			}
		}
	}
	owner, own := splitName(name)
	if own != "VariableReferences" {
		d.rows = d.rows[:firstRow]
	}
	for i := firstRow; i < len(d.rows); i++ {
		d.rows[i].Owner = owner
	}
	if own == "Points" {
		value := schema.String(strings.Join(points, " "))
		d.variables = append(d.variables, Variable{Name: name, Type: "string", Value: value, SetsValue: true, At: at})
	}
}

func (d *decoder) point() string {
	var x, y float32
	for field := range d.fields {
		switch field {
		case "X":
			x = d.finite(field)
		case "Y":
			y = d.finite(field)
		}
	}
	return schema.Float(x).String() + "," + schema.Float(y).String()
}

func (d *decoder) finite(field string) float32 {
	saved := d.cursor.scalar()
	value, ok := schema.Type{Kind: schema.KindFloat}.Convert(parseValue(saved.text, schema.KindFloat))
	if !ok {
		d.refuse(field, "a finite number", saved)
	}
	return value.Float()
}

// splitName splits "Label.X" into the instance and the variable's own name.
func splitName(name string) (owner, own string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

func appendRow(rows []Row, saved scalar) []Row {
	text := strings.TrimSpace(saved.text)
	if text == "" || strings.HasPrefix(text, "//") || readsToken(text) {
		return rows
	}
	indent := strings.IndexByte(saved.text, text[0])
	return append(rows, Row{Text: text, At: saved.at + Pos(indent)})
}

// readsToken reports whether a row has a design token outside its quotes, as in "Color = {Brand:color.primary}".
// Only the editor resolves those, and it saves the value beside the row.
func readsToken(row string) bool {
	for i := 0; i < len(row); i++ {
		switch c := row[i]; c {
		case '"', '\'':
			for i++; i < len(row) && row[i] != c; i++ {
				if row[i] == '\\' {
					i++
				}
			}
		case '{':
			inside, _, closed := strings.Cut(row[i+1:], "}")
			alias, path, _ := strings.Cut(inside, ":")
			return closed && alias != "" && path != ""
		}
	}
	return false
}

// allowParsing gives rows the room to keep what Parsed makes.
func allowParsing(rows []Row) {
	parsed := make([]parsedRow, len(rows))
	for i := range rows {
		rows[i].parsed = &parsed[i]
	}
}
