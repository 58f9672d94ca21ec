package cli

import (
	"encoding/json"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/chicle-ui/chicle"
)

// Printable replaces the control characters in a line of a project's text, which a terminal would obey.
func Printable(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}

// PrintJSON prints a command's answer, indented and with rows such as "A < B" left legible.
func PrintJSON[T any](out io.Writer, answer T) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(answer)
}

// FileIn returns the path, from the working folder, of a file that a project names. It keeps "" as it is.
// A package counts as the folder of its files, so that they are not taken for loose ones beside it.
func FileIn(projectPath, file string) string {
	if file == "" {
		return ""
	}
	if strings.EqualFold(filepath.Ext(projectPath), ".gumpkg") && file != filepath.Base(projectPath) {
		return projectPath + string(filepath.Separator) + filepath.FromSlash(file)
	}
	return filepath.Join(filepath.Dir(projectPath), filepath.FromSlash(file))
}

// OpenQuietly opens a project in a UI that reports nothing, for a command that answers one question about it.
func OpenQuietly(argument string) (ui *chicle.UI, path string, err error) {
	project, path, err := OpenProject(argument)
	if err != nil {
		return nil, "", err
	}
	return chicle.New(project, Options(func(*chicle.Problem) {})), path, nil
}
