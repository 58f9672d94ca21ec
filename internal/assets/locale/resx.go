package locale

import (
	"encoding/xml"
	"path"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets/xmlfile"
	"github.com/chicle-ui/chicle/internal/problem"
)

const resxExtension = ".resx"

// IsRESX reports whether a name is that of a RESX file.
func IsRESX(name string) bool { return strings.EqualFold(path.Ext(name), resxExtension) }

// Culture returns the language of a file in the folder of a RESX file: "es" for Strings.es.resx beside
// Strings.resx. It returns "" for a file that does not belong to base.
func Culture(base, name string) string {
	stem := path.Base(base)
	stem = stem[:len(stem)-len(resxExtension)] + "."
	if len(name) <= len(stem)+len(resxExtension) || !IsRESX(name) || !strings.EqualFold(name[:len(stem)], stem) {
		return ""
	}
	return name[len(stem) : len(name)-len(resxExtension)]
}

// ParseRESX reads the text of the named file, which holds one language.
func ParseRESX(name, text, language string) (*Table, *problem.Problem) {
	var root struct {
		XMLName xml.Name `xml:"root"`
		Data    []struct {
			Name  string  `xml:"name,attr"`
			Value *string `xml:"value"`
		} `xml:"data"`
	}
	if p := xmlfile.Decode(name, text, &root); p != nil {
		return nil, p
	}
	table := &Table{Languages: []string{language}, rows: make(map[string][]entry, len(root.Data))}
	for _, data := range root.Data {
		if data.Name != "" && data.Value != nil {
			table.rows[data.Name] = []entry{{0, *data.Value}}
		}
	}
	return table, nil
}
