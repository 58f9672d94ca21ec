// Package xmlfile reads the assets that are saved as XML.
package xmlfile

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/chicle-ui/chicle/internal/problem"
)

// Decode fills root from the text of the named file.
func Decode[T any](name, text string, root *T) *problem.Problem {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	err := decoder.Decode(root)
	if err == nil {
		return nil
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("there is no XML in it")
	}
	return problem.New(problem.MalformedFile, problem.At(name, text, int(decoder.InputOffset())), "cannot read %s: %v", name, err)
}
