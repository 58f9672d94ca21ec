package looks

import (
	"encoding/hex"
	"encoding/json"
	"image/color"
	"strings"
)

// An assignment is a value as it was typed, for a variable.
type assignment struct{ element, variable, text string }

// write gives set the colour or the JSON value that the text spells, and else the text itself, which a shell's
// user should not have to quote twice.
func (a assignment) write(set func(value any) error) error {
	if digits, isColor := strings.CutPrefix(a.text, "#"); isColor {
		if c, err := hex.DecodeString(digits); err == nil && (len(c) == 3 || len(c) == 4) {
			if c = append(c, 255); set(color.NRGBA{c[0], c[1], c[2], c[3]}) == nil {
				return nil
			}
		}
	}
	var decoded any
	if json.Unmarshal([]byte(a.text), &decoded) == nil && set(decoded) == nil {
		return nil
	}
	return set(a.text)
}
