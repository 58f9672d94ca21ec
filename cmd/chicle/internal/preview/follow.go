package preview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/hotreload"
)

// mostListed keeps the line of a large save short.
const mostListed = 5

// Follow has a UI's updates apply the saves of the project at path, and print a line for each, until stop is called.
func Follow(command *cobra.Command, ui *chicle.UI, path string) (stop func(), err error) {
	watcher, err := hotreload.Watch(ui, path, nil)
	if err != nil {
		return nil, err
	}
	unsubscribe := ui.OnReload(func(r chicle.Reload) {
		fmt.Fprintln(command.OutOrStdout(), time.Now().Format(time.TimeOnly), describe(r))
	})
	return func() { unsubscribe(); watcher.Stop() }, nil
}

func describe(r chicle.Reload) string {
	switch {
	case !r.Applied:
		return fmt.Sprintf("held back %s: mend %s", list(r.Files), r.Problems[0].Position())
	case len(r.Files) == 0:
		return "mended: the files are as they were"
	}
	line := fmt.Sprintf("reloaded %s in %.1f ms", list(r.Files), (r.Preparing+r.Applying).Seconds()*1000)
	var hidden []string
	for _, h := range r.Hidden {
		name := strings.TrimPrefix(h.Node.Path()+"."+h.Variable, ".")
		hidden = append(hidden, fmt.Sprintf("%s stays %s (saved as %s)", name, spell(h.Kept), spell(h.Authored)))
	}
	if len(hidden) > 0 {
		line += "; hidden by code: " + strings.Join(hidden, ", ")
	}
	return line
}

// spell keeps a text of several lines on one.
func spell(v chicle.Value) string {
	if text, ok := v.Interface().(string); ok {
		return strconv.Quote(text)
	}
	return v.String()
}

func list(files []string) string {
	if more := len(files) - mostListed; more > 0 {
		files = append(slices.Clone(files[:mostListed]), fmt.Sprintf("and %d more", more))
	}
	return strings.Join(files, ", ")
}
