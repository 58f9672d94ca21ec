// Package gumfile reads Gum's project files, as XML, JSON or a package, into plain data with positions.
//
// Nothing that it returns may be modified, and all of it is safe to share between goroutines. Each file is parsed
// alone and on first use, so start-up follows what is shown and a reload keeps every file that did not change.
package gumfile

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A Project is one revision of a project's files.
type Project struct {
	Dir      *files.Dir // where its elements and assets are: Home, or the inside of a package
	Home     *files.Dir // the folder that holds File
	File     string     // the .gumx, .gumj or .gumpkg that it was loaded from
	Settings Settings

	pack      *pack // nil for loose files
	documents []*document
	names     []string
	elements  map[string]*entry
	types     map[string]string // qualified names by base type
	behaviors map[string]*entry
	decoders  *sync.Pool
}

// Settings are those of a project file that matter in a game.
type Settings struct {
	CanvasWidth, CanvasHeight int
	Version                   int // of the format
	LinearFilter              bool
	LocalizationFiles         []string
	Language                  int
	Unsupported               []*problem.Problem
}

// An entry is a listed element or behavior.
type entry struct {
	document   *document
	animations *document // nil if it has none
}

// Names returns the qualified name of each element, such as "Components/Ui/Button", in listed order.
func (p *Project) Names() []string { return p.names }

// BehaviorNames returns the name of each behavior, sorted.
func (p *Project) BehaviorNames() []string { return slices.Sorted(maps.Keys(p.behaviors)) }

// Element returns the element of a qualified name, or why its file is unusable, or neither if it is not listed.
// The pointers are the same on each call, and across reloads while the file is unchanged.
func (p *Project) Element(name string) (*Element, *problem.Problem) {
	e := p.elements[name]
	if e == nil {
		return nil, nil
	}
	fault := e.document.parse(p.decoders)
	return e.document.element, fault
}

// Animations is like Element, for an element's animations. It returns neither if the element has no such file.
func (p *Project) Animations(element string) (*Animations, *problem.Problem) {
	e := p.elements[element]
	if e == nil || e.animations == nil {
		return nil, nil
	}
	fault := e.animations.parse(p.decoders)
	return e.animations.animations, fault
}

// Behavior is like Element, for a behavior.
func (p *Project) Behavior(name string) (*Behavior, *problem.Problem) {
	e := p.behaviors[name]
	if e == nil {
		return nil, nil
	}
	fault := e.document.parse(p.decoders)
	return e.document.behavior, fault
}

// Resolve returns the qualified name of a saved type, such as "Ui/Button" or "Text", or "" if there is none.
// Gum's own standard elements resolve even if unlisted. Like Gum, it overlooks a difference in letter case.
func (p *Project) Resolve(baseType string) string {
	if name, ok := p.types[baseType]; ok {
		return name
	}
	if _, ok := schema.StandardNamed(baseType); ok {
		return roles[standardRole].folder + baseType
	}
	for _, name := range p.names {
		if strings.EqualFold(typeName(name), baseType) {
			return p.types[typeName(name)]
		}
	}
	for standard := range schema.StandardOther {
		if standard != schema.StandardScreen && strings.EqualFold(standard.String(), baseType) {
			return roles[standardRole].folder + standard.String()
		}
	}
	return ""
}

// ResolveBase is Resolve for an element's own base, where a screen prefers a screen to a component of the same name.
func (p *Project) ResolveBase(e *Element) string {
	if screens := roles[screenRole].folder; e.BaseType != "" && strings.HasPrefix(e.Name, screens) {
		if name := screens + e.BaseType; p.elements[name] != nil {
			return name
		}
	}
	return p.Resolve(e.BaseType)
}

func typeName(qualified string) string { return qualified[strings.IndexByte(qualified, '/')+1:] }

// Files returns every file that the project reads or looks for, other than assets, by its name in Home.
func (p *Project) Files() []string {
	if p.pack != nil {
		return []string{p.File}
	}
	var names []string
	for _, doc := range p.documents {
		if doc.role != folderRole {
			names = append(names, doc.file)
		}
	}
	for _, name := range p.names {
		if p.elements[name].animations == nil {
			names = append(names, files.Clean(name+animationsSuffix+formatLetter(p.File)))
		}
	}
	return names
}

// Found yields each file that was read, by its name in Dir and by the path that it really has there.
func (p *Project) Found(yield func(name, path string) bool) {
	for _, doc := range p.documents {
		if doc.role != folderRole && doc.unread == nil && !yield(doc.file, doc.stamp.Load().Path()) {
			return
		}
	}
}

// Manifest returns the file that lists the project's elements.
func (p *Project) Manifest() *File { return &p.documents[0].content }

// Listed yields the file of each element and behavior, and where the manifest lists it.
func (p *Project) Listed(yield func(file string, at Pos) bool) {
	for _, listed := range p.documents[0].manifest.listed {
		if !yield(listed.file, listed.at) {
			return
		}
	}
}
