package files

import (
	"io/fs"
	"path"
	"strings"
)

// Clean turns a path as it was saved, with backslashes, "./" or "a/../", into the one name that stands for the file.
func Clean(saved string) string {
	if saved == "" {
		return ""
	}
	return path.Clean(strings.ReplaceAll(saved, `\`, "/"))
}

// isAbsolute knows the absolute paths of every system, since projects travel between them.
func isAbsolute(name string) bool {
	return path.IsAbs(name) || len(name) >= 2 && name[1] == ':'
}

// find returns the path that the fs.FS has for full, in whichever letter case. The info is nil if it has none.
func (d *Dir) find(full string) (string, fs.FileInfo) {
	if full == "" {
		return "", nil
	}
	if info, err := fs.Stat(d.fsys, full); err == nil {
		return full, info
	}
	return d.findInOtherCase(full)
}

// longestPath is more than any system allows. It bounds a search, which tries each folder of a path.
const longestPath = 4096

func (d *Dir) findInOtherCase(full string) (string, fs.FileInfo) {
	if full == "." || len(full) > longestPath {
		return "", nil
	}
	parent, info := d.find(path.Dir(full))
	if info == nil || !info.IsDir() {
		return "", nil
	}
	entries, _ := fs.ReadDir(d.fsys, parent)
	base, match := path.Base(full), ""
	for _, entry := range entries {
		if name := entry.Name(); name == base || match == "" && strings.EqualFold(name, base) {
			match = name
		}
	}
	if match == "" {
		return "", nil
	}
	found := path.Join(parent, match)
	info, err := fs.Stat(d.fsys, found)
	if err != nil {
		return "", nil
	}
	return found, info
}
