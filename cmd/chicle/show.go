package main

import "github.com/spf13/cobra"

func showCommands() []*cobra.Command { return nil }
