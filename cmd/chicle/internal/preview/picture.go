package preview

import (
	"context"
	"time"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
)

// tick is how often a preview with no window looks for a reload that is ready.
const tick = time.Second / 60

// rewritePicture draws the UI into a file now and after each reload, until the context ends.
func (p *previewer) rewritePicture(ctx context.Context, file string) error {
	stop, err := Follow(p.command, p.ui, p.path)
	if err != nil {
		return err
	}
	defer stop()
	p.ui.Update(0)
	if err := cli.SavePicture(p.ui, file); err != nil {
		return err
	}
	p.command.PrintErrf("Rewriting %s on each save. Press Ctrl+C to stop.\n", file)
	stale := false
	defer p.ui.OnReload(func(chicle.Reload) { stale = true })()
	for ticks := time.Tick(tick); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
		}
		if p.ui.Update(0); stale {
			stale = false
			if err := cli.SavePicture(p.ui, file); err != nil { // a viewer may hold the file for a moment
				p.command.PrintErrln(err)
			}
		}
	}
}
