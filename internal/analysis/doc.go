// Package analysis answers the command line's questions about a whole project: [Check], [Why], [GraphOf] and
// [Outlines].
//
// It evaluates nothing itself. It asks the blueprints what rows read, and a UI's sheet and assets what they come to,
// so what it says is what a game would meet.
package analysis
