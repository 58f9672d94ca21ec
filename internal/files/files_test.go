package files_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
)

func TestReadFindsFilesAsTheyAreSaved(t *testing.T) {
	dir := files.NewDir(fstest.MapFS{
		"game/ui/Art/Red.png": {Data: []byte("red")},
		"game/ui/Art/red.png": {Data: []byte("small red")},
		"game/ui/Été.png":     {Data: []byte("summer")},
		"game/Shared/A.png":   {Data: []byte("shared")},
	}, "game/ui")
	for name, want := range map[string][2]string{
		`Art\Red.png`:            {"red", "game/ui/Art/Red.png"},
		`.\Other\..\Art/Red.png`: {"red", "game/ui/Art/Red.png"},
		`ART\red.png`:            {"small red", "game/ui/Art/red.png"},
		"éTÉ.PNG":                {"summer", "game/ui/Été.png"},
		`..\shared\a.png`:        {"shared", "game/Shared/A.png"},
	} {
		data, stamp, fault := dir.Read(name)
		if got := [2]string{string(data), stamp.Path()}; got != want || fault != nil {
			t.Errorf("Read(%q) = %q, %v; want %q", name, got, fault, want)
		}
	}
}

func TestReadSaysWhyItCannot(t *testing.T) {
	dir := files.NewDir(fstest.MapFS{"ui/Art/A.png": {}, "ui/Pipe": {Mode: fs.ModeNamedPipe}, "B.png": {}}, "ui")
	for name, cause := range map[string]string{
		"Art/B.png":                     "does not exist",
		"Art/A.png/C.png":               "does not exist",
		strings.Repeat("a/", 1e5) + "b": "does not exist",
		`C:\Users\Sam\Logo.png`:         "absolute",
		"/Art/A.png":                    "absolute",
		"../../B.png":                   "outside",
		"Art":                           "not a regular file",
		"Pipe":                          "not a regular file",
	} {
		_, _, fault := dir.Read(name)
		if fault == nil || fault.Code != problem.MissingFile || fault.File != files.Clean(name) || !strings.Contains(fault.Message, cause) {
			t.Errorf("Read(%.40q) gave %.200v; want a missing file because of %q", name, fault, cause)
		}
	}
}

func TestReadUpToItsLimit(t *testing.T) {
	dir := files.NewDir(fstest.MapFS{"a": {Data: make([]byte, 10)}}, ".")
	if data, _, fault := dir.ReadUpTo("a", 10); len(data) != 10 {
		t.Errorf("a file at the limit gave %v", fault)
	}
	_, stamp, fault := dir.ReadUpTo("a", 9)
	if fault == nil || fault.Code != problem.OverLimit {
		t.Errorf("a file over the limit gave %v", fault)
	}
	if _, changed := dir.Recheck("a", stamp); changed {
		t.Error("a file that is still over the limit counts as changed")
	}
}

func TestTextFollowsTheByteOrderMark(t *testing.T) {
	for _, data := range []string{"é!", "\xef\xbb\xbfé!", "\xff\xfe\xe9\x00!\x00", "\xfe\xff\x00\xe9\x00!"} {
		if got := files.Text([]byte(data)); got != "é!" {
			t.Errorf("Text(%q) = %q", data, got)
		}
	}
	for _, data := range []string{"", "a"} {
		if got := files.Text([]byte(data)); got != data {
			t.Errorf("Text(%q) = %q", data, got)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRecheckOnDisk(t *testing.T) {
	past, future := time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	var root string
	write := func(name, text string, modified time.Time) {
		must(t, os.WriteFile(filepath.Join(root, name), []byte(text), 0o600))
		must(t, os.Chtimes(filepath.Join(root, name), modified, modified))
	}
	for _, c := range []struct {
		name    string
		written time.Time
		edit    func()
		changed bool
	}{
		{"left alone", past, func() {}, false},
		{"saved with the same bytes", past, func() { write("a", "one", time.Now()) }, false},
		{"saved with other bytes", past, func() { write("a", "two", time.Now()) }, true},
		{"saved twice in one tick of the clock", future, func() { write("a", "two", future) }, true},
		{"deleted", past, func() { must(t, os.Remove(filepath.Join(root, "a"))) }, true},
		{"replaced by a file of the same size and time", past, func() {
			write("b", "two", past)
			must(t, os.Rename(filepath.Join(root, "b"), filepath.Join(root, "a")))
		}, true},
	} {
		root = t.TempDir()
		write("a", "one", c.written)
		dir := files.NewDir(os.DirFS(root), ".")
		_, stamp, _ := dir.Read("a")
		c.edit()
		stamp, changed := dir.Recheck("a", stamp)
		if changed != c.changed {
			t.Errorf("%s: changed = %v", c.name, changed)
		}
		if _, changed = dir.Recheck("a", stamp); changed {
			t.Errorf("%s: the new stamp is stale at once", c.name)
		}
	}
}

func TestRecheckTrustsOnlyItsOwnDatedStamps(t *testing.T) {
	dated := time.Unix(1000, 0)
	first := fstest.MapFS{"dated": {Data: []byte("one"), ModTime: dated}, "undated": {Data: []byte("one")}}
	second := fstest.MapFS{"dated": {Data: []byte("two"), ModTime: dated}, "undated": {Data: []byte("one")}}
	dir, other := files.NewDir(first, "."), files.NewDir(second, ".")
	_, datedStamp, _ := dir.Read("dated")
	_, undatedStamp, _ := dir.Read("undated")
	if _, changed := other.Recheck("dated", datedStamp); !changed {
		t.Error("other bytes in another Dir went unnoticed")
	}
	if _, changed := other.Recheck("undated", undatedStamp); changed {
		t.Error("the same bytes in another Dir count as changed")
	}
	first["undated"].Data = []byte("two")
	if _, changed := dir.Recheck("undated", undatedStamp); !changed {
		t.Error("an edit to a file with no time went unnoticed")
	}
}

func TestRecheckNoticesFilesThatAppear(t *testing.T) {
	fsys := fstest.MapFS{"ART/a": {Data: []byte("one"), ModTime: time.Unix(1000, 0)}}
	dir := files.NewDir(fsys, ".")
	_, missing, _ := dir.Read("empty")
	_, otherCase, _ := dir.Read("Art/a")
	names, folder := dir.List("art")
	if !slices.Equal(names, []string{"a"}) {
		t.Errorf("List = %q", names)
	}
	stamps := map[string]files.Stamp{"empty": missing, "Art/a": otherCase, "art": folder}
	expect := func(want bool) {
		for name, stamp := range stamps {
			if _, changed := dir.Recheck(name, stamp); changed != want {
				t.Errorf("%s: changed = %v", name, changed)
			}
		}
	}
	expect(false)
	fsys["empty"], fsys["Art/a"], fsys["ART/b"] = &fstest.MapFile{}, &fstest.MapFile{Data: []byte("two")}, &fstest.MapFile{}
	expect(true)
}
