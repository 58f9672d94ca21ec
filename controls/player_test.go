package controls_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// A player works the screen S. A problem fails the test, unless the test takes it with reported.
type player struct {
	*chicle.UI
	tb       testing.TB
	files    *projecttest.Project
	node     *chicle.Node // where paths start: the screen, unless the test chooses another
	events   []string
	problems []string
}

func play(tb testing.TB, files *projecttest.Project, own ...chicle.ControlType) *player {
	tb.Helper()
	project, err := chicle.Load(files.Save(), projecttest.File)
	if err != nil {
		tb.Fatal(err)
	}
	p := &player{tb: tb, files: files}
	p.UI = chicle.New(project, &chicle.Options{
		Controls:  append(own, controls.Standard()...),
		OnProblem: func(problem *chicle.Problem) { p.problems = append(p.problems, problem.Error()) },
	})
	tb.Cleanup(func() {
		for _, problem := range p.problems {
			tb.Error(problem)
		}
	})
	p.node = p.show("Screens/S")
	return p
}

// playOne shows one control, C, in the corner of the canvas.
func playOne(tb testing.TB, component string) *player {
	files := kit()
	files.Screen("S").Instance("C", component)
	return play(tb, files)
}

func (p *player) show(element string) *chicle.Node {
	p.tb.Helper()
	screen, err := p.Show(element)
	p.must(err)
	return screen
}

func (p *player) build(element string) *chicle.Node {
	p.tb.Helper()
	n, err := p.Build(element)
	p.must(err)
	return n
}

func (p *player) must(err error) {
	p.tb.Helper()
	if err != nil {
		p.tb.Fatal(err)
	}
}

func (p *player) find(path string) *chicle.Node { return p.node.Find(path) }

func (p *player) set(path string, value any) {
	p.tb.Helper()
	p.must(p.node.Set(path, value))
}

func (p *player) reload() chicle.Reload {
	p.files.Save()
	return p.Reload()
}

func (p *player) tick() { p.Update(1.0 / 60) }

func (p *player) wait(seconds float64) {
	for range int(seconds * 60) {
		p.tick()
	}
}

func (p *player) write(text string) {
	p.Input().Type(text)
	p.tick()
}

func (p *player) keys(chords string) {
	p.tb.Helper()
	for name := range strings.FieldsSeq(chords) {
		chord, err := chicle.ParseChord(name)
		p.must(err)
		p.Input().Tap(chord)
		p.tick()
	}
}

func (p *player) move(x, y float32) {
	p.Input().MoveMouse(x, y)
	p.tick()
}

func (p *player) press(x, y float32) {
	p.Input().MoveMouse(x, y)
	p.Input().PressMouse(chicle.MouseLeft)
	p.tick()
}

func (p *player) release() {
	p.Input().ReleaseMouse(chicle.MouseLeft)
	p.tick()
}

// drag presses the mouse at the first point, and releases it at the last.
func (p *player) drag(xy ...float32) {
	p.press(xy[0], xy[1])
	p.Input().MoveMouse(xy[len(xy)-2], xy[len(xy)-1])
	p.release()
}

// click waits afterwards, so that the next is no double click.
func (p *player) click(x, y float32) {
	p.drag(x, y)
	p.Update(0.45)
}

func (p *player) wheel(x, y, notches float32) {
	p.Input().MoveMouse(x, y)
	p.Input().Wheel(0, notches)
	p.tick()
}

// touch puts a finger on each point in turn, and lifts it.
func (p *player) touch(xy ...float32) {
	for ; len(xy) > 0; xy = xy[2:] {
		p.Input().Touch(1, xy[0], xy[1])
		p.tick()
	}
	p.Input().EndTouch(1)
	p.tick()
}

// has checks variables, given as pairs of a path and a value.
func (p *player) has(pairs ...any) {
	p.tb.Helper()
	p.Layout()
	for i := 0; i < len(pairs); i += 2 {
		got, err := p.node.Get(pairs[i].(string))
		want := chicle.ValueOf(pairs[i+1])
		if near := got.Float() - want.Float(); err != nil || got.String() != want.String() && (want.Float() == 0 || near*near > 1e-6) {
			p.tb.Errorf("%s = %v, %v; want %v", pairs[i], got, err, pairs[i+1])
		}
	}
}

func (p *player) equal(got, want any) {
	p.tb.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		p.tb.Errorf("got %v, want %v", got, want)
	}
}

// note returns a handler that adds a word to what heard checks.
func (p *player) note(word string) func() { return func() { p.events = append(p.events, word) } }

// noteValue is a handler that adds its argument to what heard checks.
func (p *player) noteValue[T any](value T) { p.events = append(p.events, fmt.Sprint(value)) }

func (p *player) heard(want string) {
	p.tb.Helper()
	p.equal(strings.Join(p.events, " "), want)
	p.events = nil
}

// reported checks that there has been one problem, which has some words.
func (p *player) reported(words string) {
	p.tb.Helper()
	if len(p.problems) != 1 || !strings.Contains(p.problems[0], words) {
		p.tb.Errorf("the problems are %q, want one with %q", p.problems, words)
	}
	p.problems = nil
}

func numbers(count int) []int {
	items := make([]int, count)
	for i := range items {
		items[i] = i
	}
	return items
}
