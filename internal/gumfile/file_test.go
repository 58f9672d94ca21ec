package gumfile

import (
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/problem"
)

func TestPlaceAgreesWithAScanOfTheText(t *testing.T) {
	for _, text := range []string{"", "\n", "a\r\n\r\nb é\n", "no end", "x\n" + strings.Repeat("é", 300) + "\ny"} {
		f := &File{Name: "A.gusx", text: text}
		for at := -1; at <= len(text)+1; at++ {
			if got, want := f.Place(Pos(at)), problem.At(f.Name, text, at); got != want {
				t.Fatalf("offset %d of %q is at %+v, want %+v", at, text, got, want)
			}
		}
	}
}
