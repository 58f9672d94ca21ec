// Package problem describes what is wrong with a project, as data.
package problem

import (
	"fmt"
	"strings"
)

// A Problem is one thing wrong with a project or with a call on it. It is also an error.
type Problem struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"` // a likely fix
	Place
}

// A Place is a position in a file. Lines and columns count from 1; 0 is unknown.
type Place struct {
	File   string `json:"file"` // relative to the project's folder, with forward slashes
	Line   int    `json:"line"`
	Column int    `json:"column,omitempty"`
	Source string `json:"source,omitempty"` // the text of that line
}

// New returns a problem with a formatted message.
func New(code Code, at Place, format string, args ...any) *Problem {
	return &Problem{Code: code, Message: fmt.Sprintf(format, args...), Place: at}
}

// Error prints the problem as "file:line:column: code message (hint)", less the parts that it lacks.
func (p *Problem) Error() string {
	text := fmt.Sprintf("%s %s", p.Code, p.Message)
	if p.File != "" {
		text = p.Position() + ": " + text
	}
	if p.Hint != "" {
		text += " (" + p.Hint + ")"
	}
	return text
}

// Position prints the place as "file:line:column", less the parts that it lacks.
func (p Place) Position() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

const longestSource = 200

// At returns the place of a byte offset in a file's text.
func At(file, text string, offset int) Place {
	offset = min(max(offset, 0), len(text))
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	line = strings.ToValidUTF8(line[:min(len(line), longestSource)], "")
	return Place{file, strings.Count(text[:start], "\n") + 1, offset - start + 1, strings.Clone(strings.TrimRight(line, "\r"))}
}
