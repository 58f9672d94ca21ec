package hotreload_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chicle-ui/chicle/hotreload"
)

// themedGame shows rows of cards from many components, each of which takes its colour from one styles component.
func themedGame(b *testing.B, components int) *game {
	g := newGame(b)
	g.Component("Styles").Instance("Primary", "ColoredRectangle").Set("Primary.Red", 0)
	for i := range components {
		name := fmt.Sprint("Panel", i)
		g.Component("Panels/"+name).Instance("Back", "ColoredRectangle").Instance("Label", "Text").Set("Label.Text", name).
			Row("Back", "Red = Components/Styles.Primary.Red")
		if i < 50 {
			g.main().Instance(name, "Panels/"+name).Set(name+".Y", float32(10*i))
		}
	}
	g.open()
	return g
}

func eachSize(b *testing.B, run func(b *testing.B, g *game)) {
	for _, components := range []int{50, 1000} {
		b.Run(fmt.Sprint(components, " components"), func(b *testing.B) { run(b, themedGame(b, components)) })
	}
}

// BenchmarkSaveToFrame times a saved colour until a frame has it, with the default settings. game-ns/op is the
// part of that which Update spent applying it.
func BenchmarkSaveToFrame(b *testing.B) {
	eachSize(b, func(b *testing.B, g *game) {
		g.watch(nil)
		const file = "Components/Styles.gucx"
		var versions [2][]byte
		for red := range versions {
			g.Component("Styles").Set("Primary.Red", red)
			versions[red] = g.contents(file)
		}
		back, red := g.screen.Find("Panel49.Back"), 0
		for b.Loop() {
			red = 1 - red
			g.write(file, versions[red])
			g.until("the colour", func() bool { return back.Red() == red })
			b.StopTimer()
			g.idle()
			b.StartTimer()
		}
		var applying time.Duration
		for _, r := range g.reloads {
			applying += r.Applying
		}
		b.ReportMetric(float64(applying)/float64(b.N), "game-ns/op")
	})
}

func BenchmarkIdleFrame(b *testing.B) {
	for _, watched := range []bool{false, true} {
		b.Run(fmt.Sprint("watched=", watched), func(b *testing.B) {
			g := themedGame(b, 50)
			if watched {
				g.watch(nil)
			}
			b.ReportAllocs()
			for b.Loop() {
				g.frame()
			}
		})
	}
}

// BenchmarkPoll times what an idle watcher does on its own goroutine each time that it polls.
func BenchmarkPoll(b *testing.B) {
	eachSize(b, func(b *testing.B, g *game) {
		source := hotreload.NewSystemSource(g.path(""))
		defer source.Close()
		g.idle() // files this new are read again, not just looked at
		for r := g.ui.Prepare(nil, ""); b.Loop(); r = g.ui.Prepare(nil, "") {
			source.Follow(r.Needs())
		}
	})
}
