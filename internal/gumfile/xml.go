package gumfile

import (
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"github.com/chicle-ui/chicle/internal/limits"
)

// An xmlCursor adds to a lexer what makes it a parser: matched tags, quoted attributes and decoded text.
// What it returns is a part of the file's text wherever no decoding is needed.
type xmlCursor struct {
	*progress
	text  string
	input *parse.Input
	lexer *xml.Lexer
	open  []xmlTag
	inTag bool // between a start tag's name and its ">"

	last      xmlEvent
	name      string // of the last start tag or attribute
	content   string // the last attribute's value or character data, undecoded
	contentAt int
}

type xmlTag struct {
	name string
	at   int
}

type xmlEvent uint8

const (
	xmlOther xmlEvent = iota
	xmlStart
	xmlAttribute
	xmlText
	xmlCDATA
	xmlEOF
)

// reset starts on a file. The lexer writes to its input, so that is a copy of the text with a byte to spare.
func (c *xmlCursor) reset(shared *progress, input []byte) {
	*c = xmlCursor{progress: shared, text: shared.file.text, input: parse.NewInputBytes(input), open: c.open[:0]}
	c.lexer = xml.NewLexer(c.input)
}

func (c *xmlCursor) root(tag string) {
	if c.skipOutside() != xmlStart {
		c.fail(len(c.text), "the file has no <%s>", tag)
	} else if c.name != tag {
		c.fail(int(c.at), "the file holds <%s> where Gum writes <%s>", excerpt(c.name), tag)
	}
}

func (c *xmlCursor) finish() {
	if c.skipOutside() == xmlStart {
		c.fail(int(c.at), "<%s> follows the end of the document", excerpt(c.name))
	}
}

// skipOutside passes what may stand around the outermost element.
func (c *xmlCursor) skipOutside() xmlEvent {
	for c.fault == nil {
		switch event := c.step(true); event {
		case xmlStart, xmlEOF:
			return event
		case xmlText, xmlCDATA:
			if rest := strings.TrimLeft(c.content, " \t\r\n\uFEFF"); rest != "" {
				c.fail(c.contentAt+len(c.content)-len(rest), "there is text outside the XML document")
			}
		default:
		}
	}
	return xmlEOF
}

func (c *xmlCursor) enter(shape) int {
	if c.last != xmlStart {
		return 0
	}
	return len(c.open)
}

func (c *xmlCursor) next(level int) (string, bool) {
	for len(c.open) >= level && c.fault == nil {
		event := c.step(false)
		// Gum keeps nothing in the attributes of the outermost tag.
		if event == xmlStart && len(c.open) == level+1 || event == xmlAttribute && len(c.open) == level && level > 1 {
			return c.name, true
		}
	}
	return "", false
}

func (c *xmlCursor) scalar() scalar {
	if c.last == xmlAttribute {
		return scalar{text: c.decoded(), at: Pos(c.contentAt)}
	}
	value := scalar{at: c.at}
	var joined []byte // only for text in several pieces
	for level := len(c.open); len(c.open) >= level && c.fault == nil; {
		event := c.step(true)
		switch {
		case len(c.open) != level:
		case event == xmlAttribute && strings.HasSuffix(c.name, ":type"):
			value.kind = c.content[strings.IndexByte(c.content, ':')+1:]
		case event == xmlAttribute && strings.HasSuffix(c.name, ":nil"):
			value.null = c.content == "true"
		case event != xmlText && event != xmlCDATA:
		case value.text == "":
			value.text, value.at = c.decoded(), Pos(c.contentAt)
		default:
			joined = append(joined, c.decoded()...)
		}
	}
	if joined != nil {
		value.text += string(joined)
	}
	return value
}

func (c *xmlCursor) decoded() string {
	text, bad := decodeXML(c.content, c.last)
	if bad >= 0 {
		c.fail(c.contentAt+bad, `this "&" starts no character reference; write it as &amp;`)
	}
	return text
}

func (c *xmlCursor) step(wantText bool) xmlEvent {
	c.last = c.lex(wantText)
	return c.last
}

func (c *xmlCursor) lex(wantText bool) xmlEvent {
	start := c.input.Offset()
	if !c.inTag {
		// Much of a file is indentation, which IndexByte passes faster than the lexer does.
		if length := strings.IndexByte(c.text[start:], '<'); length > 0 {
			c.skip(length)
			if wantText {
				c.content, c.contentAt = c.text[start:start+length], start
				return xmlText
			}
			start += length
		}
	}
	token, _ := c.lexer.Next()
	end := c.input.Offset()
	switch token {
	case xml.StartTagToken:
		return c.startTag(start, end)
	case xml.AttributeToken:
		return c.attribute(start, end)
	case xml.StartTagCloseToken:
		c.inTag = false
	case xml.StartTagCloseVoidToken:
		c.inTag, c.open = false, c.open[:len(c.open)-1]
	case xml.EndTagToken:
		c.endTag(start, end)
	case xml.TextToken:
		c.content, c.contentAt = c.text[start:end], start
		return xmlText
	case xml.CDATAToken:
		c.contentAt = start + len("<![CDATA[")
		c.content = c.text[c.contentAt:][:len(c.lexer.Text())]
		return xmlCDATA
	case xml.CommentToken:
		if !strings.HasSuffix(c.text[start+len("<!--"):end], "-->") {
			c.fail(start, "this comment is never closed")
		}
	case xml.StartTagPIToken:
		c.instruction(start, end)
	case xml.StartTagClosePIToken:
		c.fail(start, `a tag ends with "?>"`)
	case xml.ErrorToken:
		if len(c.open) > 0 {
			c.failCutShort()
		}
		return xmlEOF
	case xml.DOCTYPEToken:
	}
	return xmlOther
}

func (c *xmlCursor) skip(length int) {
	c.input.Move(length)
	c.input.Skip()
}

func (c *xmlCursor) startTag(start, end int) xmlEvent {
	c.name, c.at, c.inTag = c.text[start+1:end], Pos(start), true
	switch {
	case end == len(c.text) && len(c.open) > 0:
		c.failCutShort()
	case !startsName(c.name):
		c.fail(start, `this "<" starts no tag; in text, write it as &lt;`)
	case len(c.open) == limits.Nesting:
		c.failTooDeep(start)
	}
	c.open = append(c.open, xmlTag{c.name, start})
	return xmlStart
}

func (c *xmlCursor) attribute(start, end int) xmlEvent {
	for c.text[start] <= ' ' && start < end-1 {
		start++
	}
	c.name, c.at = c.text[start:min(start+len(c.lexer.Text()), end)], Pos(start)
	value := c.text[end-len(c.lexer.AttrVal()) : end]
	quoted := len(value) >= 2 && (value[0] == '"' || value[0] == '\'') && value[len(value)-1] == value[0]
	switch {
	case strings.IndexByte(value, '<') >= 0:
		c.fail(start, `the attribute %s lacks a closing quote, or has a "<" that should be &lt;`, excerpt(c.name))
	case end == len(c.text):
		c.failCutShort()
	case !startsName(c.name):
		c.fail(start, `the tag <%s> lacks its ">"`, excerpt(c.open[len(c.open)-1].name))
	case !quoted:
		c.fail(start, "the attribute %s needs a value in quotes", excerpt(c.name))
	default:
		c.content, c.contentAt = value[1:len(value)-1], end-len(value)+1
		return xmlAttribute
	}
	return xmlOther
}

func (c *xmlCursor) endTag(start, end int) {
	name := c.text[start+len("</"):][:len(c.lexer.Text())]
	if len(c.open) == 0 {
		c.fail(start, "</%s> closes no tag", excerpt(name))
		return
	}
	switch innermost := c.open[len(c.open)-1]; {
	case c.text[end-1] != '>':
		c.failCutShort()
	case name != innermost.name:
		c.fail(start, "</%s> does not close the <%s> of line %d", excerpt(name), excerpt(innermost.name), c.file.Place(Pos(innermost.at)).Line)
	}
	c.open = c.open[:len(c.open)-1]
}

// instruction passes "<?…?>", whose free text the lexer would take for attributes.
func (c *xmlCursor) instruction(start, nameEnd int) {
	length := strings.Index(c.text[nameEnd:], "?>")
	if length < 0 {
		c.fail(start, `this "<?" is never closed`)
		return
	}
	c.skip(length)
	c.lexer.Next()
}

func (c *xmlCursor) failCutShort() {
	end := len(strings.TrimRight(c.text, " \t\r\n"))
	c.fail(end, "the file is cut short: <%s> is never closed", excerpt(c.open[len(c.open)-1].name))
}

func startsName(name string) bool {
	if name == "" {
		return false
	}
	first := name[0]
	return 'a' <= first|0x20 && first|0x20 <= 'z' || first == '_' || first == ':' || first >= 0x80
}
