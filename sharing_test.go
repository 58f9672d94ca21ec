package chicle_test

import (
	"sync"
	"testing"

	"github.com/chicle-ui/chicle"
)

func TestTwoUIsShareAProject(t *testing.T) {
	project := start(t, shop(3)).Project()
	var group sync.WaitGroup
	for gap := range 2 {
		group.Go(func() {
			ui := chicle.New(project, nil)
			for range 10 {
				screen, err := ui.Show("Screens/Main")
				if err != nil || ui.SetStyle(styles, "Gap", gap) != nil || screen.Find("S0.T0").Play("Pulse") != nil {
					t.Error("a call failed")
					return
				}
				ui.Update(0.1)
				ui.Reload()
				ui.Frame()
				if got := screen.Find("S1.T1").Box().X; got != float32(70+gap) {
					t.Errorf("with a gap of %d, the second tile is at %v", gap, got)
				}
			}
		})
	}
	group.Wait()
}
