package chicle

import (
	"io/fs"
	"slices"

	"github.com/chicle-ui/chicle/internal/disk"
	"github.com/chicle-ui/chicle/internal/gumfile"
)

// A Project is the files of a Gum project. It is immutable, and any number of UIs may share it.
type Project struct{ files *gumfile.Project }

// Load reads a project from a .gumx, .gumj or .gumpkg file in fsys, and never reads anything outside fsys.
//
// Only an unreadable project file is an error, of type [*Problem]. A fault in an element or an asset is reported
// by the UI that needs it.
func Load(fsys fs.FS, path string) (*Project, error) {
	p, failure := gumfile.Load(fsys, path)
	if failure != nil {
		return nil, failure
	}
	return &Project{p}, nil
}

// Open is [Load] for a file on disk. The project may name files above its own folder, so load one that you do not
// trust with Load and an [os.Root] instead.
func Open(path string) (*Project, error) {
	fsys, name, err := disk.Locate(path)
	if err != nil {
		return nil, err
	}
	return Load(fsys, name)
}

// Elements returns the names of the project's screens, components and standard elements, such as "Screens/Title".
func (p *Project) Elements() []string { return slices.Clone(p.files.Names()) }

// Size returns the size of the canvas that the project was designed for.
func (p *Project) Size() (width, height int) {
	return p.files.Settings.CanvasWidth, p.files.Settings.CanvasHeight
}
