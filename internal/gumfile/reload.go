package gumfile

import (
	"cmp"
	"io/fs"
	"path"
	"slices"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
)

// Reload returns the project as it now is at file in fsys, or where it came from if fsys is nil.
// It reads and parses only what changed, and leaves p as it is.
//
// changed names the files that differ, appeared, vanished or are newly listed. broken has the problems of the files
// that were usable in p, or are new, and now are not. next is never nil: it is p if nothing at all changed, or if the
// project file itself is broken.
func (p *Project) Reload(fsys fs.FS, file string) (next *Project, changed []string, broken []*problem.Problem) {
	next = &Project{Home: p.Home, File: p.File, decoders: p.decoders}
	if fsys != nil {
		var folder string
		if folder, next.File = path.Split(files.Clean(file)); !p.Home.Is(fsys, folder) {
			next.Home = files.NewDir(fsys, folder)
		}
	}
	if fault := next.open(p.pack); fault != nil {
		return p, []string{next.File}, []*problem.Problem{fault}
	}
	stale := make([]bool, len(p.documents))
	if next.pack == nil || next.pack != p.pack {
		inParallel(len(stale), func(i int) { stale[i] = p.documents[i].isStale(next.Dir) })
	}
	if next.Dir == p.Dir && next.Home == p.Home && next.File == p.File && !slices.Contains(stale, true) {
		return p, nil, nil
	}

	l := loader{project: next, kept: make(map[source]*document, len(stale))}
	var touched []*document
	for i, doc := range p.documents {
		if stale[i] {
			touched = append(touched, doc)
		} else {
			l.kept[doc.source] = doc
		}
	}
	fault := l.load()
	changed = fileNames(append(touched, l.fresh...))
	if fault != nil {
		return p, changed, []*problem.Problem{fault}
	}
	inParallel(len(l.fresh), func(i int) { _ = l.fresh[i].parse(next.decoders) })
	return next, changed, next.brokenSince(p)
}

func fileNames(documents []*document) (names []string) {
	for _, doc := range documents {
		if doc.role != folderRole {
			names = append(names, doc.file)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (p *Project) brokenSince(last *Project) (broken []*problem.Problem) {
	compare := func(now, before *document) {
		if now != nil && now != before && now.parse(p.decoders) != nil && (before == nil || before.parse(p.decoders) == nil) {
			broken = append(broken, now.fault)
		}
	}
	unlisted := &entry{}
	for _, name := range p.names {
		now, before := p.elements[name], cmp.Or(last.elements[name], unlisted)
		compare(now.document, before.document)
		compare(now.animations, before.animations)
	}
	for _, name := range p.BehaviorNames() {
		compare(p.behaviors[name].document, cmp.Or(last.behaviors[name], unlisted).document)
	}
	return broken
}
