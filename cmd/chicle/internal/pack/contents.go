package pack

import (
	"fmt"
	"maps"
	"slices"

	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// contents is what goes into a package.
type contents struct {
	project  *gumfile.Project
	manifest string          // the project file's name among names
	names    map[string]bool // as the project spells them, since Gum finds a packed file only in that letter case
	problems []*problem.Problem
	log      *problem.Log
}

// collect finds the files that a project uses, and those to include besides. A missing one is only a problem, since
// the package then shows what the folder does. A broken element is an error, since nothing says what it uses.
func collect(project *gumfile.Project, include []string, decoders map[string]assets.Decoder) (*contents, error) {
	c := &contents{project: project, names: map[string]bool{}}
	c.log = problem.NewLog(func(p *problem.Problem) { c.problems = append(c.problems, p) })
	for name := range project.Found {
		if c.names[name] = true; c.manifest == "" {
			c.manifest = name
		}
	}
	elements, library, err := c.compile()
	if err != nil {
		return nil, err
	}
	f := newFinder(c, library, decoders)
	f.find(elements)
	for _, pattern := range include {
		if err := f.include(pattern); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *contents) compile() (elements []*blueprint.Element, library *blueprint.Library, err error) {
	note := func(p *problem.Problem) {
		switch {
		case p == nil:
		case p.Code == problem.MissingFile:
			c.log.Report(p)
		case err == nil:
			err = p
		}
	}
	for _, name := range c.project.BehaviorNames() {
		_, failure := c.project.Behavior(name)
		note(failure)
	}
	library = blueprint.NewLibrary(c.project, nil)
	for _, name := range c.project.Names() {
		e, failure := library.Element(name)
		_, unread := c.project.Element(name)
		note(unread)
		_, unreadAnimations := c.project.Animations(name)
		note(unreadAnimations)
		if e != nil {
			elements = append(elements, e)
		} else if unread == nil {
			c.log.Report(failure)
		}
	}
	return elements, library, err
}

// read returns the files by their names in a package. Gum looks for a project file that is named like the package.
func (c *contents) read(stem string) (map[string][]byte, error) {
	packed, total := make(map[string][]byte, len(c.names)), 0
	for _, name := range slices.Sorted(maps.Keys(c.names)) {
		data, _, failure := c.project.Dir.ReadUpTo(name, limits.ImageBytes)
		if failure != nil {
			return nil, failure
		}
		if total += len(data); total > limits.PackageBytes {
			return nil, fmt.Errorf("the files add up to more than the limit of %d MiB for a package", limits.PackageBytes>>20)
		}
		packed[name] = data
	}
	manifest := packed[c.manifest]
	delete(packed, c.manifest)
	packed[stem+lowerExtension(c.manifest)] = manifest
	return packed, nil
}
