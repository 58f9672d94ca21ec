// Package drawlist describes a frame as textured triangles, for any renderer to draw.
package drawlist

// A List is one frame.
type List struct{}
