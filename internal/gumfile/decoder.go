package gumfile

import (
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A decoder turns one file at a time into data. It is reused, for the sake of its buffers.
type decoder struct {
	progress
	cursor cursor
	xml    xmlCursor
	json   jsonCursor
	input  []byte

	// Lists grow in these, and are copied out at their final size.
	variables []Variable
	rows      []Row
	instances []Instance
}

// decode walks a file whose outermost tag, in XML, is tag. It calls field for each field of that, which reports
// whether it knows the name.
func (d *decoder) decode(file *File, tag string, field func(name string) bool) *problem.Problem {
	d.progress = progress{file: file}
	if d.checkText(); d.fault != nil {
		return d.fault
	}
	d.input = append(slices.Grow(d.input[:0], len(file.text)+1), file.text...)
	if isJSON(file.Name) {
		d.json.reset(&d.progress, d.input)
		d.cursor = &d.json
	} else {
		d.xml.reset(&d.progress, d.input)
		d.cursor = &d.xml
	}
	d.cursor.root(tag)
	start, known, unknown := d.at, false, false
	for name := range d.fields {
		ok := field(name)
		known, unknown = known || ok, unknown || !ok
	}
	if d.fault == nil {
		d.cursor.finish()
	}
	if isJSON(file.Name) && unknown && !known {
		d.fail(int(start), "the file has none of the fields of Gum's %s", tag)
	}
	if d.fault != nil {
		d.blameConflict()
	}
	return d.fault
}

// isJSON goes by the extension, as Gum does: .gumj, .gusj, .gucj, .gutj, .behj and .ganj.
func isJSON(name string) bool {
	extension := path.Ext(name)
	return strings.HasSuffix(extension, "j") || strings.HasSuffix(extension, "J")
}

func (d *decoder) checkText() {
	text := d.file.text
	if strings.TrimSpace(text) == "" {
		d.fail(0, "the file is empty")
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		d.fail(at, "the file has zero bytes in it: it is damaged, or is not saved as UTF-8")
	}
	if utf8.ValidString(text) {
		return
	}
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			d.fail(at, "this is not UTF-8 text; save the file as UTF-8")
			return
		}
	}
}

// blameConflict replaces the fault if the file has git's conflict markers, which are then its cause.
func (d *decoder) blameConflict() {
	at := 0
	for line := range strings.Lines(d.file.text) {
		if strings.HasPrefix(line, "<<<<<<<") || strings.HasPrefix(line, ">>>>>>> ") {
			d.fault = problem.New(problem.MergeConflict, d.file.Place(Pos(at)), "the file has an unresolved merge conflict")
			d.fault.Hint = "keep one side, and delete the <<<<<<<, ======= and >>>>>>> lines"
			return
		}
		at += len(line)
	}
}

// fields yields the name of each field of the current value, with the cursor on that field. Unread ones are skipped whole.
func (d *decoder) fields(yield func(string) bool) { d.children(record, yield) }

func (d *decoder) children(as shape, yield func(string) bool) {
	for level := d.cursor.enter(as); level > 0; {
		name, ok := d.cursor.next(level)
		if !ok || !yield(name) {
			return
		}
	}
}

// items visits each item of a list: all of a JSON array, and the children that XML names tag.
func (d *decoder) items(tag string) iter.Seq[struct{}] {
	return func(yield func(struct{}) bool) {
		d.children(list, func(name string) bool { return name != "" && name != tag || yield(struct{}{}) })
	}
}

// array visits each item of a list that only JSON has, because XML repeats a field instead.
func (d *decoder) array(item func()) {
	for range d.items("") {
		item()
	}
}

func (d *decoder) text() string { return d.cursor.scalar().text }

// name reads the name of an element or a behavior, whose folders may be saved with backslashes.
func (d *decoder) name() string { return strings.ReplaceAll(strings.TrimSpace(d.text()), `\`, "/") }

func (d *decoder) texts() (texts []string) {
	for range d.items("string") {
		texts = append(texts, d.text())
	}
	return texts
}

// nameIn reads a record for the sake of one field.
func (d *decoder) nameIn(wanted string) (name string) {
	for field := range d.fields {
		if field == wanted {
			name = d.name()
		}
	}
	return name
}

func (d *decoder) flag(field string) bool {
	saved := d.cursor.scalar()
	flag, err := strconv.ParseBool(strings.TrimSpace(saved.text))
	if err != nil {
		d.refuse(field, "true or false", saved)
	}
	return flag
}

func (d *decoder) integer(field string) int {
	saved := d.cursor.scalar()
	number := parseValue(saved.text, schema.KindInt)
	if number.Kind() != schema.KindInt {
		d.refuse(field, "a whole number", saved)
	}
	return int(number.Int())
}

// choice reads an enum, which XML saves by name and JSON by number.
func (d *decoder) choice(field string, names ...string) int {
	saved := d.cursor.scalar()
	text, numbered := strings.TrimSpace(saved.text), parseValue(saved.text, schema.KindInt)
	for number, name := range names {
		if text == name || numbered == schema.Int(int32(number)) {
			return number
		}
	}
	d.refuse(field, "one of "+strings.Join(names, ", "), saved)
	return 0
}

func (d *decoder) refuse(field, wanted string, saved scalar) {
	d.fail(int(saved.at), "%s must be %s, not %q", field, wanted, excerpt(saved.text))
}

// drain returns a buffer's contents at their exact size, and empties it.
func drain[T any](buffer *[]T) []T {
	if len(*buffer) == 0 {
		return nil
	}
	contents := slices.Clip(slices.Clone(*buffer))
	*buffer = (*buffer)[:0]
	return contents
}
