package scaffold

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"golang.org/x/mod/modfile"
)

const chicleModule = "github.com/chicle-ui/chicle"

// A source is where a game gets Chicle: a version that Go can download, or a folder.
type source struct{ version, folder string }

func (s source) String() string {
	if s.folder == "" {
		return fmt.Sprintf("Chicle %s, the version of this command", s.version)
	}
	return fmt.Sprintf("Chicle from the checkout %s, through a replace line in go.mod.\n"+
		"Change that line if the checkout moves, or to build on another machine", s.folder)
}

// findSource returns the checkout that the user named or, with none, the Chicle that this command came from.
func findSource(named string) (source, error) {
	if named != "" {
		if !isCheckout(named) {
			return source{}, fmt.Errorf("%s is not a checkout of Chicle: it has no go.mod for %s", named, chicleModule)
		}
		folder, err := filepath.Abs(named)
		return source{folder: folder}, err
	}
	// A build from a checkout may have a version too, but only a downloaded one has a checksum.
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Path == chicleModule && build.Main.Sum != "" {
		return source{version: build.Main.Version}, nil
	}
	_, thisFile, _, _ := runtime.Caller(0)
	working, _ := os.Getwd()
	for _, path := range []string{thisFile, working} {
		for ; filepath.IsAbs(path) && path != filepath.Dir(path); path = filepath.Dir(path) {
			if isCheckout(path) {
				return source{folder: filepath.Clean(path)}, nil
			}
		}
	}
	return source{}, errors.New("this command was built from a checkout of Chicle that it cannot find; name one with --chicle PATH")
}

func isCheckout(folder string) bool {
	data, err := os.ReadFile(filepath.Join(folder, "go.mod"))
	return err == nil && modfile.ModulePath(data) == chicleModule
}
