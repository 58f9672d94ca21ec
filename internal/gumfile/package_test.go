package gumfile_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

// packed packs files whose project lies in the folder "ui".
func packed(t testing.TB, saved map[string]string) string {
	t.Helper()
	contents := map[string][]byte{}
	for name, text := range saved {
		contents[strings.TrimPrefix("../"+name, "../ui/")] = []byte(text)
	}
	var out strings.Builder
	if err := gumfile.WritePackage(&out, contents); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// archiveOf makes a tar of a project file and of headers with no contents after them.
func archiveOf(t testing.TB, headers ...tar.Header) []byte {
	t.Helper()
	const project = "<GumProjectSave/>"
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	err := w.WriteHeader(&tar.Header{Name: "./Game.gumx", Size: int64(len(project))})
	if err == nil {
		_, err = w.Write([]byte(project))
	}
	for i := 0; i < len(headers) && err == nil; i++ {
		err = w.WriteHeader(&headers[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	_ = w.Close() // it fails where a header promises contents
	return out.Bytes()
}

func compressed(t testing.TB, archive []byte) string {
	t.Helper()
	out := bytes.NewBufferString("GUMP\x01")
	w := brotli.NewWriterLevel(out, brotli.BestSpeed)
	if _, err := w.Write(archive); err != nil || w.Close() != nil {
		t.Fatal("cannot compress:", err)
	}
	return out.String()
}

// zipOf makes a package of a project file and of stored entries that each hold "abc", whatever their headers say.
func zipOf(t testing.TB, headers ...zip.FileHeader) string {
	t.Helper()
	out := bytes.NewBufferString("GUMP\x02")
	w := zip.NewWriter(out)
	entry, err := w.Create("Game.gumx")
	if err == nil {
		_, err = io.WriteString(entry, "<GumProjectSave/>")
	}
	for i := 0; i < len(headers) && err == nil; i++ {
		headers[i].CompressedSize64 = 3
		if entry, err = w.CreateRaw(&headers[i]); err == nil {
			_, err = io.WriteString(entry, "abc")
		}
	}
	if err != nil || w.Close() != nil {
		t.Fatal("cannot zip:", err)
	}
	return out.String()
}

func loadPackage(data string) (*gumfile.Project, *problem.Problem) {
	return gumfile.Load(newFolder(map[string]string{"Game.gumpkg": data, "Beside.txt": "private"}), "Game.gumpkg")
}

func TestBadPackagesAreRefused(t *testing.T) {
	good := packed(t, xmlProject())
	many := make([]tar.Header, limits.ProjectFiles)
	for i := range many {
		many[i].Name = strconv.Itoa(i)
	}
	for cause, c := range map[string]struct {
		data string
		code problem.Code
	}{
		"no Gum package":   {"PK\x03\x04", problem.MalformedFile},
		"format version 3": {"GUMP\x03" + good[5:], problem.Unsupported},
		"cut short":        {good[:len(good)/2], problem.MalformedFile},
		"damaged":          {compressed(t, bytes.Repeat([]byte("no tar "), 100)), problem.MalformedFile},
		"one .gumx":        {packed(t, map[string]string{"ui/A.gumx": "", "ui/B.gumx": ""}), problem.MalformedFile},
		"MiB for a file":   {compressed(t, archiveOf(t, tar.Header{Name: "a", Size: 1 << 40})), problem.OverLimit},
		"checksum":         {zipOf(t, zip.FileHeader{Name: "a", UncompressedSize64: 3, CRC32: 1}), problem.MalformedFile},
		"not a valid zip":  {zipOf(t, zip.FileHeader{Name: "a", UncompressedSize64: 2}), problem.MalformedFile},
		`"huge"`:           {zipOf(t, zip.FileHeader{Name: "huge", UncompressedSize64: 1 << 63}), problem.OverLimit},
		"unpacks to more":  {zipOf(t, slices.Repeat([]zip.FileHeader{{Name: "a", UncompressedSize64: limits.ImageBytes}}, 2)...), problem.OverLimit},
		"20000 files":      {compressed(t, archiveOf(t, many...)), problem.OverLimit},
	} {
		if _, fault := loadPackage(c.data); fault == nil || fault.Code != c.code || fault.File != "Game.gumpkg" || !strings.Contains(fault.Message, cause) {
			t.Errorf("got %v, want %s about %q", fault, c.code, cause)
		}
	}
}

func TestAPackageCutAnywhereIsRefused(t *testing.T) {
	for _, good := range []string{compressed(t, archiveOf(t, tar.Header{Name: "a"}, tar.Header{Name: "b"})), zipOf(t)} {
		for length := range len(good) + 1 {
			if _, fault := loadPackage(good[:length]); (fault == nil) != (length == len(good)) {
				t.Fatalf("%d of %d bytes gave %v", length, len(good), fault)
			}
		}
	}
}

func TestAPackageReachesNothingOutsideItself(t *testing.T) {
	farUp := strings.Repeat("../", 50) + "a"
	p, fault := loadPackage(compressed(t, archiveOf(t,
		tar.Header{Name: "/rooted"}, tar.Header{Name: "C:/drive"}, tar.Header{Name: farUp}, tar.Header{Name: `Art\kept`},
		tar.Header{Name: "link", Typeflag: tar.TypeSymlink, Linkname: "Game.gumx"})))
	if fault != nil {
		t.Fatal(fault)
	}
	for _, name := range []string{"/rooted", "rooted", "C:/drive", farUp, "link", "Beside.txt", "../Beside.txt"} {
		if _, _, fault := p.Dir.Read(name); fault == nil {
			t.Errorf("%s was read", name)
		}
	}
	if _, _, fault := p.Dir.Read("Art/kept"); fault != nil {
		t.Error(fault)
	}
}

func TestWritePackageRefusesWhatCannotBeReadBack(t *testing.T) {
	for _, name := range []string{"", ".", "..", "/a", "C:/a", `a\b`, "a/../b", strings.Repeat("../", 50) + "a"} {
		var out bytes.Buffer
		if err := gumfile.WritePackage(&out, map[string][]byte{name: nil}); err == nil || out.Len() > 0 {
			t.Errorf("%q gave %v, after %d bytes", name, err, out.Len())
		}
	}
}

func TestWritePackageRefusesMoreThanLoadWouldUnpack(t *testing.T) {
	contents, largest := map[string][]byte{}, make([]byte, limits.FileBytes)
	for i := range limits.PackageBytes/limits.FileBytes + 1 {
		contents[strconv.Itoa(i)] = largest
	}
	if err := gumfile.WritePackage(io.Discard, contents); err == nil || !strings.Contains(err.Error(), "unpacks to more") {
		t.Errorf("got %v", err)
	}
}

func TestWritePackageIsRepeatable(t *testing.T) {
	if first, second := packed(t, xmlProject()), packed(t, xmlProject()); first != second {
		t.Error("the same files gave different packages")
	}
}

func FuzzPackage(f *testing.F) {
	archive := archiveOf(f, tar.Header{Name: "../Art/é.png"})
	f.Add(archive, true)
	f.Add([]byte(zipOf(f, zip.FileHeader{Name: "../a", UncompressedSize64: 3})), false)
	f.Add([]byte(compressed(f, archive)), false)
	f.Fuzz(func(t *testing.T, data []byte, compress bool) {
		saved := string(data)
		if compress {
			saved = compressed(t, data)
		}
		if p, fault := loadPackage(saved); (p == nil) == (fault == nil) {
			t.Errorf("got %v and %v", p, fault)
		}
	})
}

func TestAPackageIsAZipAfterItsMark(t *testing.T) {
	for _, name := range []string{"a.png", "Art/é.png", strings.Repeat("long", 40) + ".png"} {
		body, marked := strings.CutPrefix(packed(t, map[string]string{"ui/" + name: "x"}), "GUMP\x02")
		archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
		if !marked || err != nil || archive.File[0].Name != name {
			t.Errorf("%s: got %+v, %v", name, archive, err)
		}
	}
}
