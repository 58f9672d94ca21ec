package scaffold

import (
	"embed"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/gen"
	"github.com/chicle-ui/chicle/examples/waylight"
)

// template holds what is a new game's own. Its Go files end in .txt, as they compile only beside generated code.
//
//go:embed template
var template embed.FS

// writeGame writes a game's code and its Gum project into an empty folder.
func writeGame(dir string) error {
	if err := copyTree(dir, template, "template", ""); err != nil {
		return err
	}
	for _, shared := range []string{"ui/Behaviors", "ui/Standards", "ui/Components/Controls", "ui/Components/Styles.gucx"} {
		if err := copyTree(dir, waylight.Files, shared, shared); err != nil {
			return err
		}
	}
	types, err := gen.Source(os.DirFS(dir), "ui/Game.gumx", gen.Options{Package: "main"})
	if err != nil {
		return err
	}
	return write(dir, "ui_gen.go", types)
}

// copyTree copies a file or a folder of fsys to a path in dir.
func copyTree(dir string, fsys fs.FS, from, to string) error {
	return fs.WalkDir(fsys, from, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return err
		}
		return write(dir, path.Join(to, strings.TrimSuffix(strings.TrimPrefix(name, from), ".txt")), data)
	})
}

func write(dir, name string, data []byte) error {
	name = filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o666)
}
