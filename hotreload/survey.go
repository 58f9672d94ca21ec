package hotreload

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A survey is the folders on disk in which a project's files are or would appear, and the events there that
// matter. Others must not count, or a log that is written beside the project would never let it be quiet.
// Paths are kept with links resolved, as events have them.
type survey struct {
	watched map[string]*folder
	paths   map[string]bool    // that matter, in lower case
	trees   map[string]bool    // folders of elements, in which a new folder matters
	found   map[string]*folder // by the path that was asked for; nil if there is none
}

type folder struct {
	path    string
	info    fs.FileInfo
	entries []fs.DirEntry
	links   []string
}

func newSurvey(home string, files []string) *survey {
	s := &survey{watched: map[string]*folder{}, paths: map[string]bool{}, trees: map[string]bool{}, found: map[string]*folder{}}
	for _, file := range files {
		s.add(filepath.Join(home, filepath.FromSlash(file)))
	}
	// The editor may write new elements long before the project file that lists them.
	for _, name := range [...]string{"Screens", "Components", "Standards", "Behaviors"} {
		s.add(filepath.Join(home, name))
		s.addTree(filepath.Join(home, name))
	}
	return s
}

func (s *survey) matters(path string) bool {
	if s.paths[strings.ToLower(path)] || s.watched[path] != nil {
		return true
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gusx", ".gucx", ".gutx", ".behx", ".ganx", ".gusj", ".gucj", ".gutj", ".behj", ".ganj", ".resx":
		return true
	}
	if !s.trees[filepath.Dir(path)] {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// add makes a path matter or, if its folder is missing, the first folder on the way that is.
func (s *survey) add(path string) {
	parent, name := filepath.Dir(path), filepath.Base(path)
	f := s.find(parent)
	if f == nil {
		if parent != path {
			s.add(parent)
		}
		return
	}
	key := strings.ToLower(filepath.Join(f.path, name))
	if s.paths[key] {
		return
	}
	s.paths[key], s.watched[f.path] = true, f
	link := slices.IndexFunc(f.links, func(link string) bool { return strings.EqualFold(link, name) })
	if link < 0 {
		return
	}
	if target, err := os.Readlink(filepath.Join(f.path, f.links[link])); err == nil {
		if !filepath.IsAbs(target) {
			target = filepath.Join(f.path, target)
		}
		s.add(target)
	}
}

func (s *survey) addTree(path string) {
	f := s.find(path)
	if f == nil || s.trees[f.path] {
		return
	}
	s.trees[f.path], s.watched[f.path] = true, f
	for _, entry := range f.entries {
		if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			s.addTree(filepath.Join(path, entry.Name()))
		}
	}
}

// find returns the folder at a path, in whichever letter case as projects name them, or nil.
func (s *survey) find(path string) *folder {
	f, known := s.found[path]
	if known {
		return f
	}
	if f = readFolder(path); f == nil && filepath.Dir(path) != path {
		if parent := s.find(filepath.Dir(path)); parent != nil {
			name := filepath.Base(path)
			if i := slices.IndexFunc(parent.entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), name) }); i >= 0 {
				f = readFolder(filepath.Join(parent.path, parent.entries[i].Name()))
			}
		}
	}
	s.found[path] = f
	return f
}

func readFolder(path string) *folder {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil
	}
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return nil
	}
	os.SameFile(info, info) // Windows looks up a file's identity only when first asked
	f := &folder{path: path, info: info}
	f.entries, _ = os.ReadDir(path)
	for _, entry := range f.entries {
		if entry.Type()&fs.ModeSymlink != 0 {
			f.links = append(f.links, entry.Name())
		}
	}
	return f
}
