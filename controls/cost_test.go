package controls_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chicle-ui/chicle/controls"
)

func TestIdlingAndChangesOfStateAllocateNothing(t *testing.T) {
	p := playGallery(t)
	labels := make([]string, 500)
	for i := range labels {
		labels[i] = strconv.Itoa(i)
	}
	controls.SetItems(controls.ListBoxOf(p.find("ListBox")), labels)
	for name, work := range map[string]func(){
		"idling": p.tick,
		"hovering": func() {
			for i := range 20 {
				p.move(float32(i%5*150+5), float32(i/5*120+5))
				p.Frame()
			}
		},
		"clicking":  func() { p.click(5, 5); p.click(155, 5); p.click(305, 5); p.click(455, 5) },
		"sliding":   func() { p.drag(10, 125, 50, 125); p.drag(50, 125, 10, 125) },
		"scrolling": func() { p.wheel(305, 125, -1); p.wheel(305, 125, 1); p.wheel(605, 125, -3); p.wheel(605, 125, 3) },
		"selecting": func() { p.click(605, 125); p.click(605, 145) },
	} {
		frame := func() { work(); p.Frame() }
		for range 20 {
			frame()
		}
		if n := testing.AllocsPerRun(20, frame); n != 0 {
			t.Errorf("%s allocated %v times", name, n)
		}
	}
}

func benchmarkList(b *testing.B, count int) (*player, *controls.Items[string], []string) {
	p := playOne(b, "ListBox")
	p.set("C.Height", 500)
	labels := make([]string, count)
	for i := range labels {
		labels[i] = fmt.Sprint("Item ", i)
	}
	items := controls.SetItems(controls.ListBoxOf(p.find("C")), labels)
	p.Frame()
	b.ReportAllocs()
	return p, items, labels
}

func BenchmarkScrolling(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			p, _, _ := benchmarkList(b, count)
			for i := 0; b.Loop(); i++ {
				p.wheel(5, 5, float32(i/40%2*2-1))
				p.Frame()
			}
		})
	}
}

func BenchmarkReplacing200Items(b *testing.B) {
	p, items, labels := benchmarkList(b, 1000)
	for i := 0; b.Loop(); i++ {
		items.Set(labels[i*31%800:][:200])
		p.tick()
		p.Frame()
	}
}

func BenchmarkPointerOver5000Buttons(b *testing.B) {
	p := play(b, kit())
	p.Batch(func() {
		for i := range 5000 {
			button := p.build("Components/Button")
			button.SetX(float32(i % 100 * 8))
			button.SetY(float32(i / 100 * 12))
			button.SetWidth(8)
			button.SetHeight(12)
			p.node.AddChild(button)
		}
	})
	p.Frame()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		p.move(float32(i*37%800), float32(i*11%600))
		p.Frame()
	}
}
