package main

import "github.com/spf13/cobra"

func examineCommands() []*cobra.Command { return nil }
