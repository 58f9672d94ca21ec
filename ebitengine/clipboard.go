//go:build (linux || darwin || windows || freebsd || netbsd || openbsd) && !android && !ios

package ebitengine

import (
	"github.com/atotto/clipboard"

	"github.com/chicle-ui/chicle"
)

// systemClipboard keeps what the system refuses, so that cut text is never lost.
type systemClipboard struct{ refused string }

// useSystemClipboard leaves the UI its own clipboard on a Unix that has no xclip or the like.
func useSystemClipboard(in *chicle.Input) {
	if !clipboard.Unsupported {
		in.SetClipboard(&systemClipboard{})
	}
}

func (c *systemClipboard) Text() string {
	if text, err := clipboard.ReadAll(); err == nil && c.refused == "" {
		return text
	}
	return c.refused
}

func (c *systemClipboard) SetText(text string) {
	if c.refused = ""; clipboard.WriteAll(text) != nil {
		c.refused = text
	}
}
