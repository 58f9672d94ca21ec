package analysis

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
)

// checkFiles looks at each file that the project file names, whether or not anything can be built of it.
// unread is what the UI said of the localization files.
func (c *checker) checkFiles(unread []*problem.Problem) {
	project := c.Project()
	mention := func(file string) problem.Place {
		return project.Manifest().Place(project.Manifest().Mention(path.Base(file)))
	}
	for _, p := range unread {
		c.reportAt(mention(p.File), []*problem.Problem{p})
	}
	for _, name := range c.Assets.LocalizationFiles() {
		c.checkPath(name, mention(name))
	}
	for name, at := range project.Listed {
		c.checkPath(name, project.Manifest().Place(at))
	}
	for _, name := range project.BehaviorNames() {
		_, failure := project.Behavior(name)
		if failure != nil && failure.Code == problem.MissingFile {
			failure = problem.New(problem.MissingBehavior, failure.Place, "the behavior %s is left out: %s", name, failure.Message)
		}
		c.report(failure)
	}
	for _, name := range project.Names() {
		_, failure := project.Animations(name)
		c.report(failure)
		if _, failure = c.library.Element(name); failure != nil {
			c.checkSyntax(name)
		}
	}
}

// checkSyntax is all that can be done for the rows of an element that cannot be built.
func (c *checker) checkSyntax(element string) {
	source, _ := c.Project().Element(element)
	if source == nil {
		return
	}
	for state := range source.AllStates {
		for i := range state.Rows {
			if _, err := state.Rows[i].Parsed(); err != nil {
				c.report(blueprint.Unreadable(source, &state.Rows[i], err))
			}
		}
	}
}

// A folder is the names in one, as the file system spells them.
type folder struct {
	exact   map[string]bool
	byLower map[string]string
}

func (c *checker) folder(name string) *folder {
	f := c.assets.folders[name]
	if f == nil {
		names, _ := c.Project().Dir.List(name)
		f = &folder{make(map[string]bool, len(names)), make(map[string]string, len(names))}
		for _, entry := range names {
			f.exact[entry], f.byLower[strings.ToLower(entry)] = true, entry
		}
		c.assets.folders[name] = f
	}
	return f
}

// spelling returns a file's name as it is on disk, or "" if there is no such file. It reads the folders, because
// asking Windows or macOS for the file would succeed in any letter case.
func (c *checker) spelling(name string) string {
	actual := "."
	for step := range strings.SplitSeq(name, "/") {
		if f := c.folder(actual); step != ".." && !f.exact[step] {
			if step = f.byLower[strings.ToLower(step)]; step == "" {
				return ""
			}
		}
		actual = path.Join(actual, step)
	}
	return actual
}

// outsiders are the files of one folder above the project's, and where the first is named.
type outsiders struct {
	first string
	at    problem.Place
	names map[string]bool
}

// checkPath looks at the clean name of a file that is named at a place.
func (c *checker) checkPath(name string, at problem.Place) {
	actual := c.spelling(name)
	if actual == "" {
		return
	}
	if actual != name {
		c.reportWithHint(problem.New(problem.PathCase, at, "%s is in the wrong letter case: Chicle finds it, but Gum does only on Windows and macOS", name),
			fmt.Sprintf("did you mean %q?", actual))
	}
	if dir := path.Dir(name); strings.HasPrefix(name, "../") {
		if c.assets.outside[dir] == nil {
			c.assets.outside[dir] = &outsiders{name, at, map[string]bool{}}
		}
		c.assets.outside[dir].names[name] = true
	}
}

// reportOutside gives one warning for each folder, since one fix serves all of its files.
func (c *checker) reportOutside() {
	for _, dir := range slices.Sorted(maps.Keys(c.assets.outside)) {
		o := c.assets.outside[dir]
		subject := o.first + " lies"
		if len(o.names) > 1 {
			subject = fmt.Sprintf("%s and %d more of its folder lie", o.first, len(o.names)-1)
		}
		c.reportWithHint(problem.New(problem.OutsideFolder, o.at, "%s above the project's folder, where an embed may miss it", subject),
			"embed a folder that holds both, or move the files into the project's")
	}
}

// hintAtFile names the nearest file in the folder of a missing one.
func (c *checker) hintAtFile(name string) string {
	dir := path.Dir(name)
	return c.hint(path.Base(name), func() []string { return slices.Collect(maps.Keys(c.folder(dir).exact)) })
}
