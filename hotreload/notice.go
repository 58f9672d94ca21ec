package hotreload

import (
	"embed"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/raster"
)

//go:embed empty.gumx
var emptyProject embed.FS

const (
	mostProblems = 3
	margin       = 12
	fontSize     = 16
)

// A line is a paragraph of a notice.
type line struct {
	text  string
	color color.NRGBA
	bold  bool
}

func noticeLines(problems []*chicle.Problem) []line {
	white, pink, amber := color.NRGBA{255, 255, 255, 255}, color.NRGBA{255, 190, 190, 255}, color.NRGBA{255, 220, 130, 255}
	lines := []line{{text: "Not reloaded. The last good UI stays until this is mended.", color: pink}}
	for _, p := range problems[:min(len(problems), mostProblems)] {
		lines = append(lines, line{p.Position(), white, true}, line{text: p.Message, color: white})
		if p.Hint != "" {
			lines = append(lines, line{text: p.Hint, color: pink})
		}
		if source := strings.TrimSpace(p.Source); source != "" {
			lines = append(lines, line{text: fmt.Sprintf("%d |  %s", p.Line, source), color: amber})
		}
	}
	if more := len(problems) - mostProblems; more > 0 {
		lines = append(lines, line{text: fmt.Sprintf("and %d more", more), color: pink})
	}
	return lines
}

// drawNotice lays problems out in a UI of their own, and returns a picture as high as they need, up to a limit.
func drawNotice(problems []*chicle.Problem, width, mostHeight, scale float32) (*image.RGBA, error) {
	project, err := chicle.Load(emptyProject, "empty.gumx")
	if err != nil {
		return nil, err
	}
	ui := chicle.New(project, nil)
	defer ui.Close()
	ui.SetViewport(chicle.Viewport{Zoom: scale})
	bottom := float32(margin)
	for _, l := range noticeLines(problems) {
		text, err := ui.Add("Standards/Text")
		if err != nil {
			return nil, err
		}
		if l.bold {
			bottom += margin / 2
		}
		l.dress(text)
		text.SetX(margin)
		text.SetY(bottom)
		text.SetWidth(max(width-2*margin, fontSize))
		bottom += text.Box().Height
	}
	ui.SetSize(width, min(bottom+margin, mostHeight))
	viewport := ui.Viewport()
	picture := image.NewRGBA(image.Rect(0, 0, viewport.Width, viewport.Height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.NRGBA{88, 12, 20, 240}), image.Point{}, draw.Src)
	raster.Draw(picture, ui.Frame())
	return picture, nil
}

func (l line) dress(text *chicle.Node) {
	text.SetFont("Go")
	text.SetFontSize(fontSize)
	text.SetIsBold(l.bold)
	text.SetColor(l.color)
	text.SetIsPlainText(true)
	text.SetText(l.text)
	text.SetWidthUnits(chicle.SizeAbsolute)
	text.SetHeightUnits(chicle.SizeRelativeToChildren)
	text.SetHeight(0)
}
