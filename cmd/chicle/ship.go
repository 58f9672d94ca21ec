package main

import (
	"github.com/spf13/cobra"

	"github.com/chicle-ui/chicle/cmd/chicle/internal/gen"
	"github.com/chicle-ui/chicle/cmd/chicle/internal/pack"
)

func shipCommands() []*cobra.Command { return []*cobra.Command{gen.Command(), pack.Command()} }
