package main

import "github.com/spf13/cobra"

func startCommands() []*cobra.Command { return nil }
