package scaffold

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

const (
	engineModule = "github.com/hajimehoshi/ebiten/v2"
	goVersion    = "1.27"
)

// modulePathFor names a module after its folder. The domain keeps a game called "image" from clashing with Go's own.
func modulePathFor(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	words := regexp.MustCompile(`[a-z0-9]+`).FindAllString(strings.ToLower(filepath.Base(dir)), -1)
	if path := "example.com/" + strings.Join(words, "-"); module.CheckPath(path) == nil {
		return path
	}
	return "example.com/game"
}

// writeModule writes a game's go.mod. It has the command as a tool, so that generated code always suits the library.
func writeModule(dir, modulePath string, from source) error {
	file := new(modfile.File)
	err := errors.Join(file.AddModuleStmt(modulePath), file.AddGoStmt(goVersion), file.AddTool(chicleModule+"/cmd/chicle"))
	if from.folder == "" {
		file.AddNewRequire(chicleModule, from.version, false)
	} else {
		err = errors.Join(err, useCheckout(dir, file, from.folder))
	}
	if err != nil {
		return err
	}
	file.Cleanup()
	return write(dir, "go.mod", modfile.Format(file.Syntax))
}

// useCheckout gives a game the checkout's requirements and checksums, so that it builds from the modules that built
// this command, with no network.
func useCheckout(dir string, file *modfile.File, checkout string) error {
	path := filepath.Join(checkout, "go.mod")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	theirs, err := modfile.ParseLax(path, data, nil)
	if err != nil {
		return err
	}
	required := []*modfile.Require{{Mod: module.Version{Path: chicleModule, Version: module.ZeroPseudoVersion("")}}}
	for _, r := range theirs.Require {
		required = append(required, &modfile.Require{Mod: r.Mod, Indirect: r.Mod.Path != engineModule})
	}
	file.SetRequireSeparateIndirect(required)
	if err := file.AddReplace(chicleModule, "", filepath.ToSlash(checkout), ""); err != nil {
		return err
	}
	return copyTree(dir, os.DirFS(checkout), "go.sum", "go.sum")
}
