package files

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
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
	matches := d.spellings(parent, info)[folded(path.Base(full))]
	if matches == nil {
		return "", nil, fs.ErrNotExist
	}
	found := path.Join(parent, matches[max(slices.Index(matches, path.Base(full)), 0)])
	info, err = fs.Stat(d.fsys, found)
	return found, info, err
}

func folded(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// A listing is the names in a folder, by their folded forms.
type listing struct {
	stamp Stamp
	names map[string][]string
}

// spellings keeps a folder's listing until it changes, or each missing file would cost a read of all its neighbours.
func (d *Dir) spellings(folder string, info fs.FileInfo) map[string][]string {
	if known, ok := d.listings.Load(folder); ok && known.(*listing).stamp.describes(info) {
		return known.(*listing).names
	}
	l := &listing{names: map[string][]string{}}
	l.stamp.record(folder, info, time.Now(), nil)
	entries, err := fs.ReadDir(d.fsys, folder)
	for _, entry := range entries {
		key := folded(entry.Name())
		l.names[key] = append(l.names[key], entry.Name())
	}
	if err == nil && l.stamp.settled {
		d.listings.Store(folder, l)
	}
	return l.names
}
