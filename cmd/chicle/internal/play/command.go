// Package play runs a script against a project, with no window.
package play

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
)

// Command returns the play command.
func Command() *cobra.Command {
	p := &player{}
	command := &cobra.Command{
		Use:   "play PROJECT [SCRIPT]",
		Short: "Run a script against a project, with no window",
		Long: "Run a script, from the file or from standard input, against a project. Steps that answer print one line of\n" +
			"JSON each. A step that fails prints {\"error\":…}, and the script goes on.\n\n" + usage(),
		Example: `  printf 'show Screens/Title\nset Score.Text "1200"\nget Score.AbsoluteWidth\n' | chicle play ui`,
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) (err error) {
			script := command.InOrStdin()
			if len(args) == 2 {
				data, err := os.ReadFile(args[1])
				if err != nil {
					return err
				}
				script = strings.NewReader(files.Text(data))
			}
			if p.path, err = cli.FindProject(args[0]); err != nil {
				return err
			}
			if err := p.load(); err != nil {
				return cli.Located(err, p.path)
			}
			return p.run(script, command.OutOrStdout())
		},
	}
	command.Flags().BoolVar(&p.controls, "controls", true, "attach controls; false builds only the visuals")
	return command
}

func (p *player) run(script io.Reader, out io.Writer) error {
	answers := json.NewEncoder(out)
	answers.SetEscapeHTML(false)
	lines := bufio.NewScanner(script)
	lines.Buffer(nil, limits.FileBytes)
	for lines.Scan() {
		line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if line == "" || line[0] == '#' {
			continue
		}
		p.answer = nil
		if err := p.do(line); err != nil {
			p.answer = map[string]string{"error": err.Error()}
		}
		if p.answer != nil {
			if err := answers.Encode(p.answer); err != nil {
				return fmt.Errorf("%s: %w", line, err)
			}
		}
	}
	return lines.Err()
}
