package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets/xmlfile"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
)

var (
	uniformScale = regexp.MustCompile(`scale\(\s*([^\s,)]+)\s*\)`)
	notDisplayed = regexp.MustCompile(`display\s*:\s*none`)
)

type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []*element `xml:",any"`
}

func (e *element) attr(name string) string {
	if i := slices.IndexFunc(e.Attrs, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attrs[i].Value
	}
	return ""
}

// A document is an SVG file rewritten in the part of the format that the library reads correctly: definitions come
// first, each use is replaced by what it names, and what is not to be drawn is gone.
type document struct {
	xml           []byte
	width, height float64 // in pixels, or 0 if the file does not say

	byID      map[string]*element
	gradients []*element
	styles    strings.Builder
	out       bytes.Buffer
}

func prepare(data []byte) (*document, error) {
	var root element
	if p := xmlfile.Decode("the file", files.Text(data), &root); p != nil {
		return nil, errors.New(p.Message)
	}
	if root.XMLName.Local != "svg" {
		return nil, errors.New("the file is not SVG")
	}
	d := &document{width: pixels(root.attr("width")), height: pixels(root.attr("height")), byID: map[string]*element{}}
	d.index(&root)
	root.Attrs = slices.DeleteFunc(root.Attrs, func(a xml.Attr) bool { return a.Name.Local == "width" || a.Name.Local == "height" })

	d.open("svg", root.Attrs)
	d.out.WriteString("<defs><style>")
	d.escape(d.styles.String())
	d.out.WriteString("</style>")
	for _, gradient := range d.gradients {
		d.writeGradient(gradient)
	}
	d.out.WriteString("</defs>")
	err := d.write(root.Children, 0)
	d.out.WriteString("</svg>")
	d.xml = d.out.Bytes()
	return d, err
}

// pixels returns 0 for a length that is relative or cannot be read.
func pixels(length string) float64 {
	number := strings.TrimRight(strings.TrimSpace(length), "abcdefghijklmnopqrstuvwxyz")
	const inch = 96.0
	units := map[string]float64{"": 1, "px": 1, "in": inch, "cm": inch / 2.54, "mm": inch / 25.4, "pt": inch / 72, "pc": inch / 6}
	value, _ := strconv.ParseFloat(number, 64)
	return value * units[strings.TrimSpace(length)[len(number):]]
}

func (d *document) index(e *element) {
	if id := e.attr("id"); id != "" {
		d.byID[id] = e
	}
	switch e.XMLName.Local {
	case "style":
		d.styles.WriteString(e.Text)
	case "linearGradient", "radialGradient":
		d.gradients = append(d.gradients, e)
	}
	for _, child := range e.Children {
		d.index(child)
	}
}

func (d *document) target(e *element) *element {
	return d.byID[strings.TrimPrefix(e.attr("href"), "#")]
}

func (d *document) writeGradient(gradient *element) {
	stops := gradient.Children
	if template := d.target(gradient); template != nil && len(stops) == 0 {
		stops = template.Children
	}
	d.open(gradient.XMLName.Local, gradient.Attrs)
	for _, stop := range stops {
		if stop.XMLName.Local != "stop" || d.out.Len() > limits.FileBytes {
			continue
		}
		attrs := slices.Clone(stop.Attrs)
		for declaration := range strings.SplitSeq(stop.attr("style"), ";") {
			if name, value, _ := strings.Cut(declaration, ":"); strings.HasPrefix(strings.TrimSpace(name), "stop-") {
				attrs = append(attrs, xml.Attr{Name: xml.Name{Local: strings.TrimSpace(name)}, Value: strings.TrimSpace(value)})
			}
		}
		d.open("stop", attrs)
		d.out.WriteString("</stop>")
	}
	d.out.WriteString("</" + gradient.XMLName.Local + ">")
}

func (d *document) write(elements []*element, depth int) error {
	if depth > limits.Nesting || d.out.Len() > limits.FileBytes {
		return errors.New("its elements use themselves, or each other too many times")
	}
	for _, e := range elements {
		if e.attr("display") == "none" || notDisplayed.MatchString(e.attr("style")) {
			continue
		}
		name, children := e.XMLName.Local, e.Children
		switch name {
		case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
			children = nil
		case "g", "a", "svg", "switch":
			name = "g"
		case "use":
			name, children = "g", d.used(e)
		default:
			continue
		}
		d.open(name, e.Attrs)
		if err := d.write(children, depth+1); err != nil {
			return err
		}
		d.out.WriteString("</" + name + ">")
	}
	return nil
}

// used returns what a use element stands for.
func (d *document) used(use *element) []*element {
	target := d.target(use)
	if target == nil {
		return nil
	}
	number := func(name string) string { return strconv.FormatFloat(pixels(use.attr(name)), 'f', -1, 64) }
	shift := xml.Attr{Name: xml.Name{Local: "transform"}, Value: "translate(" + number("x") + "," + number("y") + ")"}
	group := &element{XMLName: xml.Name{Local: "g"}, Attrs: []xml.Attr{shift}, Children: []*element{target}}
	if target.XMLName.Local == "symbol" {
		group.Children = target.Children
	}
	return []*element{group}
}

func (d *document) open(name string, attrs []xml.Attr) {
	d.out.WriteString("<" + name)
	for _, a := range attrs {
		if a.Name.Space != "" || a.Name.Local == "xmlns" {
			continue
		}
		if a.Name.Local == "transform" || a.Name.Local == "gradientTransform" { // the library takes scale(2) for scale(2,0)
			a.Value = uniformScale.ReplaceAllString(a.Value, "scale($1,$1)")
		}
		d.out.WriteString(" " + a.Name.Local + `="`)
		d.escape(strings.ReplaceAll(a.Value, "currentColor", "white")) // so that the node's colour tints it
		d.out.WriteString(`"`)
	}
	d.out.WriteString(">")
}

func (d *document) escape(text string) {
	_ = xml.EscapeText(&d.out, []byte(text)) // a buffer takes every write
}
