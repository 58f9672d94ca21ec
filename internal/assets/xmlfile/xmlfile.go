// Package xmlfile reads the assets that are saved as XML.
package xmlfile

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// Decode fills root from the text of the named file.
func Decode[T any](name, text string, root *T) *problem.Problem {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	err := xml.NewTokenDecoder(&shallow{source: decoder}).Decode(root)
	if err == nil {
		return nil
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("there is no XML in it")
	}
	at := problem.At(name, text, int(decoder.InputOffset()))
	if errors.Is(err, errTooDeep) {
		return problem.New(problem.OverLimit, at, "the nesting is over the limit of %d levels", limits.Nesting)
	}
	return problem.New(problem.MalformedFile, at, "cannot read %s: %v", name, err)
}

var errTooDeep = errors.New("the tags nest too deep")

// shallow passes tokens on, up to the limit on nesting. encoding/xml has none for the tags that it skips.
type shallow struct {
	source *xml.Decoder
	depth  int
}

func (s *shallow) Token() (xml.Token, error) {
	token, err := s.source.Token()
	switch token.(type) {
	case xml.StartElement:
		if s.depth++; s.depth > limits.Nesting {
			return nil, errTooDeep
		}
	case xml.EndElement:
		s.depth--
	}
	return token, err
}
