package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
)

var projectExtensions = []string{".gumx", ".gumj", ".gumpkg"}

func isProjectFile(name string) bool {
	return slices.Contains(projectExtensions, strings.ToLower(filepath.Ext(name)))
}

// FindProject returns the project file that an argument means: the file itself, or the only one in a folder.
func FindProject(argument string) (string, error) {
	entries, err := os.ReadDir(argument)
	if errors.Is(err, fs.ErrNotExist) && !isProjectFile(argument) {
		return "", fmt.Errorf("%s does not exist", argument)
	} else if err != nil {
		return argument, nil //nolint:nilerr // it is no folder, and loading it says what is wrong with it
	}
	var found []string
	for _, entry := range entries {
		if !entry.IsDir() && isProjectFile(entry.Name()) {
			found = append(found, filepath.Join(argument, entry.Name()))
		}
	}
	switch len(found) {
	case 0:
		return "", fmt.Errorf("%s holds no project file (%s)", argument, strings.Join(projectExtensions, ", "))
	case 1:
		return found[0], nil
	}
	return "", fmt.Errorf("%s holds several projects, so name one: %s", argument, strings.Join(found, ", "))
}

// OpenProject opens the project that an argument means, and returns the path of its file too.
func OpenProject(argument string) (*chicle.Project, string, error) {
	path, err := FindProject(argument)
	if err != nil {
		return nil, "", err
	}
	project, err := chicle.Open(path)
	return project, path, Located(err, path)
}

// Located makes the file in a project's problem one that can be opened from the working folder.
func Located(err error, projectPath string) error {
	p, ok := errors.AsType[*chicle.Problem](err)
	if !ok || p.File == "" {
		return err
	}
	located := *p
	located.File = FileIn(projectPath, p.File)
	return &located
}
