package chicle_test

import (
	"image/color"
	"testing"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

func TestAColourOnAContainerIsRefusedWhole(t *testing.T) {
	files := projecttest.New()
	files.Screen("Main").Instance("Box", "Container")
	g, screen := shown(t, files, "Screens/Main")
	screen.Find("Box").SetColor(color.NRGBA{1, 2, 3, 4})
	g.wantProblems("Container Red")
	g.want("Box.Alpha", 255)
}

func TestReadingAColourByNameLeadsToItsChannels(t *testing.T) {
	files := projecttest.New()
	files.Screen("Main").Instance("Back", "Rectangle")
	g, screen := shown(t, files, "Screens/Main")
	_, err := screen.Get("Back.FillColor")
	wantError(t, err, `channels, such as "FillRed"`)
	_, err = g.Style("Screens/Main", "Back.FillColor")
	wantError(t, err, `channels, such as "Back.FillRed"`)
	screen.Variable("Back.FillColor")
	g.wantProblems("channels")
}
