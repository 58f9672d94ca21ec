// Package unpack adds files to a folder, all of them or none, and never in place of what is there.
package unpack

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Into has fill write into an empty draft folder, and then moves what it wrote into dir, which is made if need be.
// It refuses if dir has anything of the same name. After an error, all is as it was.
func Into(dir string, fill func(draft string) error) (err error) {
	absent := absentFolders(dir)
	defer func() {
		if err != nil {
			for _, folder := range absent {
				_ = os.Remove(folder)
			}
		}
	}()
	draft := filepath.Join(dir, ".chicle-"+rand.Text())
	if err := os.MkdirAll(draft, 0o777); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(draft) }()
	if err := fill(draft); err != nil {
		return err
	}
	return move(draft, dir)
}

// absentFolders returns those on the way to dir that do not exist, the innermost first.
func absentFolders(dir string) (absent []string) {
	for dir = filepath.Clean(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		absent = append(absent, dir)
	}
	return absent
}

func move(draft, dir string) error {
	entries, err := os.ReadDir(draft)
	if err != nil {
		return err
	}
	var taken []string
	for _, entry := range entries {
		if _, err := os.Lstat(filepath.Join(dir, entry.Name())); err == nil {
			taken = append(taken, entry.Name())
		}
	}
	if taken != nil {
		return fmt.Errorf("%s already has %s, so nothing was written; name another folder", dir, strings.Join(taken, ", "))
	}
	for i, entry := range entries {
		if err := os.Rename(filepath.Join(draft, entry.Name()), filepath.Join(dir, entry.Name())); err != nil {
			for _, moved := range entries[:i] {
				_ = os.RemoveAll(filepath.Join(dir, moved.Name()))
			}
			return err
		}
	}
	return nil
}
