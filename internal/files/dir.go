// Package files reads a project's files by the names that the project gives them, and tells later whether they changed.
package files

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A Dir is a project's folder inside an fs.FS. It is safe for concurrent use.
//
// Names are relative to the folder, may climb with ".." as far as the fs.FS allows, and are found in any letter case.
type Dir struct {
	fsys    fs.FS
	dir     string
	buffers *sync.Pool // of *bytes.Buffer, for contents that are dropped once hashed or decoded

	listings sync.Map // of *listing, by path in fsys
}

// NewDir returns the folder dir of fsys.
func NewDir(fsys fs.FS, dir string) *Dir {
	return &Dir{fsys: fsys, dir: path.Clean(dir), buffers: &sync.Pool{New: func() any { return new(bytes.Buffer) }}}
}

// Is reports whether d is known to be the folder dir of fsys.
func (d *Dir) Is(fsys fs.FS, dir string) bool {
	return d.dir == path.Clean(dir) && reflect.ValueOf(fsys).Comparable() && fsys == d.fsys
}

// Path returns where in the fs.FS a name is first looked for, or "" if the name leads out of it.
func (d *Dir) Path(name string) string {
	name = Clean(name)
	full := path.Join(d.dir, name)
	if isAbsolute(name) || !fs.ValidPath(full) {
		return ""
	}
	return full
}

// Read returns a file's contents. The stamp is good for Recheck whether or not there is a problem.
func (d *Dir) Read(name string) ([]byte, Stamp, *problem.Problem) {
	return d.ReadUpTo(name, limits.FileBytes)
}

// ReadUpTo is Read with a limit of its own on the file's size.
func (d *Dir) ReadUpTo(name string, limit int64) ([]byte, Stamp, *problem.Problem) {
	var contents bytes.Buffer
	stamp, fault := d.read(name, limit, &contents)
	if fault != nil {
		return nil, stamp, fault
	}
	return contents.Bytes(), stamp, nil
}

// ReadText is Read and then Text, with less garbage.
func (d *Dir) ReadText(name string) (string, Stamp, *problem.Problem) {
	contents := d.buffer()
	defer d.buffers.Put(contents)
	stamp, fault := d.read(name, limits.FileBytes, contents)
	if fault != nil {
		return "", stamp, fault
	}
	return Text(contents.Bytes()), stamp, nil
}

// List returns the sorted names in a folder, and none if it is missing. To Recheck, the names are its contents.
func (d *Dir) List(name string) ([]string, Stamp) {
	stamp, began := Stamp{dir: d, folder: true}, time.Now()
	found, info, err := d.locate(name)
	if err != nil || !info.IsDir() {
		return nil, stamp
	}
	entries, err := fs.ReadDir(d.fsys, found)
	if err != nil {
		return nil, stamp
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	stamp.record(found, info, began, []byte(strings.Join(names, "/")))
	return names, stamp
}

func (d *Dir) buffer() *bytes.Buffer {
	buffer := d.buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

var (
	errAbsolute   = errors.New("it is an absolute path, and those are not followed")
	errOutside    = errors.New("it lies outside the files that the project was loaded from")
	errNotRegular = errors.New("it is not a regular file")
	errTooLarge   = errors.New("it is too large")
)

func (d *Dir) read(name string, limit int64, contents *bytes.Buffer) (Stamp, *problem.Problem) {
	stamp := Stamp{dir: d, limit: limit}
	err := d.fill(&stamp, name, contents)
	if err == nil {
		return stamp, nil
	}
	at := problem.Place{File: Clean(name)}
	switch {
	case errors.Is(err, errTooLarge):
		return stamp, problem.New(problem.OverLimit, at, "%s is over the limit of %d MiB for a file", at.File, limit>>20)
	case errors.Is(err, fs.ErrNotExist):
		return stamp, problem.New(problem.MissingFile, at, "%s does not exist", at.File)
	}
	if wrapped, ok := errors.AsType[*fs.PathError](err); ok {
		err = wrapped.Err
	}
	return stamp, problem.New(problem.MissingFile, at, "%s cannot be read: %v", at.File, err)
}

// fill reads a file into contents, and records what it saw in stamp.
func (d *Dir) fill(stamp *Stamp, name string, contents *bytes.Buffer) error {
	began := time.Now()
	found, info, err := d.locate(name)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() { // opening a pipe would block
		return errNotRegular
	}
	if info.Size() <= stamp.limit {
		file, err := d.fsys.Open(found)
		if err != nil {
			return err
		}
		contents.Grow(int(max(info.Size(), 0)) + bytes.MinRead)
		_, err = contents.ReadFrom(io.LimitReader(file, stamp.limit+1))
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	if max(info.Size(), int64(contents.Len())) > stamp.limit {
		stamp.record(found, info, began, []byte(errTooLarge.Error()))
		return errTooLarge
	}
	stamp.record(found, info, began, contents.Bytes())
	return nil
}
