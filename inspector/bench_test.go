package inspector_test

import (
	"fmt"
	"testing"
)

// BenchmarkHover times a frame in which the mouse reaches another node, on a screen of 2,000 and one of 20,000.
func BenchmarkHover(b *testing.B) {
	for _, cards := range []int{1000, 10000} {
		b.Run(fmt.Sprint(2*cards), func(b *testing.B) {
			p := project()
			main := p.Screen("Main")
			for i := range cards {
				name := fmt.Sprint("C", i)
				main.Instance(name, "Card").Set(name+".Y", float64(60*i))
			}
			g := start(b, p, nil)
			g.point(10, 10)
			for i := 1; b.Loop(); i++ {
				g.point(10, float32(10+60*(i%8)))
			}
		})
	}
}
