package analysis

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/scene"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// A Severity says whether a problem should fail a build.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// SeverityOf calls a problem a warning if the game shows what the editor does all the same, or can put it right in code.
func SeverityOf(code problem.Code) Severity {
	switch code {
	case problem.MissingFont, problem.Unsupported, problem.PathCase, problem.OutsideFolder, problem.MissingTranslation,
		problem.MissingParent, problem.MissingBehavior, problem.MissingPart, problem.ShadowedName, problem.RowUnused:
		return Warning
	}
	return Error
}

// mostCompared is how many names a check compares for its hints. Without a bound, a project in which every name is
// wrong would take time for the square of its size.
const mostCompared = 1_000_000

// A checker is the work on one project.
type checker struct {
	*scene.Scene
	ui       *chicle.UI
	controls []chicle.ControlType
	library  *blueprint.Library
	tracer   sheet.Tracer
	found    []*problem.Problem
	caught   *[]*problem.Problem // see catch
	compared int
	assets   assetCheck
}

// Check returns all that is wrong with a project in a UI made with these options, by file and line.
func Check(project *chicle.Project, options chicle.Options) []*problem.Problem {
	c := &checker{controls: options.Controls, assets: newAssetCheck()}
	options.OnProblem = c.hear
	unread := c.catch(func() { c.ui = chicle.New(project, &options) })
	defer c.ui.Close()
	c.Scene = sceneOf(c.ui)
	c.library = c.World.Library()

	elements, failures := useAll(c.ui)
	c.found = append(c.found, failures...)
	c.checkFiles(unread)
	c.checkAssets(elements)
	for _, e := range elements {
		c.checkRows(e)
		c.checkElement(e)
		c.checkBehaviors(e)
		c.tryOut(e)
	}
	c.reportOutside()
	return c.sorted()
}

func (c *checker) hear(p *problem.Problem) {
	if c.caught != nil {
		*c.caught = append(*c.caught, p)
	} else {
		c.found = append(c.found, p)
	}
}

// catch returns what the UI reports during some work, for the caller to place.
func (c *checker) catch(work func()) (caught []*problem.Problem) {
	c.caught = &caught
	work()
	c.caught = nil
	return caught
}

// report goes through the UI's log, which drops what the UI has said already.
func (c *checker) report(p *problem.Problem) {
	if p != nil {
		c.Log.Report(p)
	}
}

// reportAt gives a place to the problems that have no line of their own, such as a missing file.
func (c *checker) reportAt(at problem.Place, problems []*problem.Problem) {
	for _, p := range problems {
		placed := *p
		if p.Line == 0 {
			placed.Place = at
		}
		c.found = append(c.found, &placed)
	}
}

// affords reports whether a search among this many names is still within mostCompared.
func (c *checker) affords(names int) bool {
	c.compared += names
	return c.compared <= mostCompared
}

// hint returns a "did you mean" for a name, or "".
func (c *checker) hint(name string, candidates func() []string) string {
	if c.affords(0) {
		if names := candidates(); c.affords(len(names)) {
			return problem.Hint(name, names)
		}
	}
	return ""
}

func (c *checker) reportWithHint(p *problem.Problem, hint string) {
	p.Hint = hint
	c.report(p)
}

// sorted moves what is said of a whole listed file to the line that lists it, and drops repeats.
func (c *checker) sorted() []*problem.Problem {
	listed := maps.Collect(c.Project().Listed)
	for i, p := range c.found {
		if at, ok := listed[p.File]; ok && p.Line == 0 {
			moved := *p
			moved.Place = c.Project().Manifest().Place(at)
			c.found[i] = &moved
		}
	}
	order := func(a, b *problem.Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Code, b.Code), strings.Compare(a.Message, b.Message))
	}
	slices.SortStableFunc(c.found, order)
	return slices.CompactFunc(c.found, func(a, b *problem.Problem) bool { return order(a, b) == 0 })
}
