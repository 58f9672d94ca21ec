package main

import (
	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/pack"
)

func shipCommands() []*cobra.Command { return []*cobra.Command{pack.Command()} }
