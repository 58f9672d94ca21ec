package main

import "github.com/spf13/cobra"

func shipCommands() []*cobra.Command { return nil }
