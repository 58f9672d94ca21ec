// Package projecttest writes small Gum projects for tests.
package projecttest

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/chicle-ui/chicle/internal/assets/assettest"
)

// File is the name of the project file.
const File = "Game.gumx"

// A Project describes elements. Its default font advances 10 pixels a letter and 5 a space, in lines 20 high.
type Project struct {
	// FS holds the files as of the last Save. A test may add its own.
	FS       fstest.MapFS
	Elements []*Element
	Settings string // more XML for the project file

	saved []string
}

// New returns a project with no elements, on a canvas of 800 by 600.
func New() *Project {
	return &Project{FS: fstest.MapFS{
		"FontCache/Font18Arial.fnt":   {Data: assettest.Font(10, "Font18Arial_0.png")},
		"FontCache/Font18Arial_0.png": {Data: assettest.PNG(32, 32, color.White)},
	}}
}

// Screen returns the screen with that name, which it adds if need be, at its default state.
func (p *Project) Screen(name string) *Element { return p.element("Screen", name, "") }

// Component is as Screen. A new one is based on Container.
func (p *Project) Component(name string) *Element { return p.element("Component", name, "Container") }

// Standard is as Screen. The standard elements that a project does not describe have Gum's defaults.
func (p *Project) Standard(name string) *Element { return p.element("StandardElement", name, "") }

func (p *Project) element(kind, name, base string) *Element {
	i := slices.IndexFunc(p.Elements, func(e *Element) bool { return e.kind == kind && e.Name == name })
	if i < 0 {
		i, p.Elements = len(p.Elements), append(p.Elements, &Element{kind: kind, Name: name, BaseType: base})
	}
	return p.Elements[i].State("Default")
}

// Remove takes an element out of the project.
func (p *Project) Remove(name string) {
	p.Elements = slices.DeleteFunc(p.Elements, func(e *Element) bool { return e.Name == name })
}

// Write puts a file of the test's own into FS.
func (p *Project) Write(name, text string) { p.FS[name] = &fstest.MapFile{Data: []byte(text)} }

// Save writes the project into FS, and returns that.
func (p *Project) Save() fstest.MapFS {
	for _, name := range p.saved {
		delete(p.FS, name)
	}
	p.saved = nil
	var references strings.Builder
	for _, e := range p.Elements {
		fmt.Fprintf(&references, "  <%sReference Name=\"%s\" />\n", e.kind, escape(e.Name))
		for name, text := range e.files() {
			p.Write(name, text)
			p.saved = append(p.saved, name)
		}
	}
	p.Write(File, "<GumProjectSave>\n  <Version>4</Version>\n  <DefaultCanvasWidth>800</DefaultCanvasWidth>\n"+
		"  <DefaultCanvasHeight>600</DefaultCanvasHeight>\n"+p.Settings+references.String()+"</GumProjectSave>\n")
	return p.FS
}
