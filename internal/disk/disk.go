// Package disk presents files on disk as an fs.FS in which a project can name files above its own folder.
package disk

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Locate returns the file system of the volume that holds a path, and the path's name in it.
func Locate(path string) (fsys fs.FS, name string, err error) {
	root, name, err := Split(path)
	return os.DirFS(root), name, err
}

// Split returns the root of the volume that holds a path, and the path from there with forward slashes.
func Split(path string) (root, name string, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return "", "", err
	}
	root = filepath.VolumeName(path) + string(filepath.Separator)
	name, err = filepath.Rel(root, path)
	return root, filepath.ToSlash(name), err
}
