package gumfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing/fstest"
	"time"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A package is this mark, a version byte, and an archive: a zip, or in version 1 a brotli-compressed tar.
const (
	packageMark    = "GUMP"
	packageVersion = 2
)

// packageRoot is where the project's folder lies in memory. Gum packs a file from above that folder under a name
// that starts with "../", so there are folders above it. Names that climb further, and absolute ones, are left out.
const packageRoot = "_/_/_/_/_/_/_/_/_/_/_/_/_/_/_/_"

// A pack is a .gumpkg, unpacked into memory.
type pack struct {
	dir          *files.Dir
	manifestFile string
	stamp        atomic.Pointer[files.Stamp]
}

func readPackage(home *files.Dir, name string) (*pack, *problem.Problem) {
	data, stamp, fault := home.ReadUpTo(name, limits.PackageBytes)
	if fault != nil {
		return nil, fault
	}
	at := problem.Place{File: name}
	body, marked := bytes.CutPrefix(data, []byte(packageMark))
	if !marked || len(body) == 0 {
		return nil, problem.New(problem.MalformedFile, at, "the file is no Gum package: it does not start with %q", packageMark)
	}
	if body[0] > packageVersion {
		return nil, problem.New(problem.Unsupported, at, "the package has format version %d, and the last known is %d", body[0], packageVersion)
	}
	contents := fstest.MapFS{}
	p := &pack{dir: files.NewDir(contents, packageRoot)}
	p.stamp.Store(&stamp)
	unpack := unzip
	if body[0] < packageVersion {
		unpack = untar
	}
	var over overLimit
	if err := unpack(body[1:], contents, p.dir); errors.As(err, &over) {
		return nil, problem.New(problem.OverLimit, at, "%v", over)
	} else if err != nil {
		return nil, problem.New(problem.MalformedFile, at, "the package is cut short or damaged: %v", err)
	}
	if p.manifestFile = findManifest(contents, name); p.manifestFile == "" {
		return nil, problem.New(problem.MalformedFile, at, "the package needs one .gumx or .gumj at its top, or one named like itself")
	}
	return p, nil
}

type overLimit string

func (o overLimit) Error() string { return string(o) }

// checkPackedFile holds a package's files to the limits, given how many there are so far and what they add up to.
func checkPackedFile(name string, size int64, count int, total int64) error {
	switch {
	case size > limits.ImageBytes:
		return overLimit(fmt.Sprintf("%q in the package is over the limit of %d MiB for a file", excerpt(name), limits.ImageBytes>>20))
	case count > limits.ProjectFiles:
		return overLimit(fmt.Sprintf("the package holds more than the limit of %d files", limits.ProjectFiles))
	case total > limits.PackageBytes:
		return overLimit(fmt.Sprintf("the package unpacks to more than the limit of %d MiB", limits.PackageBytes>>20))
	}
	return nil
}

// unzip puts a package's files into memory, if their declared sizes, which the reader holds them to, are within the limits.
func unzip(body []byte, into fstest.MapFS, dir *files.Dir) error {
	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	var total int64
	for _, entry := range archive.File {
		size := int64(min(entry.UncompressedSize64, limits.PackageBytes))
		total += size
		if err := checkPackedFile(entry.Name, size, len(archive.File), total); err != nil {
			return err
		}
	}
	for _, entry := range archive.File {
		if name := dir.Path(entry.Name); name != "" && entry.Mode().IsRegular() {
			contents, err := entry.Open()
			if err != nil {
				return err
			}
			if into[name], err = unpackFile(contents, int64(entry.UncompressedSize64)); err != nil {
				return err
			}
		}
	}
	return nil
}

func unpackFile(contents io.Reader, size int64) (*fstest.MapFile, error) {
	file := &fstest.MapFile{Data: make([]byte, size), ModTime: time.Unix(0, 0)} // any time in the past lets a stamp be trusted
	if _, err := io.ReadFull(contents, file.Data); err != nil {
		return nil, err
	}
	_, err := io.Copy(io.Discard, contents) // the checksum is compared at the end
	return file, err
}

// findManifest looks for the project file that is named like the package, or else the only one, as after a rename.
func findManifest(contents fstest.MapFS, packageName string) string {
	stem := strings.TrimSuffix(packageName, path.Ext(packageName))
	var found []string
	for _, extension := range []string{".gumx", ".gumj"} {
		if contents[packageRoot+"/"+stem+extension] != nil {
			return stem + extension
		}
		for name := range contents {
			if folder, file := path.Split(name); folder == packageRoot+"/" && strings.EqualFold(path.Ext(file), extension) {
				found = append(found, file)
			}
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// WritePackage writes a .gumpkg of files, which are named relative to the project's folder. The same files always give
// the same bytes. It refuses, before writing anything, what Load would not read back.
func WritePackage(w io.Writer, contents map[string][]byte) error {
	names := slices.Sorted(maps.Keys(contents))
	inside := files.NewDir(nil, packageRoot)
	var total int64
	for _, name := range names {
		if path.Base(name) == "." || path.Base(name) == ".." || name != files.Clean(name) || inside.Path(name) == "" {
			return fmt.Errorf("a package cannot hold a file named %q", name)
		}
		size := int64(len(contents[name]))
		total += size
		if err := checkPackedFile(name, size, len(names), total); err != nil {
			return err
		}
	}
	if _, err := w.Write(append([]byte(packageMark), packageVersion)); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, name := range names {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err != nil {
			return err
		}
		if _, err := entry.Write(contents[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
