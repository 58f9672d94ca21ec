package chicle

import (
	"log/slog"

	"github.com/chicle-ui/chicle/internal/problem"
)

// A Problem is one thing wrong with a project, or with a call on it. *Problem is an error.
//
// Its fields are Code (such as "missing-file"), Message, Hint (a likely fix, or empty), and the place: File
// (relative to the project's folder), Line, Column, and Source (the text of that line). A problem with a call has
// no place.
type Problem = problem.Problem

// OnProblem calls f with each problem that the UI finds from now on, until stop is called. A problem is reported
// once, and again only when its file changes. While nothing listens, problems go to [slog].
//
// f is called in the middle of the UI's work. To use the UI, as for showing the problem, it calls [UI.Post].
func (ui *UI) OnProblem(f func(*Problem)) (stop func()) { return ui.problems.Add(f) }

// Report hands an error to [UI.OnProblem], once, for code that has no caller to return it to, such as a control.
// An error that is no *Problem becomes one with the code "bad-call". nil is ignored.
func (ui *UI) Report(err error) {
	if err == nil {
		return
	}
	p, ok := err.(*Problem) //nolint:errorlint // a wrapped problem would lose what its wrapper says
	if !ok {
		p = badCall("%v", err)
	}
	ui.scene.Log.Report(p)
}

func (ui *UI) report(p *Problem) {
	if found := ui.reloads.found; found != nil {
		*found = append(*found, p)
	}
	if ui.problems.Empty() {
		slog.Warn("chicle: " + p.Error())
	}
	ui.problems.Call(p)
}

// asError keeps a nil *Problem from becoming an error that is not nil.
func asError(p *Problem) error {
	if p == nil {
		return nil
	}
	return p
}

func badCall(format string, args ...any) *Problem {
	return problem.New(problem.BadCall, problem.Place{}, format, args...)
}
