package files

import (
	"cmp"
	"hash/maphash"
	"io/fs"
	"os"
	"time"

	"github.com/chicle-ui/chicle/internal/limits"
)

// A Stamp is what is needed to tell later whether a file changed. The zero Stamp is that of a missing file.
type Stamp struct {
	dir     *Dir
	path    string
	info    fs.FileInfo // nil if nothing could be read
	hash    uint64
	limit   int64
	folder  bool
	settled bool // any later write must change the modification time
}

// A write that follows another this closely may leave the modification time as it was.
const (
	fineTick   = 20 * time.Millisecond    // the system's timer: up to 10 ms on Linux, 16 ms on Windows
	coarseTick = 2*time.Second + fineTick // file systems that keep whole seconds; FAT keeps every other one
)

var seed = maphash.MakeSeed()

// Path returns the path in the fs.FS that was really read, or "" if there was none.
func (s Stamp) Path() string { return s.path }

// Digest adds a name, and the bytes that were seen under it, to a hash.
func (s Stamp) Digest(h *maphash.Hash, name string) {
	h.WriteString(name)
	maphash.WriteComparable(h, s.hash)
}

func (s *Stamp) record(path string, info fs.FileInfo, readAt time.Time, contents []byte) {
	modified, tick := info.ModTime(), fineTick
	if modified.Nanosecond() == 0 {
		tick = coarseTick
	}
	s.path, s.info, s.hash = path, info, maphash.Bytes(seed, contents)
	s.settled = !modified.IsZero() && readAt.Sub(modified) > tick
}

// Recheck reports whether a file's bytes differ from when old was made, or it has appeared or vanished.
// That usually takes one stat. It reads the file where size and time prove nothing, so keep the stamp that it returns.
func (d *Dir) Recheck(name string, old Stamp) (now Stamp, changed bool) {
	if old.dir == d && old.settled && d.isUntouched(name, old) {
		return old, false
	}
	if old.folder {
		_, now = d.List(name)
	} else {
		now = Stamp{dir: d, limit: cmp.Or(old.limit, limits.FileBytes)}
		contents := d.buffer()
		_ = d.fill(&now, name, contents) // the stamp tells a file that cannot be read
		d.buffers.Put(contents)
	}
	return now, (now.info == nil) != (old.info == nil) || now.hash != old.hash
}

func (d *Dir) isUntouched(name string, old Stamp) bool {
	if exact := d.Path(name); exact != old.path {
		if _, err := fs.Stat(d.fsys, exact); err == nil {
			return false
		}
	}
	info, err := fs.Stat(d.fsys, old.path)
	return err == nil && old.describes(info)
}

// describes reports whether a file is the one that was stamped, with the size and time that it had then.
func (s *Stamp) describes(info fs.FileInfo) bool {
	if info.Size() != s.info.Size() || !info.ModTime().Equal(s.info.ModTime()) {
		return false
	}
	// Files that were checked out together share their time, and one may be renamed over another.
	onDisk := os.SameFile(s.info, s.info)
	return !onDisk || os.SameFile(s.info, info)
}
