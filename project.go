package chicle

import (
	"io/fs"
	"path"
	"slices"
	"strings"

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

// Path returns the path of the project's file, in the file system that it was read from.
func (p *Project) Path() string { return p.files.Home.Path(p.files.File) }

// ComponentFor returns the component to build where a control needs one with a behavior, such as a list's row. That
// is the one named after the behavior in the folder of the element near, else the behavior's default
// implementation, else the first that has the behavior.
func (p *Project) ComponentFor(behavior, near string) (element string, ok bool) {
	has := func(name string) bool {
		e, _ := p.files.Element(name)
		return e != nil && slices.Contains(e.Behaviors, behavior)
	}
	if sibling := path.Join(path.Dir(near), strings.TrimSuffix(behavior, "Behavior")); has(sibling) {
		return sibling, true
	}
	if b, _ := p.files.Behavior(behavior); b != nil {
		if name := p.files.Resolve(b.DefaultImplementation); name != "" {
			return name, true
		}
	}
	for _, name := range p.files.Names() {
		if strings.HasPrefix(name, "Components/") && has(name) {
			return name, true
		}
	}
	return "", false
}
