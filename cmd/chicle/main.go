// Command chicle shows, checks and packs Gum projects.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/cli"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/play"
)

func main() { os.Exit(cli.Run(root())) }

func root() *cobra.Command {
	command := &cobra.Command{Use: "chicle", Short: "Show, check and pack Gum projects"}
	addGroup(command, "Start", startCommands()...)
	addGroup(command, "Show", showCommands()...)
	addGroup(command, "Examine", append(examineCommands(), play.Command())...)
	addGroup(command, "Ship", shipCommands()...)
	return command
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
