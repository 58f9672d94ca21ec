package pack

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets/chain"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/schema"
)

// matching returns the names in a project's folder that fit a pattern, in any letter case.
// An expr.Wildcard stands for any part of one name.
func matching(dir *files.Dir, pattern string) []string {
	found := []string{""}
	for step := range strings.SplitSeq(files.Clean(pattern), "/") {
		if step == "" { // an absolute path
			return nil
		}
		var next []string
		for _, folder := range found {
			for _, name := range fitting(dir, folder, step) {
				next = append(next, path.Join(folder, name))
			}
		}
		found = next
	}
	return found
}

func fitting(dir *files.Dir, folder, pattern string) (names []string) {
	if !strings.Contains(pattern, expr.Wildcard) {
		return []string{pattern}
	}
	shape, err := regexp.Compile("(?is)^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), expr.Wildcard, ".*") + "$")
	if err != nil { // no valid UTF-8, and so no name that a file system gives
		return nil
	}
	all, _ := dir.List(folder)
	for _, name := range all {
		if !strings.HasPrefix(name, ".") && shape.MatchString(name) {
			names = append(names, name)
		}
	}
	return names
}

// include adds the files and folders that fit a pattern from the command line.
func (f *finder) include(pattern string) error {
	found := false
	for queue := matching(f.project.Dir, strings.ReplaceAll(pattern, "*", expr.Wildcard)); len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		for _, inner := range fitting(f.project.Dir, name, expr.Wildcard) {
			queue = append(queue, path.Join(name, inner))
		}
		if isProjectFile(name) || !f.addFile(name) {
			continue
		}
		found = true
		if lowerExtension(name) == ".fnt" {
			f.ask(need{schema.StandardText, "", customFont(name)})
		} else if chain.IsFile(name) {
			f.ask(need{standard: schema.StandardSprite, subject: name})
		}
	}
	if !found {
		return fmt.Errorf("--include %s fits no file; it is relative to the project's folder", pattern)
	}
	return nil
}

func lowerExtension(name string) string { return strings.ToLower(path.Ext(name)) }

func isProjectFile(name string) bool {
	extension := lowerExtension(name)
	return extension == ".gumx" || extension == ".gumj" || extension == packageExtension
}
