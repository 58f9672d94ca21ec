package problem

// A Code names a kind of problem. Those that Gum's own tools have keep Gum's code.
type Code string

// Problems with files.
const (
	MissingFile   Code = "missing-file"
	MalformedFile Code = "malformed-file"
	MergeConflict Code = "merge-conflict"
	OverLimit     Code = "over-limit"
	MissingFont   Code = "missing-font"
	Unsupported   Code = "unsupported"
)

// Problems with elements.
const (
	MissingElement Code = "missing-element"
	ElementLoop    Code = "element-loop"
	ParentLoop     Code = "parent-loop"
	DuplicateName  Code = "duplicate-name"
	BadValue       Code = "bad-value"
	MissingState   Code = "missing-state"
	AnimationLoop  Code = "animation-loop"
)

// Problems with rows.
const (
	RowSyntax    Code = "row-syntax"
	RowRefused   Code = "row-refused"
	RowUnsettled Code = "row-unsettled"
	RowName      Code = "GUM0009"
	RowLoop      Code = "GUM0013"
)

// Problems with a game's calls.
const (
	UnknownName Code = "unknown-name"
	BadCall     Code = "bad-call"
)

// Problems that a game passes over, and only a check of the project reports.
const (
	PathCase           Code = "path-case"
	OutsideFolder      Code = "outside-folder"
	MissingTranslation Code = "missing-translation"
	MissingParent      Code = "missing-parent"
	MissingBehavior    Code = "missing-behavior"
	MissingPart        Code = "GUM0001"
	ShadowedName       Code = "shadowed-name"
	RowType            Code = "row-type"
	RowUnused          Code = "row-unused"
)
