package files_test

import (
	"io/fs"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chicle-ui/chicle/internal/files"
)

type countingFS struct {
	fstest.MapFS
	listed int
}

func (c *countingFS) ReadDir(name string) ([]fs.DirEntry, error) {
	c.listed++
	return c.MapFS.ReadDir(name)
}

func TestListsAFolderOnceUntilItChanges(t *testing.T) {
	folderAt := func(year int) *fstest.MapFile {
		return &fstest.MapFile{Mode: fs.ModeDir, ModTime: time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)}
	}
	fsys := &countingFS{MapFS: fstest.MapFS{"art": folderAt(2000), "art/A.png": {}}}
	dir := files.NewDir(fsys, ".")
	exists := func(name string) bool {
		_, _, failure := dir.Read(name)
		return failure == nil
	}
	if !exists("art/a.png") || exists("art/b.png") || exists("art/c.png") || fsys.listed != 1 {
		t.Errorf("wrong answers, or %d listings for them", fsys.listed)
	}
	if fsys.MapFS["art"], fsys.MapFS["art/B.png"] = folderAt(2001), (&fstest.MapFile{}); !exists("art/b.png") {
		t.Error("a new file is not found")
	}
}
