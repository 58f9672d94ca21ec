// Package limits states, in one place, the sizes past which input is refused.
package limits

const (
	// FileBytes is the largest file that is read, other than an image.
	FileBytes = 64 << 20
	// ImageBytes is the largest image file. It holds the largest image uncompressed, as Gum packs it.
	ImageBytes = 4*ImageSide*ImageSide + 1<<20
	// PackageBytes is the most that a .gumpkg may unpack to, and the most that a project's listed files may add up to.
	PackageBytes = 512 << 20
	// ProjectFiles is the most files that a project may list or a .gumpkg may hold.
	ProjectFiles = 20_000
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
	// FilledPoints is the most points of a polygon that is filled.
	FilledPoints = 1000
	// Languages is the most languages in a CSV file.
	Languages = 1000
	// FontSize is the largest font size; a larger one counts as this.
	FontSize = 10_000
	// AnimationSize is the most keys, values and nested animations that one animation may expand to.
	AnimationSize = 500_000
	// AnimationLaps is the most turns of a looping animation whose events one step raises.
	AnimationLaps = 100
	// TextBytes is the longest text that a row may build.
	TextBytes = 4 << 20
)
