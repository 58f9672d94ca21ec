package gumfile

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"testing/fstest"

	"github.com/dsnet/compress/brotli" // the usual package links net/http, which adds over a megabyte to a game

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
)

// untar puts the files of a package of version 1 into memory. With nowhere to put them, it only checks the package.
func untar(compressed []byte, into fstest.MapFS, dir *files.Dir) error {
	decompressed, err := brotli.NewReader(bytes.NewReader(compressed), nil)
	if err != nil {
		return err
	}
	// The stream has a bound of its own, since tar's reader passes any number of extended headers in one call.
	const headerBytes = 4 << 10
	stream := &io.LimitedReader{R: decompressed, N: limits.PackageBytes + limits.ProjectFiles*headerBytes}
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
			if err := untar(compressed, nil, dir); err != nil {
				return err
			}
		}
		if name := dir.Path(header.Name); name != "" && header.Typeflag == tar.TypeReg {
			if into[name], err = unpackFile(archive, size); err != nil {
				return err
			}
		}
	}
}
