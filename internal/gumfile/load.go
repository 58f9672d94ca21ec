package gumfile

import (
	"io/fs"
	"path"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// Load reads a .gumx, .gumj or .gumpkg file and every file that it lists. It fails only if the project file is
// unusable; another file's problem is returned when that file is asked for.
func Load(fsys fs.FS, file string) (*Project, *problem.Problem) {
	folder, name := path.Split(files.Clean(file))
	p := &Project{Home: files.NewDir(fsys, folder), File: name, decoders: &sync.Pool{New: func() any { return new(decoder) }}}
	if fault := p.open(nil); fault != nil {
		return nil, fault
	}
	if fault := (&loader{project: p}).load(); fault != nil {
		return nil, fault
	}
	return p, nil
}

// open sets Dir. It keeps the package of the last revision, if there is one and it is unchanged.
func (p *Project) open(last *pack) (fault *problem.Problem) {
	switch strings.ToLower(path.Ext(p.File)) {
	case ".gumx", ".gumj":
		p.Dir = p.Home
	case ".gumpkg":
		if p.pack = last; last == nil || recheck(p.Home, p.File, &last.stamp) {
			if p.pack, fault = readPackage(p.Home, p.File); fault != nil {
				return fault
			}
		}
		p.Dir = p.pack.dir
	default:
		return problem.New(problem.Unsupported, problem.Place{File: p.File}, "a project's file must be a .gumx, .gumj or .gumpkg")
	}
	return nil
}

func (p *Project) manifestFile() string {
	if p.pack != nil {
		return p.pack.manifestFile
	}
	return p.File
}

// A loader fills in an opened project.
type loader struct {
	project *Project
	kept    map[source]*document // from the last revision
	fresh   []*document          // those that it had to read
	size    atomic.Int64
}

func (l *loader) load() *problem.Problem {
	p := l.project
	root := l.documents([]source{{role: projectRole, file: p.manifestFile()}})[0]
	if fault := root.parse(p.decoders); fault != nil {
		return fault
	}
	m := root.manifest
	p.Settings = m.settings

	sources := make([]source, 0, len(m.folders)+len(m.listed))
	for _, folder := range m.folders {
		sources = append(sources, source{role: folderRole, file: folder})
	}
	for _, listed := range m.listed {
		sources = append(sources, listed.source)
	}
	documents := l.documents(sources)
	l.index(m, documents[len(m.folders):])
	l.addAnimations(documents[:len(m.folders)])
	if l.size.Load() > limits.PackageBytes {
		return problem.New(problem.OverLimit, problem.Place{File: p.File}, "the project's files add up to more than the limit of %d MiB", limits.PackageBytes>>20)
	}
	return nil
}

// documents adds a document to the project for each source, reading those that were not kept.
func (l *loader) documents(sources []source) []*document {
	documents := make([]*document, len(sources))
	var unread []int
	for i, from := range sources {
		if documents[i] = l.kept[from]; documents[i] == nil {
			unread = append(unread, i)
		} else {
			l.size.Add(int64(len(documents[i].content.text)))
		}
	}
	inParallel(len(unread), func(n int) {
		i := unread[n]
		if l.size.Load() > limits.PackageBytes { // the load will fail, so spend no more memory on it
			documents[i] = &document{source: sources[i]}
			return
		}
		documents[i] = readDocument(l.project.Dir, sources[i])
		l.size.Add(int64(len(documents[i].content.text)))
	})
	for _, i := range unread {
		l.fresh = append(l.fresh, documents[i])
	}
	l.project.documents = append(l.project.documents, documents...)
	return documents
}

func (l *loader) index(m *manifest, documents []*document) {
	p, count := l.project, len(m.listed)
	p.names = make([]string, 0, count)
	p.elements, p.types, p.behaviors = make(map[string]*entry, count), make(map[string]string, count), map[string]*entry{}
	entries := make([]entry, count)
	for i, listed := range m.listed {
		e := &entries[i]
		e.document = documents[i]
		if unread := e.document.unread; unread != nil && unread.Code == problem.MissingFile && listed.fallback != "" {
			listed.file = listed.fallback
			if own := l.documents([]source{listed.source})[0]; own.unread == nil {
				e.document = own
			}
		}
		if listed.role == behaviorRole {
			p.behaviors[listed.name] = e
			continue
		}
		p.names, p.elements[listed.name] = append(p.names, listed.name), e
		// Only components and standard elements have instances, so they come before a screen of the same name.
		if name := typeName(listed.name); listed.role != screenRole || p.types[name] == "" {
			p.types[name] = listed.name
		}
	}
}

// addAnimations finds the files that no element names in the folders' listings, since most elements have none to ask for.
func (l *loader) addAnimations(folders []*document) {
	p := l.project
	available := map[string]string{} // by element, in lower case
	for _, folder := range folders {
		for _, file := range folder.animationFiles {
			lower := strings.ToLower(file)
			element, letter := lower[:max(len(lower)-len(animationsSuffix)-1, 0)], lower[len(lower)-1:]
			if letter == formatLetter(p.manifestFile()) || available[element] == "" && (letter == "x" || letter == "j") {
				available[element] = file
			}
		}
	}
	var sources []source
	for _, name := range p.names {
		file := p.listedAnimations(p.elements[name].document)
		if file == "" && len(available) > 0 {
			file = available[strings.ToLower(name)]
		}
		if file != "" {
			sources = append(sources, source{role: animationsRole, file: files.Clean(file), name: name})
		}
	}
	for _, doc := range l.documents(sources) {
		p.elements[doc.name].animations = doc
	}
}

// listedAnimations returns the file of animations that an element names, and parses no element that cannot name one.
func (p *Project) listedAnimations(doc *document) string {
	if p.Settings.Version < listedAnimationsVersion || !strings.Contains(doc.content.text, "AnimationFiles") || doc.parse(p.decoders) != nil {
		return ""
	}
	return doc.element.AnimationFile
}

// inParallel calls work for each number below count, on all cores.
func inParallel(count int, work func(i int)) {
	var taken atomic.Int64
	drainWork := func() {
		for i := int(taken.Add(1)); i <= count; i = int(taken.Add(1)) {
			work(i - 1)
		}
	}
	var helpers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) - 1 {
		helpers.Go(drainWork)
	}
	drainWork()
	helpers.Wait()
}
