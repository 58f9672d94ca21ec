package problem

// A Log passes each problem on once, until its file changes.
type Log struct {
	report func(*Problem)
	seen   map[string]map[identity]bool // by file
}

// identity leaves the message out where the place says enough: a row is one problem, whatever value it refuses.
type identity struct {
	code         Code
	line, column int
	message      string
}

// mostRemembered keeps a game that makes ever new mistakes from growing the log without end.
const mostRemembered = 100_000

// NewLog returns a log that passes problems to report.
func NewLog(report func(*Problem)) *Log { return &Log{report, map[string]map[identity]bool{}} }

// Report passes p on, unless it has been already.
func (l *Log) Report(p *Problem) {
	id := identity{p.Code, p.Line, p.Column, p.Message}
	if p.Code == RowRefused || p.Code == RowUnsettled {
		id.message = ""
	}
	seen := l.seen[p.File]
	if seen[id] {
		return
	}
	if seen == nil || len(seen) >= mostRemembered {
		seen = map[identity]bool{}
		l.seen[p.File] = seen
	}
	seen[id] = true
	l.report(p)
}

// Forget lets the problems of a file that has changed be reported again.
func (l *Log) Forget(file string) { delete(l.seen, file) }
