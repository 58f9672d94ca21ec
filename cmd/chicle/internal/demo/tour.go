package demo

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/hotreload"
)

// patience is how long the tour waits for its save to be noticed.
const patience = 20 * time.Second

// A tour plays the demo as a player and a designer would, on a copy of the project that is its own.
type tour struct {
	command *cobra.Command
	dir     string
	ui      *chicle.UI
}

type step struct {
	picture, caption string
	do               func() error
}

func playTour(command *cobra.Command, dir string) error {
	t := &tour{command: command, dir: dir}
	out := command.OutOrStdout()
	fmt.Fprintln(out)
	for i, s := range []step{
		{"title", "Load the project and show its title screen", t.open},
		{"theme", "Switch to the theme Aurora", t.pressing("NextTheme")},
		{"hud", "Set sail into two storms: rows redraw the bar", t.pressing("Play", "Storm", "Storm")},
		{"reload", "Save a colour in Styles.gucx: the damage stays", t.editAndReload},
		{"settings", "Open the settings and choose Daybreak", t.pressing("Leave", "Settings", "Daybreak")},
	} {
		began := time.Now()
		if err := s.do(); err != nil {
			return err
		}
		t.ui.Frame()
		took := time.Since(began)
		t.ui.Update(1) // so that the picture shows where the animations end
		name := fmt.Sprintf("%d-%s.png", i+1, s.picture)
		if err := cli.SavePicture(t.ui, filepath.Join(dir, name)); err != nil {
			return err
		}
		fmt.Fprintf(out, "  %-48s %7.1f ms  %s\n", s.caption, took.Seconds()*1000, name)
	}
	fmt.Fprintf(out, "\nEach time runs until the frame is ready to draw; the reload's includes the wait for more saves.\n"+
		"The pictures are in %s\n", dir)
	return nil
}

func (t *tour) open() (err error) {
	t.ui, err = start(t.command, t.dir)
	return err
}

func (t *tour) pressing(names ...string) func() error {
	return func() error {
		for _, name := range names {
			if !t.ui.Screen().Find(name).Focus() {
				return fmt.Errorf("the tour cannot reach %s", name)
			}
			t.ui.Input().Tap(chicle.Chord{Key: chicle.KeyEnter})
			t.ui.Update(0)
		}
		return nil
	}
}

func (t *tour) editAndReload() error {
	watcher, err := hotreload.Watch(t.ui, projectIn(t.dir), nil)
	if err != nil {
		return err
	}
	defer watcher.Stop()
	reloaded := false
	defer t.ui.OnReload(func(r chicle.Reload) { reloaded = r.Applied })()
	if err := paintAuroraPink(stylesIn(t.dir)); err != nil {
		return err
	}
	for deadline := time.Now().Add(patience); !reloaded; t.ui.Update(0) {
		if time.Now().After(deadline) {
			return errors.New("the tour's save was not reloaded")
		}
		time.Sleep(time.Millisecond)
	}
	return nil
}

// paintAuroraPink changes the primary colour of one theme in the styles' file.
func paintAuroraPink(path string) error {
	saved, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for channel, level := range map[string]string{"Red": "255", "Green": "120", "Blue": "220"} {
		value := regexp.MustCompile(`(?s)(<Name>Aurora</Name>.*?"Primary\.Fill` + channel + `".*?<Value.*?>)\d+`)
		saved = value.ReplaceAll(saved, []byte("${1}"+level))
	}
	return cli.WriteFile(path, saved)
}
