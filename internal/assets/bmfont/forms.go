package bmfont

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets/xmlfile"
	"github.com/chicle-ui/chicle/internal/problem"
)

func parseText(b *builder, name, text string) *problem.Problem {
	offset := 0
	for line := range strings.Lines(text) {
		kind, fields := recordOf(line)
		for kind != otherRecord && fields != "" {
			var key, value string
			key, value, fields = cutField(fields)
			if !b.set(kind, key, value) {
				return malformed(problem.At(name, text, offset), badField(key, value))
			}
		}
		b.end(kind)
		offset += len(line)
	}
	// Exporters miscount by one, and people delete whole lines; neither stops in the middle of a line.
	if b.declared > len(b.font.chars)+1 && !strings.HasSuffix(text, "\n") {
		return malformed(problem.At(name, text, len(text)), fmt.Sprintf("it ends after %d of its %d characters", len(b.font.chars), b.declared))
	}
	return nil
}

func recordOf(line string) (kind record, fields string) {
	line = skipBlanks(line)
	end := wordLength(line)
	switch line[:end] {
	case "char":
		kind = charRecord
	case "info":
		kind = infoRecord
	case "common":
		kind = commonRecord
	case "page":
		kind = pageRecord
	case "chars":
		kind = countRecord
	}
	return kind, skipBlanks(line[end:])
}

// cutField takes key=value or key="value" off the front of fields.
func cutField(fields string) (key, value, rest string) {
	end := 0
	for end < len(fields) && fields[end] != '=' && fields[end] > ' ' {
		end++
	}
	key, rest = fields[:end], fields[min(end+1, len(fields)):]
	if rest != "" && rest[0] == '"' {
		value, rest, _ = strings.Cut(rest[1:], `"`)
	} else if end < len(fields) && fields[end] == '=' {
		end = wordLength(rest)
		value, rest = rest[:end], rest[end:]
	}
	return key, value, skipBlanks(rest)
}

func wordLength(text string) int {
	for i := range len(text) {
		if text[i] <= ' ' {
			return i
		}
	}
	return len(text)
}

func skipBlanks(text string) string {
	for i := range len(text) {
		if text[i] > ' ' {
			return text[i:]
		}
	}
	return ""
}

func parseXML(b *builder, name, text string) *problem.Problem {
	type element struct {
		Fields []xml.Attr `xml:",any,attr"`
	}
	var root struct {
		Info   []element `xml:"info"`
		Common []element `xml:"common"`
		Pages  []element `xml:"pages>page"`
		Chars  []element `xml:"chars>char"`
	}
	if p := xmlfile.Decode(name, text, &root); p != nil {
		return p
	}
	for kind, elements := range [...][]element{infoRecord: root.Info, commonRecord: root.Common, pageRecord: root.Pages, charRecord: root.Chars} {
		for _, e := range elements {
			for _, field := range e.Fields {
				if !b.set(record(kind), field.Name.Local, field.Value) {
					at := problem.At(name, text, strings.Index(text, field.Name.Local+`="`+field.Value+`"`))
					return malformed(at, badField(field.Name.Local, field.Value))
				}
			}
			b.end(record(kind))
		}
	}
	return nil
}

func badField(key, value string) string { return fmt.Sprintf("%s cannot be %.40q", key, value) }
