package schema

// Lacks reports whether a saved value is for a variable that Gum's standard element has and Chicle's does not,
// and changes what the editor shows.
func (s Standard) Lacks(name string, value Value) bool {
	const modulate = 3
	switch name {
	case "LetterSpacing":
		return s == StandardText && value.Double() != 0
	case "ColorOperation":
		return (s == StandardSprite || s == StandardNineSlice) && value.Int() != modulate
	case "ClipMode":
		return s == StandardContainer && value.Int() != 0
	}
	return false
}
