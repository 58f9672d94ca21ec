package chicle_test

import (
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestARevisionIsOnlyForItsOwnUI(t *testing.T) {
	files := projecttest.New()
	main := files.Screen("Main").Set("X", 1.0)
	g, _ := shown(t, files, "Screens/Main")
	other, before := start(t, files), g.Project()
	main.Set("X", 2.0)
	files.Save()

	refused := g.Apply(other.Prepare(nil, ""))
	wantEqual(t, "applied", refused.Applied, false)
	wantError(t, refused.Problems[0], "prepared")
	g.want("X", 1)
	wantEqual(t, "the project stays", g.Project() == before, true)

	g.Reload()
	g.want("X", 2)
	wantEqual(t, "the project stays after a reload", g.Project() == before, false)
}
