// Package limits states, in one place, the sizes past which input is refused.
package limits

const (
	// FileBytes is the largest file that is read.
	FileBytes = 64 << 20
	// PackageBytes is the most that a .gumpkg may unpack to.
	PackageBytes = 512 << 20
	// ImageSide is the longest side of an image or a render target, in pixels.
	ImageSide = 8192
	// Nesting is how deep tags, bases, components and parents may go.
	Nesting = 2000
	// Nodes is the most nodes that one element may expand to.
	Nodes = 500_000
	// LiveRows is the most live rows that one element may expand to.
	LiveRows = 2_000_000
	// RowTokens is the longest row, in names, literals and operators.
	RowTokens = 10_000
	// TextBytes is the longest text that a row may build.
	TextBytes = 4 << 20
)
