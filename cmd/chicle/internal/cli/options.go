package cli

import (
	"image"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/svg"
)

// Options returns what every command makes its UI with.
func Options(onProblem func(*chicle.Problem)) *chicle.Options {
	return &chicle.Options{
		Controls:  controls.Standard(),
		OnProblem: onProblem,
		Decoders:  map[string]func([]byte) (image.Image, error){".svg": svg.Decode},
	}
}
