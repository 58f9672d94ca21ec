package chicle_test

import (
	"errors"
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestReportKeepsAProblemAndTellsEachOnce(t *testing.T) {
	files := projecttest.New()
	files.Screen("Main")
	g, screen := shown(t, files, "Screens/Main")
	unknown := screen.Set("Widht", 1)
	for range 2 {
		g.Report(nil)
		g.Report(unknown)
		g.Report(errors.New("no such slot"))
	}
	wantEqual(t, "the first", g.problems[0].Error(), unknown.Error())
	g.wantProblems("unknown-name Widht", "bad-call slot")
}
