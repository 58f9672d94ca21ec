package gumfile

import (
	"archive/tar"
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
	"unicode"

	"github.com/andybalholm/brotli"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// A package is this mark, a version byte, and a brotli-compressed tar.
const (
	packageMark    = "GUMP"
	packageVersion = 1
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
		return nil, problem.New(problem.Unsupported, at, "the package has format version %d, and only %d is known", body[0], packageVersion)
	}
	contents := fstest.MapFS{}
	p := &pack{dir: files.NewDir(contents, packageRoot)}
	p.stamp.Store(&stamp)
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
	case size > limits.FileBytes:
		return overLimit(fmt.Sprintf("%q in the package is over the limit of %d MiB for a file", excerpt(name), limits.FileBytes>>20))
	case count > limits.ProjectFiles:
		return overLimit(fmt.Sprintf("the package holds more than the limit of %d files", limits.ProjectFiles))
	case total > limits.PackageBytes:
		return overLimit(fmt.Sprintf("the package unpacks to more than the limit of %d MiB", limits.PackageBytes>>20))
	}
	return nil
}

// unpack puts a package's files into memory. With nowhere to put them, it only checks the package.
func unpack(compressed []byte, into fstest.MapFS, dir *files.Dir) error {
	// The stream has a bound of its own, since tar's reader passes any number of extended headers in one call.
	const headerBytes = 4 << 10
	stream := &io.LimitedReader{R: brotli.NewReader(bytes.NewReader(compressed)), N: limits.PackageBytes + limits.ProjectFiles*headerBytes}
	archive := tar.NewReader(stream)
	var total int64
	for count := 1; ; count++ {
		header, err := archive.Next()
		ended := errors.Is(err, io.EOF)
		if ended { // only its end shows that the compressed stream is whole
			_, err = io.Copy(io.Discard, stream)
		}
		switch {
		case stream.N == 0:
			return checkPackedFile("", 0, 0, limits.PackageBytes+1)
		case ended:
			return err
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return err
		}
		size := max(header.Size, 0)
		total += size
		if err := checkPackedFile(header.Name, size, count, total); err != nil {
			return err
		}
		if into == nil {
			continue
		}
		// A large package is checked to its end first, so that one over the limit is refused with little memory.
		if total > limits.FileBytes && total-size <= limits.FileBytes {
			if err := unpack(compressed, nil, dir); err != nil {
				return err
			}
		}
		if name := dir.Path(header.Name); name != "" && header.Typeflag == tar.TypeReg {
			// Any time in the past lets a stamp be trusted.
			file := &fstest.MapFile{Data: make([]byte, size), ModTime: time.Unix(0, 0)}
			if _, err := io.ReadFull(archive, file.Data); err != nil {
				return err
			}
			into[name] = file
		}
	}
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
	compressor := brotli.NewWriter(w)
	archive := tar.NewWriter(compressor)
	for _, name := range names {
		if err := archive.WriteHeader(packedHeader(name, len(contents[name]))); err != nil {
			return err
		}
		if _, err := archive.Write(contents[name]); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressor.Close())
}

// packedHeader is ustar, as Gum writes. A name that ustar cannot hold goes in GNU's form, which has it in plain
// bytes as Gum would, and not in the extended header that Go would choose.
func packedHeader(name string, size int) *tar.Header {
	const nameField = 100
	header := &tar.Header{Name: name, Size: int64(size), Mode: 0o644, Format: tar.FormatUSTAR}
	if len(name) > nameField || strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		header.Format = tar.FormatGNU
	}
	return header
}
