package unpack_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/unpack"
)

func fill(draft string) error {
	return os.CopyFS(draft, fstest.MapFS{"a.txt": {Data: []byte("new")}, "b/c.txt": {}})
}

func expectTree(t *testing.T, dir string, want ...string) {
	t.Helper()
	var got []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		got = append(got, name)
		return err
	})
	if err != nil || !slices.Equal(got[1:], want) {
		t.Errorf("the folder has %q (%v), want %q", got, err, want)
	}
}

func TestAddsBesideWhatIsThere(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(os.Mkdir(filepath.Join(dir, ".git"), 0o777), unpack.Into(dir, fill)); err != nil {
		t.Fatal(err)
	}
	expectTree(t, dir, ".git", "a.txt", "b", "b/c.txt")
}

func TestOneClashStopsEverything(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "b"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := unpack.Into(dir, fill); err == nil || !strings.Contains(err.Error(), "already has b,") {
		t.Errorf("got %v, want a refusal that names b", err)
	}
	expectTree(t, dir, "b")
}

func TestFailureTakesBackTheFoldersThatItMade(t *testing.T) {
	dir, full := t.TempDir(), errors.New("the disk is full")
	err := unpack.Into(filepath.Join(dir, "games", "first"), func(draft string) error { return errors.Join(fill(draft), full) })
	if !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
	expectTree(t, dir)
}
