// Command chicle shows, checks and packs Gum projects.
package main

import (
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/check"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/demo"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/gen"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/graph"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/list"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/pack"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/play"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/preview"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/render"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/scaffold"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/why"
)

func main() { os.Exit(cli.Run(root())) }

func root() *cobra.Command {
	command := &cobra.Command{Use: "chicle", Short: "Show, check and pack Gum projects"}
	if build, ok := debug.ReadBuildInfo(); ok {
		command.Version = build.Main.Version
	}
	command.SetUsageTemplate(withPlainSwitches(command.UsageTemplate()))
	addGroup(command, "Start", demo.Command(), scaffold.Command())
	addGroup(command, "Show", preview.Command(), render.Command())
	addGroup(command, "Examine", check.Command(), why.Command(), graph.Command(), list.Command(), play.Command())
	addGroup(command, "Ship", gen.Command(), pack.Command())
	return command
}

// withPlainSwitches has a usage template list "--json" where pflag would list "--json[=true|false]".
func withPlainSwitches(template string) string {
	const values = "[=true|false]"
	cobra.AddTemplateFunc("plainSwitches", strings.NewReplacer(values, strings.Repeat(" ", len(values))).Replace)
	return strings.ReplaceAll(template, ".FlagUsages", ".FlagUsages | plainSwitches")
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
