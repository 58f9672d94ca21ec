package files

import (
	"errors"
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

// locate returns the path that the fs.FS has for a name, in whichever letter case.
func (d *Dir) locate(name string) (string, fs.FileInfo, error) {
	switch full := d.Path(name); {
	case full != "":
		return d.find(full)
	case isAbsolute(Clean(name)):
		return "", nil, errAbsolute
	default:
		return "", nil, errOutside
	}
}

// longestPath is more than any system allows. It bounds a search, which tries each folder of a path.
const longestPath = 4096

func (d *Dir) find(full string) (string, fs.FileInfo, error) {
	info, err := fs.Stat(d.fsys, full)
	if !errors.Is(err, fs.ErrNotExist) || full == "." || len(full) > longestPath {
		return full, info, err
	}
	parent, info, err := d.find(path.Dir(full))
	if err != nil || !info.IsDir() {
		return "", nil, fs.ErrNotExist
	}
	entries, _ := fs.ReadDir(d.fsys, parent)
	base, match := path.Base(full), ""
	for _, entry := range entries {
		if name := entry.Name(); name == base || match == "" && strings.EqualFold(name, base) {
			match = name
		}
	}
	if match == "" {
		return "", nil, fs.ErrNotExist
	}
	found := path.Join(parent, match)
	info, err = fs.Stat(d.fsys, found)
	return found, info, err
}
