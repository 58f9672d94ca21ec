//go:build !(linux || darwin || windows || freebsd || netbsd || openbsd) || android || ios

package ebitengine

import "github.com/chicle-ui/chicle"

// useSystemClipboard leaves the UI its own clipboard, since Go cannot reach that of a browser or a phone.
func useSystemClipboard(*chicle.Input) {}
