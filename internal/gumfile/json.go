package gumfile

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"encoding/json/jsontext"

	"github.com/chicle-ui/chicle/internal/limits"
)

// A jsonCursor walks JSON. It treats null as absent, since Gum writes every field that it has no value for as null.
type jsonCursor struct {
	*progress
	text    string
	decoder jsontext.Decoder
	kind    jsontext.Kind // of the current value
	saved   string        // its text, if it is no object or array
}

func (c *jsonCursor) reset(shared *progress, input []byte) {
	c.progress, c.text = shared, shared.file.text
	c.decoder.Reset(bytes.NewBuffer(input), jsontext.AllowDuplicateNames(true))
}

func (c *jsonCursor) root(string) {
	if c.step(); c.kind != '{' {
		c.fail(int(c.at), "the file holds no JSON object")
	}
}

func (c *jsonCursor) finish() {
	if rest := strings.TrimLeft(c.text[c.decoder.InputOffset():], " \t\r\n"); rest != "" {
		c.fail(len(c.text)-len(rest), "there is text after the JSON document")
	}
}

func (c *jsonCursor) enter(as shape) int {
	switch {
	case as == record && c.kind != '{':
		c.fail(int(c.at), "expected an object, in { }")
	case as == list && c.kind != '[':
		c.fail(int(c.at), "expected an array, in [ ]")
	}
	return c.decoder.StackDepth()
}

func (c *jsonCursor) next(level int) (string, bool) {
	for c.fault == nil && c.decoder.StackDepth() >= level {
		if c.decoder.StackDepth() > level {
			c.step()
			continue
		}
		parent, _ := c.decoder.StackIndex(level)
		if c.step(); c.kind == '}' || c.kind == ']' {
			break
		}
		name := ""
		if parent == '{' {
			name = c.unquoted()
			c.step()
		}
		if c.kind != 'n' {
			return name, c.fault == nil
		}
	}
	return "", false
}

func (c *jsonCursor) scalar() scalar {
	switch c.kind {
	case '"':
		return scalar{text: c.unquoted(), at: c.at + 1}
	case '{', '[':
		c.fail(int(c.at), "expected a string, a number, true or false")
	}
	return scalar{text: c.saved, at: c.at}
}

func (c *jsonCursor) unquoted() string {
	if c.kind != '"' {
		return ""
	}
	if strings.IndexByte(c.saved, '\\') < 0 {
		return c.saved[1 : len(c.saved)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, []byte(c.saved)) // the decoder has checked it
	return string(text)
}

// step reads one token.
func (c *jsonCursor) step() {
	start := int(c.decoder.InputOffset())
	token, err := c.decoder.ReadToken()
	if err != nil {
		c.kind = 0
		c.failToRead(err)
		return
	}
	for c.text[start] <= ' ' || c.text[start] == ',' || c.text[start] == ':' {
		start++
	}
	c.kind, c.at, c.saved = token.Kind(), Pos(start), c.text[start:c.decoder.InputOffset()]
	if c.decoder.StackDepth() > limits.Nesting {
		c.failTooDeep(start)
	}
}

func (c *jsonCursor) failToRead(err error) {
	var syntax *jsontext.SyntacticError
	if errors.Is(err, io.ErrUnexpectedEOF) || !errors.As(err, &syntax) {
		c.fail(len(strings.TrimRight(c.text, " \t\r\n")), "the file is cut short")
		return
	}
	c.fail(int(syntax.ByteOffset), "this is not valid JSON: %v", syntax.Err)
}
