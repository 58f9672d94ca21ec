package layout

// Content is what a node shows, as far as its box depends on it. Layout calls a method only when a unit needs the
// answer, and may call it again, so the answers must follow from the values alone. When one may have changed,
// call [Node.ContentChanged].
type Content interface {
	// FileSize returns the size of the picture's region, or else of the whole picture. With neither, ok is false.
	FileSize() (width, height float32, ok bool)

	// TextWidth returns the scaled width of the text when it is not wrapped, and 0 if the node is no text.
	TextWidth() float32
	// TextHeight returns the scaled height of the lines when they wrap in a box of the given width, which may be
	// +Inf, and 0 if the node is no text. It must not depend on the node's own box.
	TextHeight(width float32) float32
	// Descent returns the scaled distance from a line's baseline to its bottom. If the node is no text, ok is false.
	Descent() (descent float32, ok bool)

	// Scales returns the UI's font scale, which multiplies AbsoluteMultipliedByFontScale sizes, and its zoom, which
	// divides ScreenPixel sizes. Both are usually 1.
	Scales() (font, zoom float32)

	// BoxChanged is called during Update for each node whose Size, Relative or Flipped changed, and for a new one.
	// If resized is false, the size is as before. Descendants that only move along are not told.
	// It must not change the tree or the values.
	BoxChanged(resized bool)
}
