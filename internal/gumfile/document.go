package gumfile

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A role is what a file is to its project.
type role uint8

const (
	screenRole role = iota
	componentRole
	standardRole
	behaviorRole
	animationsRole
	projectRole
	folderRole

	listedRoles = animationsRole // those before it are listed in the project file
)

// An extension lacks its last letter, which tells XML from JSON.
var roles = [listedRoles]struct{ listedAs, folder, extension, tag string }{
	screenRole:    {"ScreenReference", "Screens/", ".gus", "ScreenSave"},
	componentRole: {"ComponentReference", "Components/", ".guc", "ComponentSave"},
	standardRole:  {"StandardElementReference", "Standards/", ".gut", "StandardElementSave"},
	behaviorRole:  {"BehaviorReference", "Behaviors/", ".beh", "BehaviorSave"},
}

const animationsSuffix = "Animations.gan"

// A source is a file with everything else that decides what it parses to.
type source struct {
	role            role
	file            string
	name            string // of the element or the behavior
	implementation  string // the project's choice for a behavior
	beforeSetsValue bool   // the project's format version is 0
}

// A document is a file as it was read, parsed on first use. Revisions of a project share those that did not change.
type document struct {
	source
	stamp          atomic.Pointer[files.Stamp] // renewed whenever the same bytes are seen again
	content        File
	unread         *problem.Problem
	animationFiles []string // in a folder

	once       sync.Once
	parsed     atomic.Bool
	prefetched atomic.Bool
	fault      *problem.Problem
	element    *Element
	behavior   *Behavior
	animations *Animations
	manifest   *manifest
}

func readDocument(dir *files.Dir, from source) *document {
	doc := &document{source: from, content: File{Name: from.file}}
	var stamp files.Stamp
	if from.role == folderRole {
		var names []string
		names, stamp = dir.List(from.file)
		for _, name := range names {
			if start := len(name) - len(animationsSuffix) - 1; start > 0 && strings.EqualFold(name[start:len(name)-1], animationsSuffix) {
				doc.animationFiles = append(doc.animationFiles, from.file+"/"+name)
			}
		}
	} else {
		doc.content.text, stamp, doc.unread = dir.ReadText(from.file)
	}
	doc.stamp.Store(&stamp)
	return doc
}

// parse returns the document's problem, if it has one. decoders holds *decoder.
func (doc *document) parse(decoders *sync.Pool) *problem.Problem {
	doc.once.Do(func() {
		if doc.fault = doc.unread; doc.fault == nil {
			d := decoders.Get().(*decoder)
			doc.fault = doc.decode(d)
			decoders.Put(d)
		}
		doc.parsed.Store(true)
	})
	return doc.fault
}

func (doc *document) decode(d *decoder) (fault *problem.Problem) {
	switch doc.role {
	case screenRole, componentRole, standardRole:
		if doc.element, fault = d.element(&doc.content, doc.name, roles[doc.role].tag); fault == nil {
			migrate(doc.element, doc.beforeSetsValue)
		}
	case behaviorRole:
		if doc.behavior, fault = d.behavior(&doc.content, doc.name); fault == nil {
			doc.behavior.DefaultImplementation = cmp.Or(doc.implementation, doc.behavior.DefaultImplementation)
		}
	case animationsRole:
		doc.animations, fault = d.animations(&doc.content)
	case projectRole:
		doc.manifest, fault = d.manifest(&doc.content)
	case folderRole:
	}
	return fault
}

// isStale reports whether dir holds other bytes than the document was read from.
func (doc *document) isStale(dir *files.Dir) bool {
	return recheck(dir, doc.file, &doc.stamp)
}

// recheck renews the stamp of an unchanged file, so that the next check is a cheap one.
func recheck(dir *files.Dir, name string, stamp *atomic.Pointer[files.Stamp]) (changed bool) {
	now, changed := dir.Recheck(name, *stamp.Load())
	if !changed {
		stamp.Store(&now)
	}
	return changed
}
